#include "core/jobs/diff_report.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

class DiffCommandTest : public QObject {
    Q_OBJECT

    static Image level(double value) { return flatImage({24, 16, 3}, value); }

    static void saveLevels(const Path& path, const std::vector<double>& levels, Position size) {
        std::vector<Picture> planes;
        std::ranges::transform(levels, std::back_inserter(planes),
                               [](double value) { return Picture{flatImage({24, 16}, value)}; });
        saveStack(stackOf(planes, {size}), path);
    }

private Q_SLOTS:
    void foldersAndTheirSummary() {
        const Workspace here;
        for (const char* name : {"truth/top.png", "truth/in/side.png", "one/top.tif", "one/in/side.png"}) {
            here.save(name, level(100));
        }
        here.save("two/top.png", level(101));
        here.save("two/in/side.png", level(110));
        here.write("one/notes.txt", "not read");
        std::filesystem::create_directory_symlink("..", here.path("one/in/loop"));
        QCOMPARE(here.run("diff truth one").status, 0);

        const Reply reply = here.run("diff truth one two --ssim --flip --format json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.json()["schema"], 1);
        QCOMPARE(reply.json()["unpaired"], QJsonArray());
        QVERIFY(reply.json()["notices"][0].toString().contains("notes.txt"));
        QCOMPARE(reply.result(0)["passed"], true);
        const QJsonValue failed = reply.result(1);
        QCOMPARE(failed["reference"], "truth/in/side.png");
        QCOMPARE(failed["candidate"], "two/in/side.png");
        QCOMPARE(failed["passed"], false);
        QCOMPARE(failed["metrics"]["mean"], -10);
        QCOMPARE(failed["worst_areas"], QJsonArray{toJson(Region{0, 0, 24, 16})});
        const QJsonValue summary = reply.json()["summary"][1];
        QCOMPARE(summary["candidate"], "two");
        QCOMPARE(summary["pairs"], 2);
        QCOMPARE(summary["failed"], 2);
        for (const char* score : {"psnr", "ssim", "flip"}) {
            QCOMPARE(summary[score].toDouble(-1),
                     (failed["metrics"][score].toDouble() + reply.result(3)["metrics"][score].toDouble()) / 2);
        }

        const QStringList lines = here.run("diff truth two --allow 100% --format csv").out.split(u'\n');
        QVERIFY(lines[0].startsWith("reference,candidate,page,c,z,t,passed,psnr,"));
        QVERIFY(lines[1].startsWith("truth/in/side.png,two/in/side.png,1,1,1,1,true,28.13"));
        QVERIFY(here.run("diff truth two").out.simplified().contains("two/top.png Failed 384 48.1308"));
    }

    void whatHasNoPartnerFails() {
        const Workspace here;
        for (const char* name : {"a/both.png", "a/both.pnm", "a/old.png", "b/both.png", "b/new/file.png"}) {
            here.save(name, level(1));
        }
        const Reply reply = here.run("diff a b --format json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.json()["unpaired"], (QJsonArray{"a/both.pnm", "a/old.png", "b/new/file.png"}));
        QCOMPARE(reply.json()["summary"][0]["pairs"], 1);
    }

    void suffixes() {
        const Workspace here;
        for (const char* name : {"hr/08.png", "hr/0801.png", "hr/0802.png"}) {
            here.save(name, level(7));
        }
        for (const char* name : {"lr/08x4.png", "lr/0801x4.png", "lr/0802x4.png"}) {
            here.save(name, flatImage({6, 4, 3}, 7));
        }
        const Reply unpaired = here.run("diff hr lr");
        QCOMPARE(unpaired.status, 2);
        QVERIFY2(unpaired.err.contains("--suffix x4"), qPrintable(unpaired.err));
        QCOMPARE(here.run("diff hr lr --suffix x4").status, 1);
        QCOMPARE(here.run("diff hr lr --suffix x4 --upsample bicubic").status, 0);

        here.save("model/08_out.png", level(7));
        const Reply both = here.run("diff hr lr model --suffix x4 --suffix _out --upsample bicubic --format json");
        QCOMPARE(both.json()["summary"][0]["pairs"], 3);
        QCOMPARE(both.json()["summary"][1]["pairs"], 1);
        QVERIFY2(both.err.contains("1 of 3"), qPrintable(both.err));
    }

    void namesPairHoweverTheirAccentsAreStored() {
        const Workspace here;
        here.save("a/caf\xC3\xA9.png", level(1));
        here.save("b/cafe\xCC\x81.png", level(1));
        QCOMPARE(here.run("diff a b").status, 0);
    }

    void anImageOfAnyFormatOrNameCounts() {
        const Workspace here;
        for (const char* name : {"a/ok.png", "b/ok.png"}) {
            here.save(name, level(1));
        }
        here.write("a/render.psd", "8BPS one");
        QCOMPARE(here.run("diff a b").status, 1);
        here.write("b/render.psd", "8BPS two");
        QCOMPARE(here.run("diff a b").status, 2);
        here.write("b/render.psd", here.read("a/render.psd"));
        QCOMPARE(here.run("diff a b").status, 0);

        here.save("other.png", level(2));
        here.write("a/shot", here.read("a/ok.png"));
        here.write("b/shot", here.read("other.png"));
        QCOMPARE(here.run("diff a b").status, 1);
    }

    void valuesThatAreEqualOnlyOnceRoundedCannotPass() {
        const Workspace here;
        for (const auto& [name, value] : {std::pair("a.tif", 1U << 30), {"b.tif", (1U << 30) + 1}}) {
            QByteArray file("II*\0\x0C\0\0\0", 8);
            QDataStream stream(&file, QIODevice::Append);
            stream.setByteOrder(QDataStream::LittleEndian);
            stream << value << quint16{6};
            for (const auto& [tag, held] : {std::pair(256, 1), {257, 1}, {258, 32}, {262, 1}, {273, 8}, {279, 4}}) {
                stream << static_cast<quint16>(tag) << quint16{4} << 1 << held;
            }
            stream << 0;
            here.write(name, file);
        }
        QCOMPARE(here.run("diff a.tif a.tif").status, 0);
        QCOMPARE(here.run("diff a.tif b.tif").status, 1);
        QCOMPARE(here.run("diff a.tif b.tif --tolerance 100").status, 0);
    }

    void valuesBeyondTheRangeOfFloatsCannotPass() {
        const Workspace here;
        for (const auto& [name, value] : {std::pair("a.npy", 1e300), {"b.npy", 2e300}, {"copy.npy", 1e300}}) {
            const QByteArray header = "{'descr': '>f8', 'fortran_order': False, 'shape': (1, 2), }\n";
            QByteArray file = QByteArray("\x93NUMPY\x01\0", 8) + static_cast<char>(header.size()) + '\0' + header;
            QDataStream(&file, QIODevice::Append) << value << 1.0;
            here.write(name, file);
        }
        for (const QString options : {"", "--tolerance 100", "--allow 0", "--allow 99%"}) {
            const Reply reply = here.run("diff a.npy b.npy --format json " + options);
            QCOMPARE(reply.status, 1);
            QVERIFY2(reply.result()["failures"][0].toString().contains("beyond the range"), qPrintable(reply.out));
        }
        QCOMPARE(here.run("diff a.npy copy.npy --tolerance 100").status, 0);
        QCOMPARE(here.run("diff a.npy b.npy --allow 100%").status, 0);
    }

    void aReportShowsImagesOfDifferentSizes() {
        const Workspace here;
        here.save("a.png", level(1));
        here.save("b.png", flatImage({24, 20, 3}, 1));
        QCOMPARE(here.run("diff a.png b.png --report report.html").status, 1);
        QCOMPARE(here.read("report.html").count(" src=\""), 2);
    }

    void everyPage() {
        const Workspace here;
        saveLevels(here.path("a.tif"), {1, 2, 3, 4}, {.c = 2, .z = 2});
        saveLevels(here.path("b.tif"), {1, 2, 9, 4}, {.c = 2, .z = 2});
        saveLevels(here.path("short.tif"), {1, 2}, {.c = 2});
        const Reply reply = here.run("diff a.tif b.tif --format json");
        QCOMPARE(reply.status, 1);
        for (int page = 1; page <= 4; ++page) {
            QCOMPARE(reply.result(page - 1)["page"], page);
            QCOMPARE(reply.result(page - 1)["passed"], page != 3);
        }
        QCOMPARE(reply.result(2)["z"], 2);
        QCOMPARE(here.run("diff a.tif b.tif --pages 1-2").status, 0);
        QCOMPARE(here.run("diff a.tif b.tif --page 4").status, 0);
        QCOMPARE(here.run("diff a.tif b.tif --page 5").status, 2);
        for (const QString files : {"a.tif short.tif", "short.tif a.tif"}) {
            const Reply uneven = here.run("diff " + files + " --format json");
            QCOMPARE(uneven.status, 1);
            QCOMPARE(uneven.json()["unpaired"], QJsonArray{"a.tif (pages 3-4)"});
            QCOMPARE(here.run("diff " + files + " --page 2").status, 0);
        }
    }

    void everyBand() {
        const Workspace here;
        here.save("a.tif", {.image = imageOf({1, 1, 5}, {1, 2, 3, 4, 5}), .ofBands = true});
        here.save("b.tif", {.image = imageOf({1, 1, 5}, {1, 2, 3, 4, 9}), .ofBands = true});
        const Reply reply = here.run("diff a.tif b.tif --format json");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.result()["metrics"]["min"], -4);
    }

    void aFrameThatIsNotReadCannotPass() {
        const Workspace here;
        here.write("a.pgm", "P5 1 1 255\nAP5 1 1 255\nB");
        here.write("b.pgm", "P5 1 1 255\nAP5 1 1 255\nC");
        QCOMPARE(here.run("diff a.pgm a.pgm").status, 0);
        QCOMPARE(here.run("diff a.pgm b.pgm").status, 1);
        QCOMPARE(here.run("diff a.pgm b.pgm --page 1").status, 0);
    }

    void leavesOutAndReadsPipes() {
        const Workspace here;
        here.save("a.png", imageOf({4, 1}, {1, 2, 3, 4}));
        here.save("b.png", imageOf({4, 1}, {9, 2, 9, 9}));
        here.save("mask.png", imageOf({4, 1}, {1, 1, 1, 0}));
        QCOMPARE(here.run("diff a.png b.png --ignore 0,0,1,1 --ignore 2,0,1,1").status, 1);
        QCOMPARE(here.run("diff a.png b.png --ignore 0,0,1,1 --ignore 2,0,1,1 --mask mask.png").status, 0);
        here.save("erased.png", {flatImage({4, 1}, 255), imageOf({4, 1}, {0, 255, 0, 0})});
        QCOMPARE(here.run("diff a.png b.png --mask erased.png").status, 0);
        QVERIFY(here.run("diff a.png b.png --ignore 9,0,1,1").err.contains("outside"));
        QCOMPARE(here.shell("cat a.png | pixelscope-cli diff /dev/stdin a.png a.png").status, 0);
    }

    void refusals() {
        const Workspace here;
        here.save("in/a.png", level(1));
        here.write("broken/a.png", here.read("in/a.png").chopped(30));
        for (const auto& [arguments, mention] :
             std::initializer_list<std::pair<QString, const char*>>{{"in", "needed"},
                                                                    {"in in/a.png", "folder"},
                                                                    {"in absent", "absent"},
                                                                    {"in broken", "broken/a.png"},
                                                                    {"broken broken", "broken/a.png"},
                                                                    {"in in --allow 101%", "--allow"},
                                                                    {"in in --allow -1", "--allow"},
                                                                    {"in in --ignore 1,2", "--ignore"},
                                                                    {"in in --border 8", "nothing to compare"},
                                                                    {"in in --report in/a.png", "--report"},
                                                                    {"in in --report absent/report.html", "absent"}}) {
            const Reply reply = here.run("diff " + arguments);
            QVERIFY2(reply.status == 2 && reply.err.contains(mention), qPrintable(arguments + ": " + reply.err));
        }
    }

    void theReportPutsFailuresFirstAndKeepsNamesAsText() {
        const Workspace here;
        const Path name = runsUnderWine() ? "z&.png" : "z<img src=x onerror=\"alert(1)\">&.png";
        for (const Path& file : {Path("a/equal.png"), Path("b/equal.png"), "a" / name}) {
            here.save(file, level(1));
        }
        here.save("b" / name, level(9));
        QCOMPARE(here.run("diff a b --flip --report report.html").status, 1);
        const QByteArray html = here.read("report.html");
        const qsizetype failure =
            html.indexOf(runsUnderWine() ? "z&amp;.png" : "z&lt;img src=x onerror=&quot;alert(1)&quot;&gt;&amp;.png");
        QVERIFY(failure > 0 && failure < html.indexOf("equal.png") && !html.contains("<img src=x"));
        QCOMPARE(html.count(" src=\""), 4);
        QCOMPARE(html.count(" src=\"data:image/png;base64,"), 4);
        const qsizetype start = html.indexOf("base64,") + 7;
        here.write("first.png", QByteArray::fromBase64(html.mid(start, html.indexOf('"', start) - start)));
        QCOMPARE(here.samples("first.png"), samplesOf(level(1)));
    }

    void aReportStaysSmallAndARecordCanBeInspected() {
        const Workspace here;
        saveLevels(here.path("a.tif"), std::vector<double>(40, 1), {.z = 40});
        saveLevels(here.path("b.tif"), std::vector<double>(40, 3), {.z = 40});
        const DiffJob job({here.path("a.tif"), {here.path("b.tif")}});
        DiffReport report(job, 1);
        Device device;
        std::vector<DiffRecord> records;
        job.run(
            device, [&](const DiffRecord& record) { report.add(records.emplace_back(record)); }, {},
            report.illustrator());
        QCOMPARE(report.html().count("<section>"), 40);
        QVERIFY(report.html().contains("<img"));
        QCOMPARE_GE(report.html().count("No pictures"), 40 - workerCount());

        QVERIFY(!records.back().diff.images);
        QCOMPARE(job.inspect(device, records.back(), {.difference = true}).images->difference->sample(5, 5, 0), 2);
        saveLevels(here.path("b.tif"), std::vector<double>(40, 4), {.z = 40});
        QVERIFY(inputErrorOf([&] { job.inspect(device, records.back(), {}); }).contains("changed"));
    }

    void differentWhitesAndArchivesAreNamed() {
        const Workspace here;
        here.write("ten-bits.pgm", "P2 1 1 1023 1023\n");
        here.write("sixteen-bits.pgm", "P2 1 1 65535 65535\n");
        QVERIFY(here.run("diff ten-bits.pgm sixteen-bits.pgm").err.contains("White is 1023 in one image and 65535"));
        QCOMPARE(here.run("diff ten-bits.pgm sixteen-bits.pgm --normalise").status, 0);
        here.write("arrays.npz", "PK\x03\x04 and so on");
        QVERIFY(here.run("diff ten-bits.pgm arrays.npz").err.contains("ZIP"));
    }
};

PIXELSCOPE_SUITE(DiffCommandTest)

} // namespace pixelscope::test

#include "diff_test.moc"
