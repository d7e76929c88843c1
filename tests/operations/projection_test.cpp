// peers.py holds the statistics to NumPy and ImageJ, and the conformance tests hold every device to the reference.
#include "core/operations/project/projection.h"
#include "core/operations/step.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

namespace pixelscope::test {

class ProjectionTest : public QObject {
    Q_OBJECT

    static constexpr std::array statistics{Statistic::Max, Statistic::Min, Statistic::Mean,
                                           Statistic::Sum, Statistic::Sd,  Statistic::Median};

    Operation operation_ = *findOperation("project");
    Device native_;

    Result projected(const Stack& stack, Statistic statistic) {
        return Step{operation_, {stack}, {{"method", static_cast<int>(statistic)}}}.run(native_, 1, false);
    }

    /// Of planes of one pixel.
    Picture projectedValues(const std::vector<double>& values, SampleType type, Statistic statistic,
                            std::optional<double> nodata = {}) {
        const Layout layout{1, 1, 1, type};
        const Stack stack{layout, {{.z = static_cast<int>(values.size())}}, [&](int page, const Progress&) {
                              return Plane{{.image = flatImage(layout, values.data()[page - 1]), .nodata = nodata}};
                          }};
        return *projected(stack, statistic).picture;
    }

    std::vector<double> allStatistics(const std::vector<double>& values, SampleType type,
                                      std::optional<double> nodata = {}) {
        std::vector<double> found;
        std::ranges::transform(statistics, std::back_inserter(found), [&](Statistic statistic) {
            return projectedValues(values, type, statistic, nodata).image.sample(0, 0, 0);
        });
        return found;
    }

private Q_SLOTS:
    void workedExamples() {
        for (const SampleType type : {SampleType::U8, SampleType::U16, SampleType::F32}) {
            QCOMPARE(allStatistics({250, 250, 244, 250}, type), (std::vector<double>{250, 244, 248.5, 994, 3, 250}));
            QCOMPARE(allStatistics({7}, type), (std::vector<double>{7, 7, 7, 7, 0, 7}));
            QCOMPARE(allStatistics({9, 2, 5, 4}, type).back(), 4.5);
            QCOMPARE(allStatistics({9, 1, 9, 5, 3}, type, 9), (std::vector<double>{5, 1, 3, 9, 2, 3}));
        }
        QCOMPARE(allStatistics({NAN, -1, -5, NAN, -3}, SampleType::F32), (std::vector<double>{-1, -5, -3, -9, 2, -3}));
        QCOMPARE(allStatistics({1e7 + 1, 1e7 + 3, 1e7 + 5}, SampleType::F32)[4], 2);
        QCOMPARE(allStatistics({INFINITY, 1, 2}, SampleType::F32).back(), 2);
    }

    void whatEveryPlaneLacksIsMissing() {
        for (const Statistic statistic : statistics) {
            for (const SampleType type : {SampleType::U16, SampleType::F32}) {
                const Picture picture = projectedValues({9, type == SampleType::F32 ? NAN : 9.0}, type, statistic, 9);
                QVERIFY(isNodata(static_cast<float>(picture.image.sample(0, 0, 0)), picture.nodata));
            }
        }
    }

    /// More than 16 bits can count, with a sum that 32 bits cannot hold.
    void takesVeryManyPlanes() {
        const std::array images{flatImage({1, 1, 1, SampleType::U16}, 65535),
                                flatImage({1, 1, 1, SampleType::U16}, 65533)};
        const Stack stack{images[0].layout(), {{.z = 70000}}, [&](int page, const Progress&) {
                              return Plane{{images.data()[page % 2]}};
                          }};
        QCOMPARE(projected(stack, Statistic::Mean).picture->image.sample(0, 0, 0), 65534);
        QCOMPARE(projected(stack, Statistic::Median).picture->image.sample(0, 0, 0), 65534);
    }

    void removesOneAxisAndKeepsTheOthers() {
        std::vector<Picture> pictures;
        for (int page = 1; page <= 12; ++page) {
            pictures.push_back({flatImage({1, 1}, page)});
        }
        const Stack stack = stackOf(pictures, {{2, 3, 2}});
        for (const auto& [axis, wanted] :
             {std::pair{0, std::vector<double>{5, 6, 11, 12}}, {1, {7, 8, 9, 10, 11, 12}}}) {
            const Stack result = Step{operation_, {stack}, {{"axis", axis}}}.result(std::make_shared<Device>());
            std::vector<double> got;
            for (int page = 1; page <= result.axes.pageCount(); ++page) {
                got.push_back(result.read(page, {}).picture.image.sample(0, 0, 0));
            }
            QCOMPARE(got, wanted);
        }
    }

    void slabsGiveWhatWholePlanesGive() {
        std::mt19937 random(1);
        const Layout layout{19, 23, 3, SampleType::U16};
        std::vector<Picture> pictures;
        std::generate_n(std::back_inserter(pictures), 9, [&] { return Picture{noiseImage(layout, random)}; });
        Stack stack = stackOf(pictures, {{.z = 9}});
        std::atomic<int> slabsRead = 0;
        for (const bool readsRows : {false, true}) {
            if (readsRows) {
                stack.readRows = [&](int page, const Region& rows, const Progress&) {
                    ++slabsRead;
                    const std::vector<double> all = samplesOf(pictures.data()[page - 1].image);
                    const auto rowAt = [&](int y) { return all.begin() + std::ptrdiff_t{y} * 19 * 3; };
                    return imageOf(layout.resized(19, rows.height), {rowAt(rows.y), rowAt(rows.bottom())});
                };
            }
            for (const Statistic statistic : statistics) {
                const Request request{.inputs = {pictures.front()},
                                      .arguments = {{"method", static_cast<int>(statistic)}},
                                      .along = stack};
                slabsRead = 0;
                QVERIFY(projectPlanes(native_, request, 2000, {}).picture->image ==
                        projected(stack, statistic).picture->image);
                QCOMPARE(slabsRead > 0, readsRows);
            }
        }
    }

    void refusesAPlaneOfAnotherLayout() {
        for (const Layout& other : {Layout{4, 3}, Layout{4, 2, 3}, Layout{4, 2, 1, SampleType::U16}}) {
            const Stack stack =
                stackOf({{flatImage({4, 2}, 1)}, {flatImage({4, 2}, 1)}, {flatImage(other, 1)}}, {{.z = 3}});
            for (const Statistic statistic : {Statistic::Max, Statistic::Median}) {
                QVERIFY(inputErrorOf([&] { projected(stack, statistic); }).contains("Plane 3 is " + layoutText(other)));
            }
        }
    }

    void passesEachNoticeOnOnce() {
        const Stack stack{{1, 1}, {{.z = 4}}, [](int page, const Progress&) {
                              return Plane{{.image = flatImage({1, 1}, 1), .nodata = page == 4 ? 2 : 3},
                                           {Message("all"), Message(page > 1 ? "later" : "first")}};
                          }};
        const QStringList notices = english(projected(stack, Statistic::Max).notices);
        QCOMPARE(notices.mid(0, 3), (QStringList{"all", "first", "later"}));
        QCOMPARE(notices.size(), 4);
        QVERIFY(notices.back().contains("different nodata"));
    }
};

PIXELSCOPE_SUITE(ProjectionTest)

} // namespace pixelscope::test

#include "projection_test.moc"
