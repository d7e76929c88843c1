#include "core/jobs/batch.h"
#include "core/operations/agreement.h"
#include "core/operations/subtract/difference.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

class CommandTest : public QObject {
    Q_OBJECT

    Workspace here_;

private Q_SLOTS:
    void initTestCase() {
        here_.save("colour.png", imageOf({2, 1, 3}, {17, 17, 17, 200, 0, 17}));
        here_.save("fine.png", imageOf({4, 2}, {10, 20, 30, 40, 10, 20, 30, 25}));
        here_.save("coarse.tif", imageOf({2, 1}, {15, 30}));
        here_.save("square.png", flatImage({3, 3}, 0));
        here_.shell("echo words > text.png; : > empty.png");
    }

    void listsDevices() {
        const Reply reply = here_.run("devices --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json()["schema"], 1);
        const QJsonArray devices = reply.json()["devices"].toArray();
        QCOMPARE_GE(devices.size(), 3);
        QCOMPARE(devices[0]["usable"], true);
        QCOMPARE(devices.last()["type"], "reference");
        const QString id = devices[0]["id"].toString();
        QCOMPARE(here_.run("histogram colour.png --format json --device " + shellWord(id)).result()["device"], id);
    }

    void worksWithoutOpenCl() {
        const QString noDrivers = "mkdir -p none; env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS=$PWD/none pixelscope-cli ";
        QVERIFY(here_.shell(noDrivers + "devices").err.contains("native engine"));
        QCOMPARE(here_.shell(noDrivers + "histogram colour.png --format json").result()["device"], "native");
        QCOMPARE(here_.shell(noDrivers + "histogram colour.png --device gpu").status, 3);
        QCOMPARE(here_.run("devices --no-opencl --format json").json()["devices"].toArray().size(), 2);
    }

    void histogramAsJson() {
        const QJsonValue result = here_.run("histogram colour.png --luma --format json").result();
        QCOMPARE(result["file"], "colour.png");
        QCOMPARE(result["width"], 2);
        QCOMPARE(result["sample_type"], "u8");
        QCOMPARE(result["max_value"], 255);
        QCOMPARE(result["channels"][3]["name"], "luma");
        QCOMPARE(result["channels"][0]["mean"], 108.5);
        QCOMPARE(result["channels"][2]["counts"][17], 2);
        const QJsonValue part = here_.run("histogram colour.png --region 1,0,1,1 --bins 2 --format json").result();
        QCOMPARE(part["channels"][0]["counts"], (QJsonArray{0, 1}));
    }

    void histogramAsText() {
        QCOMPARE(here_.run("histogram colour.png --format list").out,
                 "Colour\tNo. Pixels\n0G\t1\n17B\t2\n17G\t1\n17R\t1\n200R\t1\n");
        QCOMPARE(here_.run("histogram fine.png --bins 2 --format csv").out,
                 "file,channel,level,count,device,error,page,c,z,t,channel_name\n"
                 "fine.png,grey,0,8,native,,1,1,1,1,\nfine.png,grey,128,0,native,,1,1,1,1,\n");
        QVERIFY(here_.run("histogram colour.png").out.contains("108.5"));
    }

    void subtracts() {
        const QJsonValue result = here_.run("subtract fine.png coarse.tif -o out.pgm --format json").result();
        QCOMPARE(here_.samples("out.pgm"), (std::vector<double>{0, 5, 0, 10, 0, 5, 0, 0}));
        QCOMPARE(result["scale"], 2);
        QCOMPARE(result["output"], "out.pgm");
        QCOMPARE(result["metrics"]["min"], -5);
        QCOMPARE(result["metrics"]["worst"], (QJsonObject{{"x", 3}, {"y", 0}}));
        QVERIFY(here_.run("subtract fine.png fine.png --format json").result()["metrics"]["psnr"].isNull());
        QCOMPARE(here_.run("subtract fine.png coarse.tif --fail-above 10").status, 0);
        QCOMPARE(here_.run("subtract fine.png coarse.tif --fail-above 9").status, 1);
    }

    void scriptsGetTheSameTextInEveryLanguage() {
        QVERIFY(here_.shell("LC_ALL=ru_RU.UTF-8 pixelscope-cli histogram colour.png").out.contains("Красный"));
        for (const char* format : {"json", "csv"}) {
            const QString arguments = QStringLiteral("subtract fine.png square.png --format %1; pixelscope-cli "
                                                     "subtract colour.png coarse.tif --format %1")
                                          .arg(format);
            QCOMPARE(here_.shell("export LC_ALL=ru_RU.UTF-8; pixelscope-cli " + arguments).out,
                     here_.run(arguments).out);
        }
    }

    void theSystemsOwnWordsStayEnglishForScripts() {
        if (runsUnderWine()) {
            QSKIP("It is of the GNU C library");
        }
        // Newer C libraries translate nothing under C.UTF-8. Under a Russian name it serves, and none is generated.
        here_.shell("mkdir locales && ln -s /usr/lib/locale/C.utf8 locales/ru_RU.UTF-8");
        const QString inRussian = "LOCPATH=$PWD/locales LC_ALL=ru_RU.UTF-8 ";
        PIXELSCOPE_NEEDS(here_.shell(inRussian + "bash -c '< fine.png/inside.png'").err.contains("каталог"),
                         "the C library's Russian messages are not installed.");
        const QString command = inRussian + "pixelscope-cli histogram fine.png/inside.png";
        QVERIFY(here_.shell(command).err.contains("каталог"));
        QCOMPARE(here_.shell(command + " --format json").result()["error"],
                 "Cannot read “fine.png/inside.png”. Not a directory.");
    }

    void repeatsARequestFromItsCommandLine() {
        const Path awkward = "-it's \xFF 100%1.png";
        here_.save(awkward, flatImage({4, 2}, 99));
        const BatchRequest request{
            .operation = *findOperation("subtract"),
            .inputs = {awkward, "coarse.tif"},
            .arguments = {{"scale", 2}, {"mode", static_cast<int>(Mode::Signed)}, {"region", Region{0, 0, 2, 1}}},
            .output = "a b.tif"};
        QCOMPARE(here_.shell(commandLineFor(request, "reference") + " --format json").result()["metrics"]["mean"], 84);
        QCOMPARE(here_.samples("a b.tif")[3], 69);
    }

    void acceptsWhatPeopleType() {
        here_.save("in/a.png", imageOf({2, 1}, {1, 5}));
        const Reply reply =
            here_.run("subtract 'in ' -o 'typed ' --scale 2 --extension .TIF --mode absolute --format json");
        QCOMPARE(reply.result()["mode"], "abs");
        QCOMPARE(here_.samples("typed/a.tif"), (std::vector<double>{2, 2}));
        here_.save("in /b.png", flatImage({1, 1}, 0));
        QCOMPARE(here_.run("histogram 'in ' --format json").result()["file"],
                 runsUnderWine() ? "in/a.png" : "in /b.png");
        const QJsonValue run =
            here_.run("compare-devices --sizes '64 x 48' --runs 1 --device native --format json").json()["runs"][0];
        QCOMPARE(run["width"], 64);
        QCOMPARE(run["height"], 48);
    }

    void refusals_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("mention");
        QTest::newRow("") << 2 << "histogram";
        QTest::newRow("paint") << 2 << "paint";
        QTest::newRow("histogram") << 2 << "file";
        QTest::newRow("histogram missing.png") << 2 << "missing.png";
        QTest::newRow("histogram empty.png") << 2 << "empty.png";
        QTest::newRow("histogram text.png") << 2 << "text.png";
        QTest::newRow("histogram fine.png --colour") << 2 << "colour";
        QTest::newRow("histogram fine.png --format xml") << 2 << "xml";
        QTest::newRow("histogram fine.png --bins 0") << 2 << "--bins";
        QTest::newRow("histogram fine.png --region 1,2,3") << 2 << "--region";
        QTest::newRow("histogram fine.png --region 3,0,2,1") << 2 << "fine.png";
        QTest::newRow("histogram fine.png --page 2") << 2 << "fine.png";
        QTest::newRow("histogram fine.png --device abacus") << 3 << "abacus";
        QTest::newRow("histogram fine.png > /dev/full") << 2 << "cannot be written";
        QTest::newRow("subtract fine.png --scale 129") << 2 << "--scale";
        QTest::newRow("subtract fine.png --fail-above nan") << 2 << "--fail-above";
        QTest::newRow("subtract fine.png square.png") << 2 << "4×2 and a coarse image of 3×3";
        QTest::newRow("subtract coarse.tif fine.png") << 2 << "swapped";
        QTest::newRow("subtract fine.png -o nowhere/out.png") << 2 << "nowhere/out.png";
        QTest::newRow("subtract fine.png --mode signed -o out.png") << 2 << "TIFF";
        QTest::newRow("subtract fine.png coarse.tif -o ./coarse.tif") << 2 << "one of the inputs";
        QTest::newRow("compare-devices --sizes 5") << 2 << "--sizes";
        QTest::newRow("compare-devices --sizes 2000000x1") << 2 << "1048576";
        QTest::newRow("compare-devices --sizes 50000x50000") << 2 << "2147483647";
        QTest::newRow("histogram fine.png --nodata much") << 2 << "--nodata";
        QTest::newRow("subtract fine.png --range 0") << 2 << "--range";
        QTest::newRow("compare-devices --baseline text.png") << 2 << "text.png";
    }

    void refusals() {
        QFETCH(int, status);
        QFETCH(QString, mention);
        const Reply reply = here_.run(QTest::currentDataTag());
        QCOMPARE(reply.status, status);
        QVERIFY2(reply.err.contains(mention), qPrintable(reply.err));
        QCOMPARE(reply.out, "");
    }

    void comparesDevicesWithABaseline() {
        const QString arguments = "compare-devices --sizes 40x30 --runs 2 --device cpu --device native --format json";
        QCOMPARE(here_.run(arguments + " > report.json").status, 0);
        const QJsonArray runs = here_.run(arguments + " --baseline report.json").json()["runs"].toArray();
        QCOMPARE(runs.size(), 3 * std::ssize(checkedOperations()));
        for (const QJsonValue run : runs) {
            QCOMPARE(run["status"], "identical");
            QCOMPARE(run["baseline"]["same_checksum"], true);
            QCOMPARE_GT(run["total_ms"]["median"].toDouble(), 0);
        }
        const QStringList lines =
            here_.run("compare-devices --sizes 40x30 --runs 1 --device native --operation histogram").out.split('\n');
        QVERIFY(lines.at(0).contains(" at 40×30"));
        QCOMPARE(lines.at(1), "Both devices agree.");
    }
};

PIXELSCOPE_SUITE(CommandTest)

} // namespace pixelscope::test

#include "command_test.moc"
