#include "core/operations/histogram/histogram.h"
#include "core/operations/subtract/metrics.h"
#include "core/support/report.h"
#include "tests/window/bench.h"

namespace pixelscope::test {

class SoakTest : public QObject {
    Q_OBJECT

    /// What is shown must be what the reference makes of the document that is shown. Only a cancel leaves a table
    /// empty.
    static void checkFigures(Bench& bench, bool cancelled) {
        const Document* document = bench.library().current();
        if (document == nullptr) {
            QCOMPARE(bench.cell("statistics", "Mean"), "");
            return;
        }
        Device reference(referenceDevice());
        const Histogram right = computeHistogram(reference, document->image(), {bench.library().region()});
        const auto check = [&](const char* table, const char* row, double value) {
            if (const QString shown = bench.cell(table, row); !cancelled || !shown.isEmpty()) {
                QCOMPARE(shown, numberText(value));
            }
        };
        check("statistics", "Mean", right.channels[0].statistics.mean);
        if (const auto& made = document->derivation) {
            QVERIFY(document->image() ==
                    made->making.step().run(reference, document->source.page, false).picture->image);
            const double mse =
                computeMetrics(reference, std::any_cast<Difference>(made->result.details), {bench.library().region()})
                    .mse;
            check("metrics", "MSE", mse);
        }
    }

private Q_SLOTS:
    void randomStepsLeaveNothingStaleOrHeld() {
        std::mt19937 random(1);
        Bench bench;
        Library& library = bench.library();
        std::vector<Path> files;
        for (int index = 0; index < 6; ++index) {
            const Layout layout{between(random, 50, 400), between(random, 50, 300), index % 2 == 0 ? 3 : 1,
                                static_cast<SampleType>(index % 3)};
            files.push_back(bench.write(QString::number(index) + ".tif", {noiseImage(layout, random)}));
        }
        std::vector<std::weak_ptr<const void>> everShown;
        connect(&library, &Library::currentChanged, [&] {
            if (library.current() != nullptr) {
                everShown.push_back(library.current()->image().identity());
            }
        });
        const auto upOrDown = [&](const char* name) {
            QTest::keyClick(bench.find<QWidget>(name), between(random, 0, 1) == 0 ? Qt::Key_Up : Qt::Key_Down);
        };
        const auto close = [&] {
            library.close(library.current() != nullptr ? library.current()->id() : DocumentId());
        };
        bool cancelled = false;
        const std::vector<std::function<void()>> steps{
            [&] { bench.window().files().open({files[random() % files.size()]}); },
            [&] { QTest::mouseClick(bench.find<QWidget>("subtraction/run"), Qt::LeftButton); },
            [&] { upOrDown("subtraction/mode"); },
            [&] { upOrDown("subtraction/upsample"); },
            [&] { upOrDown("device"); },
            [&] { upOrDown("images"); },
            [&] { library.setRegion(Region{between(random, 0, 20), between(random, 0, 20), 30, 30}); },
            [&] {
                bench.window().session().activity.cancelAll();
                cancelled = true;
            },
            close};

        const int count = qEnvironmentVariableIsSet("PIXELSCOPE_SOAK_STEPS")
                              ? qEnvironmentVariableIntValue("PIXELSCOPE_SOAK_STEPS")
                              : 500;
        for (int step = 1; step <= count && !QTest::currentTestFailed(); ++step) {
            library.rowCount() > 5 ? close() : steps[random() % steps.size()]();
            QTest::qWait(between(random, 0, 3));
            if (step % 5 == 0) {
                bench.settle();
                checkFigures(bench, cancelled);
                if (std::exchange(cancelled, false)) {
                    library.setRegion(library.region() ? std::nullopt : std::optional(Region{1, 1, 30, 30}));
                    bench.settle();
                    checkFigures(bench, false);
                }
            }
        }
        QCOMPARE(bench.text("banner/text"), "");
        QCOMPARE_GT(std::ssize(everShown), count / 10);
        while (library.current() != nullptr) {
            close();
        }
        QVERIFY(QTest::qWaitFor([&] { return std::ranges::all_of(everShown, &std::weak_ptr<const void>::expired); }));
    }
};

PIXELSCOPE_SUITE(SoakTest)

} // namespace pixelscope::test

#include "soak_test.moc"
