#include "core/io/document.h"
#include "core/io/files.h"
#include "tests/cli/workspace.h"

namespace pixelscope::test {

class FileSystemTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeJobInLongForeignPaths() {
        const Workspace here;
        const QString part = "zdjęcie 画像 😀 " + QString(40, u'x');
        const QString deep = QStringList(7, part).join(u'/');
        const Path in = here.path(pathFromText(deep)) / "in";
        QVERIFY(deep.size() > 300 && !createFolder(in));
        savePicture({imageOf({2, 2}, {10, 20, 30, 40})}, in / pathFromText("Ж.png"));
        saveBytes(R"({"schema": 1, "steps": [{"operation": "subtract", "scale": 2}]})",
                  in.parent_path() / "steps.json");

        const Reply made =
            here.run(QStringLiteral(R"(run "%1/steps.json" "%1/in" -o "%1/out/new" --format json)").arg(deep));
        QVERIFY2(made.status == 0, qPrintable(made.err));
        QCOMPARE(made.result()["file"].toString(), deep + "/in/Ж.png");
        QCOMPARE(here.samples(pathFromText(deep + "/out/new/Ж.png")), (std::vector<double>{0, 0, 5, 15}));
        QCOMPARE(here.run(QStringLiteral(R"(diff "%1/in" "%1/out/new" --report "%1/report.html")").arg(deep)).status,
                 1);
        QVERIFY(loadText(in.parent_path() / "report.html").contains("Ж.png"));
    }

    void aFileIsReplacedWhileItIsRead() {
        const Folder folder;
        const Path path = folder.write("old");
        std::unique_ptr<io::ByteSource> reader = io::openInputFile(path, {});
        saveBytes("newer", path);
        QCOMPARE(contentOf(path), "newer");
        QCOMPARE(reader->bytes(0, 3), "old");
        QVERIFY(!reader->hasChanged());
        reader.reset();
        QCOMPARE(folder.fileCount(), 1);
    }

    void tellsFilesApart() {
        const Folder folder;
        const Path file = folder.write("one", "in/a");
        QVERIFY(isFile(file) && !isFolder(file) && isFolder(folder / "in/") && !isThere(folder / "a"));
        QVERIFY(statusOf(folder / "no/a").error == std::errc::no_such_file_or_directory);
        QVERIFY(isSameFile(file, folder / "in/../in/a") && !isSameFile(file, folder.write("one", "in/b")));
        QVERIFY(!isSameFile(folder / "a", folder / "a"));
        QCOMPARE(displayText(resolvedPath(folder / "in/../in/new")),
                 displayText(resolvedPath(folder.path())) + "/in/new");
        const std::optional<FileStamp> before = stampOf(file);
        QVERIFY(before && before != stampOf(folder.write("longer", "in/a")) && !stampOf(folder.path()));
        QVERIFY(!createFolder(folder / "in") && !createFolder(folder / "new/er/") && isFolder(folder / "new/er"));
        QVERIFY(createFolder(file) && createFolder(file / "below"));
    }

    void listsAFolderByName() {
        const Folder folder;
        for (const char* name : {"b", ".hidden", "a/inner"}) {
            folder.write("", name);
        }
        QStringList entries;
        for (const FolderEntry& entry : listingOf(folder.path()).entries) {
            entries << displayText(entry.path.filename()) + (entry.isFolder ? "/" : "") + (entry.isHidden ? "!" : "");
        }
        QCOMPARE(entries.join(u' '), ".hidden! a/ b");
        QVERIFY(listingOf(folder / "missing").error && listingOf(folder / "b").error);
    }
};

PIXELSCOPE_SUITE(FileSystemTest)

} // namespace pixelscope::test

#include "files_test.moc"
