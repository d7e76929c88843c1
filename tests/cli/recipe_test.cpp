#include "core/jobs/batch.h"
#include "core/operations/shapes.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

class RecipeTest : public QObject {
    Q_OBJECT

    Workspace here_;

    Reply runSteps(const QByteArray& steps, const QString& arguments) const {
        here_.write("lab/steps.json", R"({"schema": 1, "steps": [)" + steps + "]}");
        return here_.run("run lab/steps.json " + arguments);
    }

private Q_SLOTS:
    void initTestCase() {
        here_.save("lab/frames/flat.tif", imageOf({2, 2}, {50, 150, 50, 150}));
        here_.save("lab/frames/dark.tif", flatImage({2, 2}, 25));
        here_.save("in/a.png", imageOf({2, 2}, {10, 30, 10, 30}));
        here_.save("in/b.png", imageOf({2, 2}, {20, 60, 20, 60}));
        here_.save("more/a.png", imageOf({2, 2}, {30, 90, 30, 90}));
        here_.write("lab/stored.json", contentOf(PIXELSCOPE_SOURCE_DIR "/tests/stored/recipe-1.json"));
    }

    void theStoredRecipeKeepsRunning() {
        const Reply reply = here_.run("run lab/stored.json in more/a.png --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.columns("file,name,sum"), "in/a.png,left,-10 in/b.png,left,30 more/a.png,left,70");
        QCOMPARE(here_.run("run lab/stored.json in --format json --device cpu").columns("sum"), "-10 30");
        QCOMPARE(recipeText(loadRecipe(here_.path("lab/stored.json")), here_.path("lab")),
                 here_.read("lab/stored.json"));
    }

    void savesWhatItsLastStepHasMeasured() {
        QCOMPARE(here_.run("run lab/stored.json in more -o measured --format json").columns("output"),
                 "measured/a.png.tif measured/b.tif measured/a.png_.tif");
        QCOMPARE(here_.samples("measured/a.png_.tif")[1], 35);
        QVERIFY(runSteps(R"({"operation": "histogram"})", "in -o none").err.contains("No step makes an image"));
    }

    void givesWhatItsCommandsGive() {
        const QByteArray steps = R"({"operation": "flat-field", "flat": "frames/flat.tif", "dark": "frames/dark.tif"},
                                    {"operation": "subtract", "scale": 2, "mode": "offset", "fail-above": 0.5})";
        QCOMPARE(runSteps(steps, "in/b.png -o chained.png").status, 1);
        here_.run("flat-field in/b.png --flat lab/frames/flat.tif --dark lab/frames/dark.tif -o even.png");
        here_.run("subtract even.png --scale 2 --mode offset -o single.png");
        QCOMPARE(here_.samples("chained.png"), here_.samples("single.png"));
        QVERIFY(runSteps(R"({"operation": "flat-field", "flat": "frames/flat.tif"})", "in").err.contains("--output"));
    }

    void protectsTheInputsOfEveryStep() {
        const Reply reply = here_.run("run lab/stored.json in/a.png -o lab/frames/flat.tif");
        QVERIFY(reply.status == 2 && reply.err.contains("one of the inputs"));
    }

    void aStepMayPairFolders() {
        const Reply reply = runSteps(R"({"operation": "subtract", "coarse": "../more", "mode": "abs"},
                                        {"operation": "histogram", "region": [1, 0, 1, 1]})",
                                     "in --format json");
        QCOMPARE(reply.columns("file,mean"), "in/a.png,60");
        QCOMPARE(reply.json()["unpaired"], QJsonArray{"in/b.png"});
    }

    void shapesMayBeWrittenAsOptions() {
        const QByteArray step =
            R"({"operation": "measure", "region": ["0,0,1,1", [1, 0, 1, 2]], "line": [0, 0, 1, 0]})";
        QCOMPARE(runSteps(step, "in/a.png --format json").columns("kind,sum,length"), "region,10, region,60, line,,1");
    }

    void aBadRecipeIsRefused_data() {
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* second, const char* words) { QTest::newRow(second) << second << words; };
        row(R"({"operation": "blur"})", "Step 2, “operation”: There is no operation “blur”");
        row("7", "Step 2, “operation”");
        row(R"({"operation": "subtract", "sclae": 2})", "Step 2, “sclae”");
        row(R"({"operation": "subtract", "fine": "frames/flat.tif"})", "Step 2, “fine”");
        row(R"({"operation": "subtract", "scale": 2.5})", "Step 2, “scale”");
        row(R"({"operation": "subtract", "mode": "wrap"})", "Step 2, “mode”");
        row(R"({"operation": "subtract", "ssim": "no"})", "Step 2, “ssim”");
        row(R"({"operation": "subtract", "coarse-page": 2})", "Step 2, “coarse”");
        row(R"({"operation": "flat-field"})", "Step 2, “flat”");
        row(R"({"operation": "flat-field", "flat": "lost.tif"})", "Step 2, “flat”: lab/lost.tif");
        row(R"({"operation": "flat-field", "flat": "stored.json"})", "Step 2, “flat”: Cannot read");
        row(R"({"operation": "flat-field", "flat": "frames/flat.tif", "flat-page": 2})", "Step 2, “flat”");
        row(R"({"operation": "measure", "ellipse": "1,2"})", "Step 2, “ellipse”");
        row(R"({"operation": "histogram"}, {"operation": "subtract"})", "Step 2, “operation”: histogram gives figures");
        row(R"({"operation": "subtract", "fail-above": 1}, {"operation": "subtract"})", "Step 2, “fail-above”");
        row("{", "is not JSON");
    }

    void aBadRecipeIsRefused() {
        QFETCH(QString, second);
        QFETCH(QString, words);
        const Reply reply = runSteps(R"({"operation": "subtract"}, )" + second.toUtf8(), "in -o refused --format json");
        QCOMPARE(reply.status, 2);
        QVERIFY2(reply.err.contains(words), qPrintable(reply.err));
        QVERIFY(reply.out.isEmpty() && !exists(here_.path("refused")));
    }

    void aCommandLineRepeatsItsRequest() {
        BatchRequest request = requestFor(loadRecipe(here_.path("lab/stored.json")), "in/a.png");
        request.arguments.set("shapes", Shapes{parseShape(Shape::Kind::Ellipse, "it's=-0.5,0,3,2")});
        request.moreFiles = {"more"};
        request.pageRange = PageRange();
        request.nodata = {false, 90};
        request.bands = Bands::All;
        const QString options = " --all-bands --nodata 90 --device native";
        const QString line = commandLineFor(request, "native");
        QVERIFY(line.endsWith("run /dev/stdin in/a.png more --pages all" + options) && !line.contains(u'\n'));
        QCOMPARE(here_.shell(line + " --format json").columns("name,sum,nodata"), "it's,-20,0 it's,70,2");
        request.before.clear();
        QCOMPARE(here_.shell(commandLineFor(request, "native") + " --format json").columns("name,geometry,sum"),
                 "it's,'-0.5 0 3 2,80 it's,'-0.5 0 3 2,60");
    }

    void theWorkloadIsThatOfAllStepsAndPages() {
        here_.save("stack.tif", {100, 100}, {{.z = 6}}, {1, 2, 3, 4, 5, 6});
        const RecipeStep step{*findOperation("subtract")};
        const auto workloadOf = [&](const Recipe& recipe, std::optional<PageRange> pages) {
            BatchRequest request = requestFor(recipe, here_.path("stack.tif"));
            request.pageRange = pages;
            return Batch(request).workload();
        };
        const Workload chain = workloadOf({step, step, step}, {{2, 5}});
        QCOMPARE(chain.bytesMoved, 40'000);
        QCOMPARE(chain.nativeOnOneCore.count(), 12 * workloadOf({step}, {}).nativeOnOneCore.count());
    }
};

PIXELSCOPE_SUITE(RecipeTest)

} // namespace pixelscope::test

#include "recipe_test.moc"
