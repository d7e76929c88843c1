// An operation that is no more than its declaration and a plain loop gets all the rest.
#include "core/jobs/batch.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

namespace pixelscope::test {
namespace {

Result addWeighted(Device& device, const Request& request, const Progress& progress) {
    const Image& image = request.inputs[0]->image;
    const Image& extra = request.inputs[1]->image;
    const int times = *request.arguments.get<int>("times");
    Output sum = device.output(image.layout());
    const auto loop = [&](const Region& band, std::size_t) {
        for (int y = band.y; y < band.bottom(); ++y) {
            for (int x = 0; x < band.width; ++x) {
                sum.canvas.row<std::uint8_t>(y)[x] =
                    static_cast<std::uint8_t>(image.sample(x, y, 0) + times * extra.sample(x, y, 0));
            }
        }
    };
    device.run({.inputs = {image, extra}, .area = image.bounds(), .reference = loop}, progress);
    return {Picture{sum.image}, plainFigures({{{"corner", "Corner"}, sum.image.sample(0, 0, 0)}})};
}

Operation addition() {
    return {
        .name = "add",
        .title = "Addition",
        .summary = "Add an image.",
        .inputs = {{"file", "File"}, {"extra", "Extra", "The image to add."}},
        .parameters = {{"times", Parameter::WholeNumber{1, 9}, "How often.", "Times", Parameter::Role::Image, "N", 2}},
        .figures = {{"corner", "Corner"}},
        .making = {{.action = "Add", .suffix = "sum", .resultName = {}}},
        .plan =
            [](const PerInput<Layout>& inputs, const Arguments& arguments) {
                if (inputs[0] != inputs[1]) {
                    throw InputError(Message("unlike"));
                }
                return Plan{*inputs[0], inputs[0], arguments};
            },
        .compute = addWeighted};
}

} // namespace

class DeclarationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBatchAndItsRecords() {
        const Folder folder;
        const QString first = displayText(folder.save({imageOf({2, 1}, {1, 2})}, "in/a.png"));
        folder.save({flatImage({3, 3}, 0)}, "in/b.png");
        const Path extra = folder.save({imageOf({2, 1}, {10, 20})}, "extra.png");
        const Operation operation = addition();
        std::vector<Record> records;
        Device device;
        Batch({.operation = operation, .inputs = {folder / "in", extra}, .output = folder / "out"})
            .run(device, [&](const Record& record) { records.push_back(record); });
        QCOMPARE(records.size(), 2U);
        const QString output = displayText(folder / "out/a.png");
        QCOMPARE(samplesOf(ImageFile(folder / "out/a.png").read().image), (std::vector<double>{21, 42}));

        const QJsonObject json = toJson(operation, records[0]);
        QCOMPARE(json["extra"], displayText(extra));
        QCOMPARE(json["output"], output);
        QCOMPARE(json["times"], 2);
        QCOMPARE(json["corner"], 21);
        QCOMPARE(csvColumns(operation, {}).join(u' '), "file extra output times page device width height sample_type "
                                                       "max_value corner notices error c z t channel_name");
        QCOMPARE(csvLines(operation, records[0]),
                 QStringList({first, displayText(extra), output, "2,1,native,2,1,u8,255,21,,,1,1,1,\n"}).join(u','));
        QCOMPARE(summaryHeadings(operation), (QStringList{"File", "Method", "Corner", "Remarks"}));
        QCOMPARE(summaryRow(operation, records[0]), (QStringList{"a.png", "times 2", "21", ""}));
        QVERIFY(recordText(operation, records[0]).simplified().endsWith("Corner 21"));

        QVERIFY(toJson(operation, records[1])["error"].toString().contains("unlike"));
        QCOMPARE(summaryRow(operation, records[1]).size(), 4);
        QVERIFY(!std::filesystem::exists(folder / "out/b.png"));
    }

    void aRequiredInputIsAskedFor() {
        Device device;
        QVERIFY(inputErrorOf([&] { addition().run(device, {{Picture{flatImage({1, 1}, 0)}}}); }).contains("extra"));
    }

    void itsCommandLine() {
        const BatchRequest request{.operation = addition(),
                                   .inputs = {"a.png", "b.tif"},
                                   .pages = {1, 4},
                                   .arguments = {{"times", 3}},
                                   .output = "sum.png"};
        QCOMPARE(commandLineFor(request, "native"),
                 "pixelscope-cli add a.png --extra b.tif --extra-page 4 -o sum.png --times 3 --device native");
    }
};

PIXELSCOPE_SUITE(DeclarationTest)

} // namespace pixelscope::test

#include "declaration_test.moc"
