#include "core/image/pixel_memory.h"
#include "tests/support/folder.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"
#include "tests/system/child.h"

#include <QLockFile>
#include <QProcess>

#include <list>
#include <thread>

namespace pixelscope::test {

class ProcessTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ChildProcess> child_;

    /// The system's own lock on the file lasts exactly as long as the process that took it.
    static bool isLocked(const Path& file) {
        QLockFile lock(displayText(file));
        lock.setStaleLockTime(1);
        return !lock.tryLock(20);
    }

private Q_SLOTS:
    void init() { child_ = startProcess({pathFromText(childProgram())}); }
    void cleanup() { child_.reset(); }

    void messagesOfAnySizeArriveWhole() {
        std::mt19937 random(1);
        for (int round = 0; round < 60; ++round) {
            QByteArray message(between(random, 0, 1 << (round % 22)), '\0');
            std::ranges::generate(message, [&] { return static_cast<char>(random() | 0x80); });
            QCOMPARE(ask(*child_, message), message);
        }
    }

    void aMessageOutlivesTheThreadThatSentIt() {
        const QByteArray message(3 << 20, 'x');
        std::thread([&] { child_->socket().send(message, {}); }).join();
        std::optional<QByteArray> answer;
        while (!answer && !child_->end()) {
            answer = child_->socket().receive(std::chrono::seconds(1));
        }
        QCOMPARE(answer, message);
    }

    void threadsComeAndGo() {
        for (int round = 0; round < 200; ++round) {
            const QByteArray message = QByteArray::number(round);
            std::optional<QByteArray> answer;
            std::thread([&] {
                child_->socket().send(message, {});
                answer = child_->socket().receive(std::chrono::seconds(20));
            }).join();
            QCOMPARE(answer, message);
        }
    }

    void memoryIsSharedInPlace() {
        std::list<PixelMemory> memories;
        std::vector<SystemHandle> handles;
        QByteArray message = "invert";
        // More handles than Linux passes at once.
        for (std::size_t size = 1; memories.size() < 300; size = memories.size() == 1 ? 5'000'001 : memories.size()) {
            PixelMemory& memory = memories.emplace_back(size);
            std::byte* const start = memory.data();
            start[size - 1] = std::byte{0x0F};
            handles.push_back(memory.share());
            QVERIFY(memory.data() == start);
            message += ' ' + QByteArray::number(qulonglong{size});
        }
        QCOMPARE(ask(*child_, message, handles), message);
        for (const PixelMemory& memory : memories) {
            QCOMPARE(std::to_integer<int>(memory.data()[memory.size() - 1]), 0xF0);
            QVERIFY(std::ranges::all_of(std::span(memory.data(), memory.size() - 1),
                                        [](std::byte byte) { return byte == std::byte{0xFF}; }));
        }
    }

    void writingToAnInputIsACrash() {
        PixelMemory memory(10);
        QVERIFY(!ask(*child_, "scribble 10", {memory.share()}));
        const ProcessEnd end = child_->end().value_or(ProcessEnd());
        QVERIFY(end.signalled && !isInterruption(end.number));
        QCOMPARE(signalName(end.number), onWindows ? "ACCESS_VIOLATION" : "SIGSEGV");
        QCOMPARE(std::to_integer<int>(*memory.data()), 0);
    }

    void anExitIsNoCrash() {
        for (const int status : {0, 3, -1}) {
            init();
            QVERIFY(!ask(*child_, "exit " + QByteArray::number(status)));
            const ProcessEnd end = child_->end().value_or(ProcessEnd{true});
            QVERIFY(!end.signalled);
            QCOMPARE(end.number & 0xFF, status & 0xFF);
            QCOMPARE(child_->lastOutput(), "last words");
        }
    }

    void aMissingProgramIsAnError() {
        QVERIFY_THROWS_EXCEPTION(std::system_error, startProcess({Folder() / "missing"}));
    }

    void aChildThatHangsIsEnded() {
        const Folder folder;
        QVERIFY(ask(*child_, "lock " + bytesOf(folder / "lock")));
        QVERIFY(isLocked(folder / "lock"));
        child_.reset();
        QVERIFY(QTest::qWaitFor([&] { return !isLocked(folder / "lock"); }));
    }

    void aChildEndsWithItsKilledParent() {
        const Folder folder;
        QProcess parent;
        parent.start(childProgram(), {"lock " + displayText(folder / "lock")});
        QVERIFY(parent.waitForReadyRead(60'000));
        QCOMPARE(parent.readAll().trimmed(), "answered");
        QVERIFY(isLocked(folder / "lock"));
        parent.kill();
        QVERIFY(parent.waitForFinished());
        QVERIFY(QTest::qWaitFor([&] { return !isLocked(folder / "lock"); }));
    }

    void aKilledProcessLeavesNoPartialFile() {
        const Folder folder;
        const Path path = folder.write("old");
        QVERIFY(ask(*child_, "save " + bytesOf(path)));
        child_.reset();
        QVERIFY(QTest::qWaitFor([&] { return folder.fileCount() == 1; }));
        QCOMPARE(contentOf(path), "old");
    }
};

PIXELSCOPE_SUITE(ProcessTest)

} // namespace pixelscope::test

#include "process_test.moc"
