#include "core/jobs/batch.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

class StacksTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    Workspace here_;
    const Axes axes_{{2, 3, 2}, {}, {"DAPI", "GFP"}};
    const PixelSize pixelSize_{0.5, 0.25, 2, "µm"};

    Reply json(const QString& arguments) const { return here_.run(arguments + " --format json"); }

private Q_SLOTS:
    void initTestCase() {
        here_.save("in/cells.tif", {4, 4}, axes_, {10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120}, pixelSize_);
        here_.save("dark.tif", {4, 4}, {{.c = 2}}, {1, 2});
        here_.save("bands.tif", {.image = imageOf({2, 1, 5}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}), .ofBands = true});
    }

    void infoDescribesAFile() {
        const Reply reply = json("info in bands.tif lost.png");
        QCOMPARE(reply.status, 2);
        QCOMPARE(reply.columns("file,width,sample_type,max_value,bands,alpha,pages,channel_names,notices"),
                 "in/cells.tif,4,u8,255,1,false,12,DAPI GFP, bands.tif,2,u8,255,5,false,1,, lost.png,,,,,,,,");
        QCOMPARE(reply.result()["axes"], (QJsonObject{{"c", 2}, {"z", 3}, {"t", 2}}));
        QCOMPARE(reply.result()["pixel_size"], (QJsonObject{{"x", 0.5}, {"y", 0.25}, {"z", 2}, {"unit", "µm"}}));
        for (const char* field : {"pixel_size", "profile", "nodata"}) {
            QVERIFY(reply.result(1)[field].isNull());
        }
        QVERIFY(here_.run("info in").out.simplified().contains("Axes c 2, z 3, t 2 Channels DAPI, GFP"));
        QVERIFY(here_.run("info in --format csv").out.contains(",12,2,3,2,DAPI GFP,0.5,0.25,2,µm,"));
    }

    void aResultNamesItsPlane() {
        const Reply one = json("histogram in/cells.tif --page 10");
        QCOMPARE(one.columns("page,c,z,t,channel_name,mean"), "10,2,2,2,GFP,100");
        QVERIFY(one.err.contains("--pages"));
        const Reply some = json("histogram in/cells.tif --pages 6-8");
        QCOMPARE(some.columns("page,c,z,t,mean"), "6,2,3,1,60 7,1,1,2,70 8,2,1,2,80");
        QCOMPARE(some.err.count("Pages 6 to 8 of 12"), 1);
        QCOMPARE(json("histogram in --pages all").err, "");
        QVERIFY(here_.run("histogram in --pages all").out.contains("cells.tif (GFP, z 3, t 2)"));
    }

    void aPageThatFailsStopsNoOther() {
        here_.save("gap.tif", {4, 4}, {{.z = 3}}, {1, 2, 3});
        Operation picky = *findOperation("measure");
        picky.compute = [compute = picky.compute](Device& device, const Request& request, const Progress& progress) {
            return request.inputs[0]->image.sample(0, 0, 0) == 2 ? throw InputError(Message("no"))
                                                                 : compute(device, request, progress);
        };
        Device device;
        QStringList errors;
        Batch({.operation = picky, .inputs = {here_.path("gap.tif")}, .pageRange = PageRange()})
            .run(device, [&](const Record& record) { errors << toJson(picky, record).value("error").toString(); });
        QCOMPARE(errors, (QStringList{"", "z 2: " + displayText(here_.path("gap.tif")) + ": no", ""}));
    }

    void aStackThatIsCutOffIsNotProjected() {
        const QByteArray whole = here_.read("in/cells.tif");
        here_.write("cut.tif", whole.left(whole.size() * 3 / 4));
        const Reply reply = here_.run("project cut.tif -o cut-projected.tif");
        QVERIFY2(reply.status == 2 && reply.err.contains("--pages 1-"), qPrintable(reply.err));
        QCOMPARE(here_.run("histogram cut.tif --pages 1").status, 0);
    }

    void aStackThatIsRewrittenGivesNoFurtherPlane() {
        here_.save("live.tif", {4, 4}, {{.z = 2}}, {1, 2});
        const Stack stack = ImageFile(here_.path("live.tif")).stack();
        std::filesystem::last_write_time(here_.path("live.tif"), {});
        QVERIFY(inputErrorOf([&] { stack.read(2, {}); }).contains("has changed"));
    }

    void aFrameGoesWithThePlanesChannel() {
        here_.save("ones.tif", {4, 4}, {{.c = 2}, {}, {"GFP", "DAPI"}}, {9, 9});
        const QString command = "flat-field in/cells.tif --flat ones.tif --dark dark.tif -o even.tif ";
        QCOMPARE(here_.run(command + "--page 4").status, 0);
        QCOMPARE(here_.samples("even.tif").front(), 38);
        QVERIFY(here_.run(command + "--pages all").err.contains("by their order"));
    }

    void badPagesAreRefused() {
        for (const QString pages : {"0-2", "3-2", "some", "1-", "1-99999999999", "2-13", "13-14", "all --page 2"}) {
            const Reply reply = here_.run("histogram in/cells.tif --pages " + pages);
            QVERIFY2(reply.status == 2 && reply.out.isEmpty() && reply.err.contains("page"), qPrintable(pages));
        }
    }

    void measuresEachPageAndShapeInOrder() {
        here_.write("shapes.json", contentOf(PIXELSCOPE_SOURCE_DIR "/tests/stored/shapes-1.json"));
        QCOMPARE(json("measure in --line 0,0,1,1 --shapes shapes.json --region 0,0,1,1 --line 0,0,2,0").columns("kind"),
                 "line region ellipse polygon line region line");
        const QString command = "measure in/cells.tif --pages 1-2 --ellipse cell=0,0,4,4 --region 3,3,2,2";
        const Reply reply = json(command);
        QCOMPARE(reply.columns("page,shape,area,area_calibrated,unit,sum"),
                 "1,1,12,1.5,µm,120 1,2,1,0.125,µm,10 2,1,12,1.5,µm,240 2,2,1,0.125,µm,20");
        QVERIFY(!reply.result(2)["notices"].toVariant().toStringList().join(u' ').contains("beyond"));
        QCOMPARE(reply.err.count("reaches beyond"), 1);
        QVERIFY(here_.run(command + " --format csv")
                    .out.contains("\nin/cells.tif,2,2,1,1,GFP,grey,1,cell,ellipse,0 0 4 4,12,1.5,,,µm,12,20,20,20,"));
        QVERIFY(here_.run("measure in --line 2,0,4,0 --format csv").out.contains(",10 10 nan,"));
        QCOMPARE(json("measure in").columns("area,mean"), "16,10");
    }

    void anImageResultIsOneStack() {
        const Reply reply = json("subtract in dark.tif --pages all -o all");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.result(11)["output"], "all/cells.tif");
        QCOMPARE(reply.result(11)["metrics"]["mean"], 118);
        QCOMPARE(here_.firstSamples("all/cells.tif"), (Values{9, 18, 29, 38, 49, 58, 69, 78, 89, 98, 109, 118}));
        QCOMPARE(ImageFile(here_.path("all/cells.tif")).axes(), axes_);
        QCOMPARE(ImageFile(here_.path("all/cells.tif")).facts().pixelSize, pixelSize_);
        QCOMPARE(here_.run("subtract in/cells.tif --pages all -o stack.jpg").status, 2);
    }

    void aRangeKeepsTheAxesThatItHasWhole() {
        const auto subtract = [&](const QString& options) {
            return here_.run("subtract in/cells.tif dark.tif -o range.tif " + options).err;
        };
        QVERIFY(!subtract("--pages 9-12 --coarse-page 1").contains("not whole"));
        QCOMPARE(here_.firstSamples("range.tif"), (Values{89, 99, 109, 119}));
        QCOMPARE(ImageFile(here_.path("range.tif")).axes(), (Axes{{2, 2, 1}, {}, axes_.channelNames}));
        QVERIFY(subtract("--pages 2-4").contains("not whole"));
        QCOMPARE(here_.firstSamples("range.tif"), (Values{18, 29, 38}));
        QCOMPARE(ImageFile(here_.path("range.tif")).axes(), Axes{{.z = 3}});
        QVERIFY(here_.run("subtract dark.tif in/cells.tif --pages all").err.contains("does not go with"));
    }

    void aSelectionPutsEachPageInItsPlace() {
        // z runs fastest, then t, then c.
        Axes axes{{2, 3, 2}, {}, {"a", "b"}};
        for (int index = 0; index < 12; ++index) {
            axes.places.push_back({index / 6 + 1, index % 3 + 1, index / 3 % 2 + 1});
        }
        int whole = 0;
        for (int first = 1; first <= 12; ++first) {
            for (int last = first; last <= 12; ++last) {
                const PageSelection selection = selectPages(axes, {first, last});
                QCOMPARE(selection.axes.pageCount(), last - first + 1);
                whole += selection.flattened ? 0 : 1;
                for (int page = 1; !selection.flattened && page <= last - first + 1; ++page) {
                    const Position at = selection.axes.positionOf(page);
                    const Position origin = selection.origin;
                    QCOMPARE(axes.pageAt({at.c + origin.c - 1, at.z + origin.z - 1, at.t + origin.t - 1}),
                             first + page - 1);
                    QCOMPARE(selection.axes.channelText(at.c), axes.channelText(at.c + origin.c - 1));
                }
            }
        }
        QCOMPARE(whole, 4 * 6 + 2 + 1);
    }

    void aProjectionTakesTheWholeStackOrARange() {
        QCOMPARE(json("project in/cells.tif -o max.tif --method max").columns("page,c,z,t"),
                 "1,1,1,1 2,2,1,1 3,1,1,2 4,2,1,2");
        QCOMPARE(here_.firstSamples("max.tif"), (Values{50, 60, 110, 120}));
        QCOMPARE(ImageFile(here_.path("max.tif")).axes(), axes_.without(Axis::Z));
        QCOMPARE(json("project in/cells.tif -o late.tif --method mean --pages 9-12").columns("c,z,t"), "1,1,2 2,1,2");
        QCOMPARE(here_.firstSamples("late.tif"), (Values{100, 110}));
        QVERIFY(here_.run("project in/cells.tif -o told.tif").out.simplified().endsWith("Output told.tif"));
        QCOMPARE(here_.run("project in/cells.tif -o one.tif --page 2").status, 2);

        here_.write("recipe.json", R"({"schema": 1, "steps": [{"operation": "subtract", "coarse": "dark.tif"},
            {"operation": "project", "axis": "t", "method": "sum"}, {"operation": "project"}, {"operation": "measure"}]})");
        QCOMPARE(json("run recipe.json in").columns("channel_name,mean"), "DAPI,158 GFP,176");
    }

    void allBandsAreCountedAndMeasured() {
        QVERIFY(json("histogram bands.tif").err.contains("--all-bands"));
        QVERIFY(json("histogram bands.tif --all-bands --luma").err.contains("no luma of bands"));
        QVERIFY(!json("histogram bands.tif --luma").err.contains("no luma"));
        for (const QString command : {"histogram", "measure", "measure --polygon 0,0,2,0,2,9,0,9"}) {
            const Reply reply = json(command + " bands.tif --all-bands");
            QCOMPARE(reply.result()["channels"].toArray().size(), 5);
            QCOMPARE(reply.result()["channels"][4]["name"], "band5");
            QCOMPARE(reply.result()["channels"][4]["mean"], 7.5);
        }
        QCOMPARE(json("measure bands.tif --all-bands --line 0,0,1,0").result()["channels"][3]["values"],
                 (QJsonArray{4, 9}));
        QCOMPARE(json("histogram dark.tif --all-bands").result()["channels"][0]["name"], "band1");
    }

    void allBandsAreWorkedOn() {
        here_.save("flat.tif", {.image = imageOf({2, 1, 5}, {0, 1, 1, 1, 0, 2, 1, 1, 1, 0}), .ofBands = true});
        const Reply even = json("flat-field bands.tif --flat flat.tif --all-bands -o even.tif");
        QCOMPARE(even.result()["dead"], 3);
        QVERIFY(even.err.contains("band5: The result is 0 in 2 of 2"));
        QCOMPARE(samplesOf(ImageFile(here_.path("even.tif"), 1, {}, Bands::All).read().image),
                 (Values{0, 2, 3, 4, 0, 3, 7, 8, 9, 0}));
        const Reply failed = json("subtract bands.tif even.tif --all-bands --fail-above 5");
        QVERIFY(failed.status == 1 && failed.err.contains("band5: A difference"));
        QCOMPARE(failed.result()["channels"][0]["metrics"]["max"], 3);
        here_.save("three.png", flatImage({2, 1, 3}, 1));
        QVERIFY(json("subtract bands.tif three.png --all-bands").err.contains("3 bands"));
    }

    void theMetricsOfThreeBandsAreThoseOfTheColours() {
        std::mt19937 random(5);
        for (const QString options : {"--ssim", "--nodata 1", "--region 3,2,14,12 --range 7"}) {
            here_.save("fine.tif", noiseImage({24, 16, 3, SampleType::U8, 2}, random));
            here_.save("coarse.tif", noiseImage({12, 8, 3, SampleType::U8, 2}, random));
            const QString command = "subtract fine.tif coarse.tif " + options;
            const QJsonObject colours = flattened(json(command).result()["metrics"].toObject());
            const QJsonObject bands = flattened(json(command + " --all-bands").result()["metrics"].toObject());
            QVERIFY(colours.contains("psnr"));
            for (const QString& field : colours.keys()) {
                QVERIFY2(bands[field] == colours[field] ||
                             std::abs(bands[field].toDouble(NAN) - colours[field].toDouble()) < 1e-6,
                         qPrintable(options + u' ' + field));
            }
        }
    }
};

PIXELSCOPE_SUITE(StacksTest)

} // namespace pixelscope::test

#include "stacks_test.moc"
