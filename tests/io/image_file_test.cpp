#include "core/support/parallel.h"
#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

#include <QDir>

#include <atomic>
#include <csignal>
#include <fstream>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace pixelscope::test {

class ImageFileTest : public QObject {
    Q_OBJECT

    const QByteArray tiny_ = "P5 1 1 255 A";

    /// Files of several bands: a stream, and one of independent blocks.
    static std::vector<QByteArray> largeFiles() {
        static const Picture picture{largeNoise({1000, 1100, 3, SampleType::U16})};
        static const std::vector files{savedBytes(picture, "png"), savedBytes(picture, "ppm")};
        return files;
    }

private Q_SLOTS:
    void appliesEveryOrientation() {
        const std::vector<Samples> upright{{1, 2, 3, 4, 5, 6}, {3, 2, 1, 6, 5, 4}, {6, 5, 4, 3, 2, 1},
                                           {4, 5, 6, 1, 2, 3}, {1, 4, 2, 5, 3, 6}, {4, 1, 5, 2, 6, 3},
                                           {6, 3, 5, 2, 4, 1}, {3, 6, 2, 5, 1, 4}};
        int tag = 0;
        for (const Samples& samples : upright) {
            const QByteArray exif = pngChunkOf("eXIf", exifWith(++tag));
            const Opened file = opened(PngRecipe{3, 2, 8, 4, hex("00 010102020303 00 040405050606"), exif}.bytes());
            QCOMPARE(file.image, imageOf(tag <= 4 ? Layout{3, 2} : Layout{2, 3}, samples));
            QCOMPARE(*file.alpha, file.image);
        }
    }

    void turnsAndScansRegionsAcrossBlocks() {
        std::mt19937 random(2);
        const Image stored = largeNoise({900, 700, 3, SampleType::U16});
        for (int tag = 1; tag <= 8; ++tag) {
            const Folder folder;
            ImageFile file(
                folder.write(tiffOf(tiffRecipeOf(stored, {{TIFFTAG_ORIENTATION, tag}, {TIFFTAG_TILEWIDTH, 528}}))));
            const Image image = file.read().image;
            for (int round = 0; round < 200; ++round) {
                const int x = between(random, 0, 899);
                const int y = between(random, 0, 699);
                const std::array<Point, 8> places{{{x, y},
                                                   {899 - x, y},
                                                   {899 - x, 699 - y},
                                                   {x, 699 - y},
                                                   {y, x},
                                                   {699 - y, x},
                                                   {699 - y, 899 - x},
                                                   {y, 899 - x}}};
                const Point place = places[static_cast<std::size_t>(tag - 1)];
                QCOMPARE(image.sample(place.x, place.y, 2), stored.sample(x, y, 2));
            }
            for (int round = 0; round < 3; ++round) {
                const Region region{between(random, 0, 400), between(random, 0, 400), between(random, 1, 300),
                                    between(random, 1, 300)};
                QCOMPARE(scannedDigest(file, region), pixelDigest(image, region));
            }
        }
    }

    void visitsOneBandAtATime() {
        for (const QByteArray& bytes : largeFiles()) {
            const Folder folder;
            ImageFile file(folder.write(bytes));
            std::atomic<int> inside = 0;
            std::atomic<int> overlaps = 0;
            int visits = 0;
            file.scan(file.layout().bounds(), [&](const Image&, const Region&) {
                overlaps += inside++;
                QTest::qSleep(20);
                ++visits;
                --inside;
            });
            QCOMPARE(overlaps.load(), 0);
            QCOMPARE(visits, 3);
        }
    }

    void givesRowsToManyThreads() {
        const Image image = largeNoise({1000, 1100, 3, SampleType::U16});
        std::vector<QByteArray> files = largeFiles();
        files.push_back(tiffOf(tiffRecipeOf(image, {{TIFFTAG_TILEWIDTH, 528}})));
        for (const QByteArray& bytes : files) {
            const Folder folder;
            ImageFile file(folder.write(bytes));
            QVERIFY(file.hasRows());
            for (const int height : {37, 600}) {
                const std::unique_ptr<io::RowReader> rows = file.rows();
                Canvas whole(image.layout());
                const auto read = [&](std::size_t index, const Progress&) {
                    const Region band = image.bounds().band(static_cast<int>(index), height);
                    Canvas part(image.layout().resized(band.width, band.height));
                    rows->read(band.y, part);
                    std::ranges::copy(part.bytes(), whole.row<std::byte>(band.y));
                    return [&rows, band] { rows->dropAbove(band.bottom()); };
                };
                runInOrder(static_cast<std::size_t>(ceilDiv(image.height(), height)), 4, read, {}, 4);
                QCOMPARE(whole.image(), image);
            }
        }
    }

    void refusesRowsOfAFileThatHasChanged() {
        const Folder folder;
        ImageFile file(folder.write(largeFiles().back()));
        const std::unique_ptr<io::RowReader> rows = file.rows();
        std::ofstream(folder / "image", std::ios::app) << "more";
        Canvas row(file.layout().resized(file.layout().width, 1));
        VERIFY_MENTIONS(inputErrorOf([&] { rows->read(0, row); }), "has changed");
    }

    void reportsProgressAndStopsWhenAsked() {
        for (const QByteArray& bytes : largeFiles()) {
            const Folder folder;
            ImageFile file(folder.write(bytes));
            const Progress impatient([](double done) { return done < 0.3; });
            const Region all = file.layout().bounds();
            QVERIFY_THROWS_EXCEPTION(Cancelled, file.read(impatient));
            QVERIFY_THROWS_EXCEPTION(Cancelled, file.scan(all, [](const Image&, const Region&) {}, impatient));
            QVERIFY_THROWS_EXCEPTION(
                DeviceError, file.scan(all, [](const Image&, const Region&) { throw DeviceError(Message("lost")); }));

            std::vector<double> reports;
            const Picture picture = file.read(Progress([&](double done) {
                reports.push_back(done);
                return true;
            }));
            QCOMPARE(picture.image, largeNoise(file.layout()));
            QVERIFY(reports.size() >= 3 && std::ranges::is_sorted(reports));
            QCOMPARE(reports.back(), 1.0);
        }
    }

    void takesAnyName() {
        const Folder folder;
        for (const QByteArray name : {"-dash", "100% %1 %2", "zdjęcie 画像", onWindows ? "😀" : "not\xFF\xFE utf-8"}) {
            const Path path = folder / pathFromBytes(name + ".tif");
            savePicture({flatImage({1, 1}, 7)}, path);
            QVERIFY(std::filesystem::exists(path));
            QCOMPARE(opened(path).samples(), Samples{7});
            VERIFY_MENTIONS(refusalOf(folder.write("text", pathFromBytes(name + ".png"))), "not an image");
        }
    }

    void saysWhatIsNoFile() {
        const Folder folder;
        VERIFY_MENTIONS(refusalOf(folder / "missing"), systemMessage(ENOENT).english());
        VERIFY_MENTIONS(refusalOf(folder.path()), "folder");
        VERIFY_MENTIONS(refusalOf(Path(onWindows ? "NUL" : "/dev/zero")), "device");
        VERIFY_MENTIONS(refusalOf(QByteArray()), "empty");
    }

#ifdef Q_OS_UNIX
    void readsFromAPipe() {
        const Folder folder;
        QCOMPARE(mkfifo((folder / "pipe").c_str(), 0600), 0);
        const std::jthread writer([&] { folder.write(tiny_, "pipe"); });
        QCOMPARE(opened(folder / "pipe").samples(), Samples{65});
    }

    void namesTheTemporaryFolderThatCannotTakeAPipe() {
        const Folder folder;
        const Path pipe = folder / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        std::fstream writer(pipe, std::ios::in | std::ios::out);
        QVERIFY(writer << "P5 1 1 255 A" << std::flush);
        const auto refusalWith = [&](const Path& temporary) {
            rlimit original{};
            getrlimit(RLIMIT_FSIZE, &original);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&, usual = QDir::tempPath()] {
                setrlimit(RLIMIT_FSIZE, &original);
                std::signal(SIGXFSZ, handler);
                qputenv("TMPDIR", usual.toUtf8());
            });
            const rlimit cap{4, original.rlim_max};
            setrlimit(RLIMIT_FSIZE, &cap);
            qputenv("TMPDIR", bytesOf(temporary));
            return inputErrorOf([&] { ImageFile(pipe).read(); });
        };
        const Path temporary = folder / "temporary";
        VERIFY_MENTIONS(refusalWith(temporary),
                        displayText(temporary) + " cannot be written: " + systemMessage(ENOENT).english());
        std::filesystem::create_directory(temporary);
        VERIFY_MENTIONS(refusalWith(temporary),
                        displayText(temporary) + " cannot be written: " + systemMessage(EFBIG).english());
    }

    void stopsWaitingForAPipeWhenAsked() {
        const Folder folder;
        const Path pipe = folder / "pipe";
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        int polls = 0;
        const Progress impatient([&](double) { return ++polls % 3 != 0; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, ImageFile(pipe, 1, impatient));
        std::fstream stalled(pipe, std::ios::in | std::ios::out);
        QVERIFY(stalled << "P5 1" << std::flush);
        QVERIFY_THROWS_EXCEPTION(Cancelled, ImageFile(pipe, 1, impatient));
    }
#endif

    void refusesAFileThatShrinksOnceItIsOpen() {
        const Folder folder;
        ImageFile file(folder.write(tiny_));
        folder.write(tiny_.chopped(1));
        VERIFY_MENTIONS(inputErrorOf([&] { file.read(); }), "truncated");
    }

    void namesFormatsThatItDoesNotRead() {
        const std::map<QString, QByteArray> starts{{"X3F", "FOVb"}, {"JPEG XR", hex("4949bc")}, {"PSD", "8BPS"}};
        for (const auto& [name, start] : starts) {
            VERIFY_MENTIONS(refusalOf(start + QByteArray(40, 0)), name);
        }
    }

    void readsEveryExtensionThatItWrites() {
        for (const FileFormat& format : saveFormatsFor({1, 1})) {
            for (const QString& extension : format.extensions) {
                QVERIFY(readableExtensions().contains(extension));
            }
        }
    }
};

PIXELSCOPE_SUITE(ImageFileTest)

} // namespace pixelscope::test

#include "image_file_test.moc"
