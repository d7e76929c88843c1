#include "app/system.h"
#include "tests/cli/workspace.h"

#include <thread>

// Last, because of its macros.
#include "core/support/system_windows.h"

namespace pixelscope::test {

class WindowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sharesStayShares() {
        for (const char* name : {R"(\\server\share\a\..\b)", "//server/share/b"}) {
            QCOMPARE(displayText(absolutePath(name)), "//server/share/b");
            QCOMPARE(systemPath(name), LR"(\\?\UNC\server\share\b)");
        }
        QCOMPARE(systemPath(pathFromText(losslessText(R"(\\?\C:\a)"))), LR"(\\?\C:\a)");
    }

    void aThreadsObjectsLastUntilTheyAreDestroyed() {
        static std::atomic<int> intact = 0;
        struct Witness {
            std::array<int, 16> values{};
            ~Witness() { intact += std::ranges::count(values, 7) == std::ssize(values) ? 1 : 0; }
        };
        for (int round = 0; round < 50; ++round) {
            std::thread([] {
                thread_local Witness witness;
                witness.values.fill(7);
            }).join();
        }
        QCOMPARE(intact.load(), 50);
    }

    void aDeviceIsNoFolderAndEndsNothing() {
        const Workspace here;
        here.save("in/a.png", flatImage({4, 4}, 9));
        QCOMPARE(here.run("subtract in/a.png -o nul.png").status, 0);
        for (const char* arguments : {"in/a.png -o NUL", "in/a.png -o nul/", "in -o NUL", "in -o nul/below"}) {
            QCOMPARE(here.run(QStringLiteral("subtract ") + arguments).status, 2);
        }
        QCOMPARE(listingOf(here.path("")).entries.size(), 1U);
    }

    void anInputInOtherLettersIsNotWrittenOver() {
        const Workspace here;
        here.save("a.png", flatImage({4, 4}, 9));
        QVERIFY(here.run("subtract a.png -o A.PNG").err.contains("one of the inputs"));
        QCOMPARE(here.samples("a.png").front(), 9.0);
    }

    void aFileThatAnotherProgramKeepsStaysWhole() {
        // Denied writing, the file cannot be opened; denied only deleting, it fails to be replaced at the very end.
        for (const DWORD sharing : {DWORD{FILE_SHARE_READ}, DWORD{FILE_SHARE_READ | FILE_SHARE_WRITE}}) {
            const Folder folder;
            const Path path = folder.write("old");
            const Handle kept =
                ownHandle(CreateFileW(path.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
            const QString refusal = inputErrorOf([&] { saveBytes("new", path); });
            QVERIFY2(refusal.contains(systemMessage({ERROR_SHARING_VIOLATION, std::system_category()}).english()),
                     qPrintable(refusal));
            QCOMPARE(contentOf(path), "old");
            QCOMPARE(folder.fileCount(), 1);
        }
    }

    void readsAPipeUntilAskedToStop() {
        const Path name = LR"(\\.\pipe\pixelscope-test)" + std::to_wstring(GetCurrentProcessId());
        const auto newPipe = [&] {
            return ownHandle(CreateNamedPipeW(name.c_str(), PIPE_ACCESS_OUTBOUND, 0, 2, 64, 64, 0, nullptr));
        };
        std::jthread writer([pipe = newPipe()]() mutable {
            DWORD written = 0;
            ConnectNamedPipe(pipe.get(), nullptr);
            WriteFile(pipe.get(), "P5 1 1 255 A", 12, &written, nullptr);
            pipe.reset();
        });
        QCOMPARE(ImageFile(name).read().image.sample(0, 0, 0), 65.0);
        writer.join();
        const Handle silent = newPipe();
        int polls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, ImageFile(name, 1, Progress([&](double) { return ++polls < 3; })));
    }

    void theCommandLineExpandsWildcardsAndPrintsUtf8() {
        const Workspace here;
        for (const char* name : {"my in/[é].png", "my in/b.PNG", "my in/c.tif", "my in/hidden.png"}) {
            here.save(pathFromText(name), flatImage({1, 1}, 1));
        }
        SetFileAttributesW(here.path("my in/hidden.png").c_str(), FILE_ATTRIBUTE_HIDDEN);
        const Reply reply = here.run(R"(info "my in\*.png" --format json)");
        QCOMPARE(reply.columns("file"), "my in/[é].png my in/b.PNG");
        QVERIFY(reply.out.contains(u'\n') && !reply.out.contains(u'\r'));
        QCOMPARE(here.run(R"(info "my in\[?].png" --format json)").columns("file"), "my in/[é].png");
        QVERIFY(here.run("info *.gif").err.contains("*.gif"));
        QCOMPARE(here.run(R"(histogram --format json "my in\")").json()["results"].toArray().size(), 3);
    }

    void aConsoleGetsCharactersInAnyCodePage() {
        const HANDLE usualOutput = GetStdHandle(STD_OUTPUT_HANDLE);
        const HANDLE usual = GetStdHandle(STD_ERROR_HANDLE);
        FreeConsole();
        AllocConsole();
        SetStdHandle(STD_OUTPUT_HANDLE, usualOutput);
        const Handle screen = ownHandle(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                                                  nullptr, CONSOLE_TEXTMODE_BUFFER, nullptr));
        QVERIFY(screen);
        SetStdHandle(STD_ERROR_HANDLE, screen.get());
        const bool isTerminal = onTerminal();
        writeText(stderr, "“é Ж” µm");
        SetStdHandle(STD_ERROR_HANDLE, usual);
        QVERIFY(isTerminal);
        std::wstring shown(8, L'\0');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen.get(), shown.data(), 8, {0, 0}, &count);
        QCOMPARE(QString::fromStdWString(shown), "“é Ж” µm");
    }
};

PIXELSCOPE_SUITE(WindowsTest)

} // namespace pixelscope::test

#include "windows_test.moc"
