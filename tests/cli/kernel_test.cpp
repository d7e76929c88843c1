#include "core/jobs/request.h"
#include "tests/cli/workspace.h"

#include <QCryptographicHash>

namespace pixelscope::test {

class KernelCommandTest : public QObject {
    Q_OBJECT

    Workspace work_;

private Q_SLOTS:
    void initTestCase() {
        work_.save("in/a.png", imageOf({2, 1}, {1, 2}));
        work_.save("b.png", imageOf({2, 1}, {10, 20}));
        work_.write("gain.cl", "// @param gain 1 0 4\n// @param lift 0 -9 9\n"
                               "float4 pixel(int x, int y) { return gain * input(0, x, y) + lift; }\n");
        work_.write("bad.cl", "\nfloat4 pixel(int x, int y) { return unknown; }\n");
        work_.write("endless.cl", "float4 pixel(int x, int y) { for (volatile int no = 0; !no;) {} return 0; }\n");
    }

    void valuesStacksAndFolders() {
        const Reply reply = work_.run("kernel gain.cl b.png -o o.png --set gain=2 --set lift=-3 --format json");
        QCOMPARE(reply.status, 0);
        QCOMPARE(work_.samples("o.png"), (std::vector<double>{17, 37}));
        QCOMPARE(reply.result()["set"], (QJsonObject{{"gain", 2}, {"lift", -3}}));
        QCOMPARE(reply.columns("kernel,file,unwritten,unstable"), "gain.cl,b.png,0,0");

        work_.save("stacks/s.tif", {2, 1}, {{.z = 3}}, {1, 2, 3});
        QCOMPARE(work_.run("kernel gain.cl stacks -o made --pages all --set gain=4").status, 0);
        QCOMPARE(work_.firstSamples("made/s.tif"), (std::vector<double>{4, 8, 12}));
    }

    void exitCodes() {
        const Reply bad = work_.run("kernel bad.cl b.png -o none.png");
        QCOMPARE(bad.status, 2);
        QVERIFY2(bad.err.contains("bad.cl:2: "), qPrintable(bad.err));
        const Reply endless = work_.run("kernel endless.cl b.png -o none.png --timeout 0.2 --device cpu");
        QCOMPARE(endless.status, 3);
        QVERIFY(endless.err.contains("stopped after 0.2 s"));
        QCOMPARE(work_.run("kernel gain.cl b.png -o none.png --device native").status, 3);
        for (const QString arguments :
             {"gain.cl b.png --set gain", "gain.cl b.png --set other=1", "b.png gain.cl", "gain.cl"}) {
            QCOMPARE(work_.run("kernel -o none.png " + arguments).status, 2);
        }
        QVERIFY(!exists(work_.path("none.png")));
    }

    void aRecipeRunsKernelsOnlyWithTheFlag() {
        work_.write("r.json", contentOf(Path(PIXELSCOPE_SOURCE_DIR) / "tests/stored/recipe-kernel-1.json"));
        const Reply refused = work_.run("run r.json in/a.png -o r.png");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("--allow-kernels") && !exists(work_.path("r.png")));
        QCOMPARE(work_.run("run r.json in/a.png -o r.png --allow-kernels").status, 0);
        QCOMPARE(work_.samples("r.png"), (std::vector<double>{13, 26}));
    }

    void aCopiedCommandRunsTheCodeThatWasRun() {
        work_.write("own.cl", work_.read("gain.cl"));
        const Operation kernel = *findOperation("kernel");
        const BatchRequest request{
            .operation = kernel,
            .inputs = {"b.png"},
            .arguments = {{"kernel", kernel.parameters[0].parse(displayText(work_.path("own.cl")))},
                          {"set", NamedNumbers{{"gain", 2}, {"lift", 1}}}},
            .output = "c.png"};
        for (const QString start : {"pixelscope-cli kernel /", "printf "}) {
            const QString command = commandLineFor(request, "cpu");
            QVERIFY2(command.startsWith(start), qPrintable(command));
            QCOMPARE(work_.shell("rm -f c.png; " + command).status, 0);
            QCOMPARE(work_.samples("c.png"), (std::vector<double>{21, 41}));
            work_.write("own.cl", "changed since");
        }
    }

    void devicesAreComparedWithTheFirstOpenClDevice() {
        const Reply reply = work_.run("compare-devices b.png --kernel gain.cl --set gain=2 --runs 1 --format json");
        QCOMPARE(reply.status, 0);
        const QJsonValue first = QJsonValue(reply.json().object())["runs"][0];
        QCOMPARE(first["operation"], "kernel");
        QVERIFY(first["device"].toString().contains(u':'));
        // The samples 20 and 40.
        QCOMPARE(first["checksum"], QString(QCryptographicHash::hash("\x14\x28", QCryptographicHash::Md5).toHex()));
        work_.write("lazy.cl", "kernel void filter(global const SAMPLE* in, global SAMPLE* out) {}");
        QVERIFY(work_.run("compare-devices b.png --kernel lazy.cl --runs 1").out.contains("2 of 2 pixels unwritten"));
        const Reply bad = work_.run("compare-devices b.png --kernel bad.cl");
        QCOMPARE(bad.status, 2);
        QVERIFY(bad.err.contains("bad.cl:2: "));
        QCOMPARE(work_.run("compare-devices b.png --kernel endless.cl --timeout 0.2 --device cpu").status, 3);
        QCOMPARE(work_.run("compare-devices b.png --kernel gain.cl --no-opencl").status, 3);
        QCOMPARE(work_.run("compare-devices b.png --set gain=2").status, 2);
        QCOMPARE(work_.run("compare-devices b.png --kernel gain.cl --operation histogram").status, 2);
    }
};

PIXELSCOPE_SUITE(KernelCommandTest)

} // namespace pixelscope::test

#include "kernel_test.moc"
