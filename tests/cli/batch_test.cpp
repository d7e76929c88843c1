#include "core/support/parallel.h"
#include "tests/cli/workspace.h"

#include <QThread>

#include <numeric>

namespace pixelscope::test {

class BatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBadFileIsARowAndStopsNothing() {
        const Workspace here;
        here.save("in/=1+1.png", flatImage({2, 2}, 3));
        here.save(runsUnderWine() ? "in/z, last.TIF" : "in/z, \"last\".TIF", flatImage({2, 2}, 4));
        here.shell("echo words > in/bad.png; echo words > in/notes.txt; echo words > in/._hidden.png; mkdir empty");
        const Reply reply = here.run("histogram in empty --format json");
        QCOMPARE(reply.status, 2);
        QCOMPARE(reply.json()["results"].toArray().size(), 4);
        QVERIFY(reply.result(1)["error"].toString().contains("bad.png"));
        QCOMPARE(reply.result(2)["channels"][0]["max"], 4);
        QVERIFY(reply.result(3)["error"].toString().contains("no images"));

        const QStringList lines =
            here.shell("cd in; pixelscope-cli histogram *.png *.TIF --statistics --format csv").out.split(u'\n');
        QVERIFY2(lines[1].startsWith("'=1+1.png,1,2,2,u8,255,"), qPrintable(lines[1]));
        QVERIFY2(lines[3].startsWith(runsUnderWine() ? "\"z, last.TIF\"," : "\"z, \"\"last\"\".TIF\","),
                 qPrintable(lines[3]));
    }

    void namesTheImagesThatAFolderLeavesOut() {
        const Workspace here;
        here.save("in/a.png", flatImage({4, 4}, 3));
        for (const char* name : {"in/b.fits.gz", "in/c.NPZ", "in/d.psd", "in/.e.psd", "in/a.json", "in/a.txt",
                                 "in/a.txt.gz", "in/a.xmp", "only/f.czi"}) {
            here.write(name, "words");
        }
        for (const QString command : {"histogram", "subtract", "info"}) {
            const Reply reply = here.run(command + " in");
            QCOMPARE(reply.status, 0);
            QVERIFY2(reply.err.count("no format that is read") == 1, qPrintable(reply.err));
            QVERIFY2(reply.err.contains(": b.fits.gz, c.NPZ, d.psd") && !reply.err.contains("d.psd,"),
                     qPrintable(reply.err));
        }
        const Reply none = here.run("subtract only");
        QCOMPARE(none.status, 2);
        QVERIFY2(none.err.contains("no images") && none.err.contains("f.czi"), qPrintable(none.err));
    }

    void pairsFoldersByName() {
        const Workspace here;
        for (const char* name : {"fine/a.png", "fine/b.1.tif", "fine/lonely.png"}) {
            here.save(name, flatImage({4, 4}, 9));
        }
        for (const char* name : {"coarse/a.pgm", "coarse/b.1.png", "coarse/extra.png"}) {
            here.save(name, flatImage({2, 2}, 7));
        }
        const Reply reply = here.run("subtract fine coarse -o out --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.json()["unpaired"], (QJsonArray{"fine/lonely.png", "coarse/extra.png"}));
        QCOMPARE(here.shell("ls -A out").out, "a.png\nb.1.tif\n");
        QCOMPARE(here.samples("out/a.png")[0], 2);
        QCOMPARE(here.run("subtract fine coarse --fail-above 2").status, 1);
        QCOMPARE(here.run("subtract fine coarse --format csv").out.count("no partner"), 2);
        here.run("subtract fine/a.png -o new/");
        QCOMPARE(here.shell("ls new").out, "a.png\n");

        QVERIFY(here.run("subtract fine coarse -o out --mode offset").err.contains("was kept"));
        QCOMPARE(here.samples("out/a.png")[0], 2);
        here.run("subtract fine coarse -o out --mode offset --overwrite");
        QCOMPARE(here.samples("out/a.png")[0], 130);

        QCOMPARE(here.run("subtract fine coarse -o fine --overwrite").status, 2);
        QCOMPARE(here.samples("fine/a.png")[0], 9);
    }

    void subtractsOneFileFromAFolder() {
        const Workspace here;
        here.save("frames/a.png", flatImage({2, 2}, 1));
        here.save("frames/a.pgm", flatImage({2, 2}, 8));
        here.save("dark.png", flatImage({2, 2}, 3));
        const Reply reply = here.run("subtract frames dark.png --mode signed -o out --fail-above 2 --format csv");
        QCOMPARE(reply.status, 1);
        QCOMPARE(here.samples("out/a.png.tif")[0], -2);
        QCOMPARE(here.samples("out/a.pgm.tif")[0], 5);
        const QStringList lines = reply.out.split(u'\n');
        const QStringList columns = lines[0].split(u',');
        QCOMPARE(lines[1].split(u',')[columns.indexOf("passed")], "false");
        QCOMPARE(lines[2].split(u',')[columns.indexOf("mean")], "-2");
        QCOMPARE(lines[2].split(u',')[columns.indexOf("mode")], "signed");
    }

    void deliversInOrderUntilCancelled() {
        std::vector<std::size_t> delivered;
        const FileWork work = [&](std::size_t index, const Progress& progress) -> std::function<void()> {
            QThread::usleep(index * 7919 % 300);
            progress.reach(0);
            return [&delivered, index] { delivered.push_back(index); };
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runInOrder(200, 4, work, Progress([](double done) { return done < 0.5; })));
        std::vector<std::size_t> expected(delivered.size());
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(delivered, expected);
        QVERIFY(delivered.size() >= 100 && delivered.size() <= 104);
    }
};

PIXELSCOPE_SUITE(BatchTest)

} // namespace pixelscope::test

#include "batch_test.moc"
