#include "tests/support/devices.h"
#include "tests/window/bench.h"
#include "ui/widgets/code_field.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSlider>
#include <QTextBlock>

namespace pixelscope::test {

constexpr auto gainText = "// @param gain 2 0 4\nfloat4 pixel(int x, int y) {\n    return gain * input(0, x, y);\n}\n";

/// No GPU, which a faulty kernel must not reach. The native engine is then the device in use.
DeviceList processorDevices(const Progress& /*progress*/) {
    DeviceList list = builtInDevices();
    std::ranges::copy_if(openClDevices(), std::inserter(list.devices, list.devices.begin()),
                         [](const DeviceInfo& device) { return device.type == DeviceType::Cpu; });
    return list;
}

class KernelBench : public Bench {
public:
    explicit KernelBench(Settings settings = Settings::Fresh) : Bench(processorDevices, settings) {
        open("in/a.png", {flatImage({3, 2}, 10)});
        choose("images/operation", "Kernel");
    }

    QPlainTextEdit* editor() { return find<QPlainTextEdit>("kernel/editor"); }
    CodeField* field() { return find<CodeField>("images/kernel/kernel"); }
    double shown() { return library().current()->image().sample(0, 0, 0); }

    /// False if the field does not report an edit.
    bool awaitEdit(const std::function<void()>& step) {
        QSignalSpy edited(field(), &CodeField::edited);
        step();
        const bool came = !edited.isEmpty() || edited.wait();
        settle();
        return came;
    }
    bool enter(const QString& text) {
        return awaitEdit([&] {
            editor()->selectAll();
            editor()->insertPlainText(text);
        });
    }
    void pick(const QString& entry) {
        Q_EMIT field()->menu()->aboutToShow();
        const QList<QAction*> actions = field()->menu()->actions();
        (*std::ranges::find_if(actions, [&](QAction* one) { return one->text().startsWith(entry); }))->trigger();
        settle();
    }
    QList<int> markedLines() {
        QList<int> lines;
        for (const QTextEdit::ExtraSelection& mark : editor()->extraSelections()) {
            lines << mark.cursor.blockNumber() + 1;
        }
        return lines;
    }
    QString finding() {
        const auto* list = find<QListWidget>("kernel/findings");
        return list->isVisible() ? list->item(0)->text() : QString();
    }
};

class KernelWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typingRebuildsAndAnErrorKeepsTheLastResult() {
        KernelBench bench;
        QVERIFY(bench.editor()->isVisible());
        QCOMPARE(bench.library().rowCount(), 1);
        QVERIFY(bench.enter(gainText));
        QCOMPARE(bench.shown(), 20);
        bench.find<QSlider>("images/kernel/set/gain")->setValue(350);
        bench.settle();
        QCOMPARE(bench.shown(), 35);

        QVERIFY(bench.enter(QString(gainText).replace("gain *", "gian *")));
        QCOMPARE(bench.markedLines(), QList{3});
        QVERIFY(bench.finding().startsWith("Line 3: ") && bench.finding().contains("gian"));
        QVERIFY(bench.find<QWidget>("banner")->isHidden());
        QCOMPARE(bench.shown(), 35);
        QVERIFY(bench.enter(QString(gainText).replace("2 0 4", "2 0")));
        QCOMPARE(bench.markedLines(), QList{1});
        QVERIFY(bench.enter(QString(gainText).replace("gain *", "*(volatile global float*)8 *")));
        QVERIFY(bench.finding().contains("crashed"));

        QVERIFY(bench.enter(QString(gainText).replace("gain *", "1 + gain *")));
        QCOMPARE(bench.shown(), 36);
        QVERIFY(bench.markedLines().isEmpty() && bench.finding().isEmpty());
        QCOMPARE(bench.library().rowCount(), 2);
    }

    void aFileIsFollowedUntilItWouldCostText() {
        KernelBench bench;
        QVERIFY(bench.enter(gainText));
        bench.editor()->setFocus();
        bench.press(QKeySequence::Save);
        bench.answerDialog("own.cl");
        QCOMPARE(bench.contents("own.cl"), gainText);
        QCOMPARE(bench.field()->text(), "own.cl");
        // Each save replaces the file.
        for (const int gain : {3, 4}) {
            const QByteArray text = QByteArray(gainText).replace("gain 2", "gain " + QByteArray::number(gain));
            QVERIFY(bench.awaitEdit([&] { saveBytes(text, bench.path("own.cl")); }));
            QCOMPARE(bench.editor()->toPlainText(), text);
            QCOMPARE(bench.shown(), 10 * gain);
        }
        QVERIFY(bench.enter(gainText));
        saveBytes("theirs", bench.path("own.cl"));
        QVERIFY(QTest::qWaitFor([&] { return bench.text("kernel/status").startsWith("Another program"); }));
        QCOMPARE(bench.editor()->toPlainText(), gainText);
        bench.click("Save the kernel");
        bench.answerDialog("mine.cl");
        QCOMPARE(bench.contents("own.cl"), "theirs");
        QCOMPARE(bench.contents("mine.cl"), gainText);
        QVERIFY(QSettings().value("kernel/drafts").toStringList().isEmpty());
    }

    void anOpenedFileRunsAndKeepsWhatIsNotUtf8() {
        KernelBench bench;
        const QByteArray latin = QByteArray(gainText) + "// gr\xFCn\n";
        saveBytes(latin, bench.path("own.cl"));
        bench.click("Open a kernel");
        bench.answerDialog("own.cl");
        QCOMPARE(bench.shown(), 20);
        bench.click("Save the kernel");
        bench.answerDialog("copy.cl");
        QCOMPARE(bench.contents("own.cl"), latin);
    }

    void unsavedTextOutlivesAnExampleAndTheProgram() {
        {
            KernelBench bench;
            QVERIFY(bench.enter("// first"));
            bench.pick("blend.cl");
            QVERIFY(bench.find<QWidget>("images/kernel/image2")->isVisible());
            QVERIFY(!bench.find<QWidget>("images/kernel/image3")->isVisible());
            bench.editor()->setPlainText(gainText);
        }
        KernelBench bench(Bench::Settings::Kept);
        QCOMPARE(bench.editor()->toPlainText(), gainText);
        QCOMPARE(bench.library().rowCount(), 1);
        bench.pick("edges.cl *");
        QCOMPARE(bench.editor()->toPlainText(), "// first");
    }

    void storedDraftsStillOpen() {
        const QSettings stored(PIXELSCOPE_SOURCE_DIR "/tests/stored/kernel-drafts-1.conf", QSettings::IniFormat);
        QSettings().setValue("kernel/drafts", stored.value("kernel/drafts"));
        const CodeField field;
        QCOMPARE(field.code(), (KernelCode{"own.cl", "float4 pixel(int x, int y) { return 42; }"}));
        QVERIFY(field.isUnsaved());
    }

    void oclgrindMarksItsLines() {
        KernelBench bench;
        PIXELSCOPE_NEEDS(bench.find<QWidget>("kernel/check")->isEnabled(), "Oclgrind is not installed");
        bench.pick("mirror.cl");
        bench.click("kernel/check");
        QVERIFY(bench.text("kernel/status").contains("no race"));
        bench.editor()->setPlainText("kernel void filter(global const SAMPLE* in, global SAMPLE* out) {\n"
                                     "    out[0] = get_global_id(0);\n}");
        QVERIFY(bench.awaitEdit([] {}));
        bench.click("kernel/check");
        QCOMPARE(bench.markedLines(), QList{2});
        QVERIFY(bench.finding().contains("race"));
    }

    void aRecipeAsksBeforeItsKernelRuns() {
        KernelBench bench;
        QVERIFY(bench.enter(gainText));
        bench.trigger("Save the Steps as a Recipe");
        bench.answerDialog("steps.json");
        bench.press(Qt::Key_F3);
        bench.choose("batch/operation", "Recipe");
        bench.type("batch/fine", displayText(bench.path("in")));
        bench.type("batch/recipe/output", displayText(bench.path("out")));
        for (const QString answer : {"Cancel", "Allow"}) {
            bench.click("Open a Recipe…");
            bench.answerDialog("steps.json");
            QVERIFY(Bench::answerQuestion(answer).contains("your rights"));
            bench.click("batch/run");
            QCOMPARE(exists(bench.path("out/a.png")), answer == "Allow");
        }
        QCOMPARE(ImageFile(bench.path("out/a.png")).read().image.sample(0, 0, 0), 20);
    }
};

PIXELSCOPE_SUITE(KernelWindowTest)

} // namespace pixelscope::test

#include "kernel_test.moc"
