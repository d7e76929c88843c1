#include "core/devices/kernel_process.h"
#include "core/operations/kernel/operation.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

namespace pixelscope::test {
namespace {

QString filterOf(const QString& body) {
    return "kernel void filter(global const SAMPLE* in, global SAMPLE* out) {\n"
           "size_t at = get_global_id(1) * WIDTH + get_global_id(0);\n" +
           body + "\n}\n";
}

Request requestOf(const QString& text, const PerInput<Picture>& inputs, const NamedNumbers& values = {}) {
    return {inputs, {{"kernel", KernelCode{"own.cl", text}}, {"set", values}}};
}

Request exampleOn(const QString& name, const PerInput<Picture>& inputs, const NamedNumbers& values = {}) {
    const std::vector<KernelCode> examples = kernelExamples();
    return requestOf(std::ranges::find(examples, name, &KernelCode::name)->text, inputs, values);
}

} // namespace

class KernelTest : public QObject {
    Q_OBJECT

    Operation operation_ = kernelOperation();
    std::optional<Device> device_;
    Picture small_{imageOf({3, 2}, {1, 2, 3, 4, 5, 6})};

    Result run(const Request& request, const Progress& progress = {}) {
        return operation_.run(*device_, request, progress);
    }
    std::vector<double> samples(const Request& request) { return samplesOf(run(request).picture->image); }
    QString errorOf(const QString& text, const NamedNumbers& values = {}) {
        return inputErrorOf([&] { run(requestOf(text, {small_}, values)); });
    }
    QString faultOf(const Request& request) {
        try {
            run(request);
        } catch (const KernelFault& fault) {
            return fault.message().english();
        }
        return {};
    }
    bool stillWorks() { return samples(exampleOn("mirror.cl", {small_})) == std::vector<double>{3, 2, 1, 6, 5, 4}; }

private Q_SLOTS:
    /// Endless and wild kernels must never reach a real GPU.
    void initTestCase() {
        const std::vector<DeviceInfo> devices = openClDevices();
        const auto cpu = std::ranges::find(devices, DeviceType::Cpu, &DeviceInfo::type);
        PIXELSCOPE_NEEDS(cpu != devices.end(), "there is no OpenCL device on the processor");
        device_.emplace(*cpu);
    }
    void cleanupTestCase() { device_.reset(); }

    void resultsAreRoundedToEvenAndClipped() {
        const Request request =
            requestOf("float4 pixel(int x, int y) { return input(1, x, y); }",
                      {Picture{flatImage({8, 1, 1, SampleType::U16, 4095}, 0)},
                       Picture{imageOf({7, 1, 1, SampleType::F32}, {0.5, 1.5, 2.5, 2.51, -3, NAN, 5e9})}});
        QCOMPARE(samples(request), (std::vector<double>{0, 2, 2, 3, 0, 0, 4095, 4095}));
    }

    void greyIsRepeatedAndAlphaComesLast() {
        const Picture colours{imageOf({1, 1, 3}, {10, 20, 30}), imageOf({1, 1}, {40})};
        const Result result = run(requestOf("float4 pixel(int x, int y) { return input(0, x, y).wzyx + "
                                            "input(1, -5, 9) - (float4)(0, 0, 0, MAX_VALUE); }",
                                            {colours, small_}));
        QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{44, 34, 24}));
        QCOMPARE(samplesOf(*result.picture->alpha), std::vector<double>{10});
        QVERIFY(result.notices.isEmpty());
    }

    void anyFunctionMayUseInputsAndValues() {
        const QString text = "// @param gain 1 0 4  and words\r\n"
                             "#define TWICE(a) (2 * shifted(a, 0))\n"
                             "typedef struct { float gain; } Own;\n"
                             "float4 shifted(int x, int y);\n"
                             "static inline float factor(void) { return gain; /* } factor( */ }\n"
                             "float less(float gain) { Own own = {gain}; return own.gain - 1; }\n"
                             "float4 pixel(int x, int y) { return factor() * TWICE(x) + less(y + 1); }\n"
                             "float4 shifted(int x, int y) { return input(0, x + 1, y); }";
        QCOMPARE(samples(requestOf(text, {small_})), (std::vector<double>{4, 6, 6, 5, 7, 7}));
        QCOMPARE(samples(requestOf(text, {small_}, {{"gain", 3}})), (std::vector<double>{12, 18, 18, 13, 19, 19}));
        const UserKernel kernel({"own.cl", text});
        QCOMPARE(kernel.program({small_}, {{"gain", 1}}, UserKernel::ValuesAs::Arguments),
                 kernel.program({small_}, {{"gain", 3}}, UserKernel::ValuesAs::Arguments));
    }

    void aValueServesWhereAConstantMust() {
        const QString text = "// @param n 2 1 4\nconstant float twice = 2 * n;\n" +
                             filterOf("char list[(int)n]; out[at] = sizeof list + twice;");
        QCOMPARE(samples(requestOf(text, {small_}, {{"n", 3}})), std::vector<double>(6, 9));
    }

    void theTiledBlurIsAMeanOnARoundedUpGrid() {
        std::mt19937 random(1);
        const Image image = noiseImage({19, 11, 3, SampleType::U16}, random);
        for (const int radius : {0, 1, 4}) {
            const Result result = run(exampleOn("tiled-blur.cl", {Picture{image}}, {{"radius", radius}}));
            QVERIFY(result.notices.isEmpty());
            for (int trial = 0; trial < 200; ++trial) {
                const int x = between(random, 0, 18);
                const int y = between(random, 0, 10);
                const int side = 2 * radius + 1;
                double sum = 0;
                for (int near = 0; near < side * side; ++near) {
                    sum += image.sample(std::clamp(x + near % side - radius, 0, 18),
                                        std::clamp(y + near / side - radius, 0, 10), trial % 3);
                }
                QVERIFY(std::abs(result.picture->image.sample(x, y, trial % 3) - sum / (side * side)) < 0.51);
            }
        }
    }

    void errorsNameTheUsersLines() {
        const QString errors = errorOf("// @param gain 1 0 4\n\nfloat4 pixel(int x, int y) {\n"
                                       "    int a = first;\n    return gain * second;\n}\n");
        QVERIFY2(errors.contains(QRegularExpression(R"(\Aown\.cl:4: .*first.*\nown\.cl:5: .*second.*\z)")),
                 qPrintable(errors));
        QVERIFY(errorOf("float4 pixel(int x, int y) {\nreturn 0;").startsWith("own.cl:2: "));
        QVERIFY(errorOf("// float4 pixel(int x, int y)").startsWith("own.cl:1: The file must define"));
        QVERIFY(
            errorOf("\nkernel void filter(global SAMPLE* out, int width) {}").startsWith("own.cl:2: “filter” takes"));
        for (const QString line : {"a 1 0", "a x 0 1", "2a 1 0 1", "a 2 0 1", "a nan 0 1", "b 1 0 1"}) {
            QVERIFY(errorOf("// @param b 1 0 1\n// @param " + line + u'\n' + filterOf({})).startsWith("own.cl:2: "));
        }
        QVERIFY(errorOf(filterOf({}), {{"gain", 1}}).contains("@param gain"));
        QVERIFY(errorOf("// @param gain 1 0 4\n" + filterOf({}), {{"gain", 5}}).contains("0 to 4"));
        QVERIFY(errorOf("float4 pixel(int x, int y) { return input(2, x, y); }").contains("takes: 3"));
    }

    void whatWouldBeWrongInSilenceIsRefusedOrTold() {
        QVERIFY(errorOf("// @param mode 1 0 2\n#if mode == 1\n#endif\n" + filterOf({})).startsWith("own.cl:2: #if"));
        QVERIFY(errorOf("float4 pixel(int x, int y) {\nif (x < 1) return 0;\n}").startsWith("own.cl:3: "));
        QVERIFY(errorOf("float pixel(int x, int y) { return 0; }").contains("float4"));
        QVERIFY(errorOf(filterOf({}).replace("const SAMPLE", "const float")).contains("u8, not float"));
        const Result absent =
            run(requestOf("#define AT(n) input(n, x, y)\nfloat4 pixel(int x, int y) { return AT(1); }", {small_}));
        QVERIFY(absent.notices.value(0).english().contains("above 0 reads as 0"));
    }

    void commentsAndSwitchedOffCodeAreReadAsPeopleMeanThem() {
        const QString text = "/// @param gain 2.0f 0 4\n/* @param lift 1 0 4 */\n#if 0\n" + filterOf({}) +
                             "#endif\n/// @param x the column\n"
                             "float4 pixel(int x, int y) { return gain * input(0, x, y) + lift; }";
        QCOMPARE(samples(requestOf(text, {small_})), (std::vector<double>{3, 5, 7, 9, 11, 13}));
    }

    void unwrittenPixelsAreNotTakenForZeros() {
        const Result result = run(requestOf(filterOf("if (at != 2 && at != 4) out[at] = at % 2 * 255;"), {small_}));
        QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{0, 255, 0, 255, 0, 255}));
        QCOMPARE(result.figures->json(), (QJsonObject{{"unwritten", 2}, {"unstable", 0}}));
        QVERIFY(
            result.notices.front().english().contains("2 of 6 pixels unwritten, wholly or in part, the first at 2,0"));
    }

    void resultsThatChangeAreReported() {
        const Result result = run(requestOf(filterOf("out[at] = at == 5 ? out[at] + 7 : 200;"),
                                            {Picture{flatImage({3, 2, 1, SampleType::U8, 100}, 0)}}));
        QCOMPARE(result.figures->json(), (QJsonObject{{"unwritten", 0}, {"unstable", 1}}));
        QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{100, 100, 100, 100, 100, 7}));
        QCOMPARE(result.notices.size(), 2);
    }

    void theRunAfterAFaultWorks_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        QTest::newRow("wild") << filterOf("out[(size_t)1 << 46] = 1;") << "The kernel crashed";
        QTest::newRow("after") << filterOf("out[at + 1] = 0;") << "past the end";
        QTest::newRow("before") << filterOf("out[(long)at - 1] = 255;") << "before the start";
        QTest::newRow("compiler") << "#pragma clang __debug crash\n" + filterOf({}) << "The compiler";
    }

    void theRunAfterAFaultWorks() {
        QFETCH(const QString, text);
        QFETCH(const QString, words);
        const QString fault = faultOf(requestOf(text, {small_}));
        QVERIFY2(fault.startsWith("own.cl: ") && fault.contains(words), qPrintable(fault));
        QVERIFY(stillWorks());
    }

    void anEndlessKernelIsStoppedOrCancelled() {
        Request endless = requestOf(filterOf("for (volatile int never = 0; !never;) {}"), {small_});
        endless.arguments.set("timeout", 0.2);
        QVERIFY(faultOf(endless).contains("stopped after 0.2 s"));
        endless.arguments.set("timeout", 1e6);
        const Stopwatch waited;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 run(endless, Progress([&](double) { return waited.elapsed().count() < 500; })));
        QVERIFY(stillWorks());
    }

    void aKernelThatWritesToItsInputSpoilsNoOther() {
        for (int round = 0; round < 2; ++round) {
            const Result result = run(requestOf(filterOf("out[at] = ++((global SAMPLE*)in)[at];"), {small_}));
            QCOMPARE(samplesOf(result.picture->image), (std::vector<double>{2, 3, 4, 5, 6, 7}));
            QVERIFY(result.notices.value(0).english().contains("writes to its input"));
        }
        run(requestOf(filterOf("out[at] = ((global SAMPLE*)in)[at] = 99;"), {small_}));
        QVERIFY(stillWorks());
    }

    void oclgrindFindsFaultsByLine() {
        PIXELSCOPE_NEEDS(hasOclgrind(), "Oclgrind is not installed");
        const Picture image{flatImage({9, 9}, 1)};
        QCOMPARE(english(checkInOclgrind(requestOf(filterOf("SAMPLE own = in[at + 1];\nout[at + 1] = own;"), {image}))),
                 (QStringList{"own.cl:3: It reads outside its memory.",
                              "own.cl:4: It writes outside its memory, or to an input."}));
        QVERIFY(english(checkInOclgrind(requestOf(filterOf("out[0] = at;"), {image})))
                    .value(0)
                    .startsWith("own.cl:3: A race"));
        const QString noBarrier = "local SAMPLE all[81]; all[at] = in[at]; out[at] = all[80 - at];";
        QVERIFY(
            english(checkInOclgrind(requestOf(filterOf(noBarrier), {image}))).join(u' ').contains("without a barrier"));
        QVERIFY(
            inputErrorOf([&] { checkInOclgrind(requestOf(filterOf("unknown;"), {image})); }).startsWith("own.cl:3: "));
    }

    void theExamplesHaveNoFault() const {
        PIXELSCOPE_NEEDS(hasOclgrind(), "Oclgrind is not installed");
        const Picture image{flatImage({9, 3, 3}, 1), flatImage({9, 3}, 1)};
        for (const KernelCode& example : kernelExamples()) {
            Request request = requestOf(example.text, {});
            request.inputs.assign(operation_.inputsUsed(request.arguments), image);
            QCOMPARE(english(checkInOclgrind(request)), QStringList());
        }
    }
};

PIXELSCOPE_SUITE(KernelTest)

} // namespace pixelscope::test

#include "kernel_test.moc"
