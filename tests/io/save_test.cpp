#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <QScopeGuard>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace pixelscope::test {

class SaveTest : public QObject {
    Q_OBJECT

    const Picture noise_{largeNoise({200, 150, 3})};
    const std::array<std::string, 4> names_{"old.png", "old.tif", "old.ppm", "old.jpg"};

private Q_SLOTS:
    void losslessFormatsGiveBackTheSameImage() {
        std::mt19937 random(5);
        for (int round = 0; round < 30; ++round) {
            Layout layout{between(random, 1, 30), between(random, 1, 30), 1 + 2 * between(random, 0, 1),
                          static_cast<SampleType>(round % 3)};
            if (layout.type != SampleType::F32 && between(random, 0, 1) == 0) {
                layout.maxValue = between(random, layout.type == SampleType::U8 ? 1 : 256, layout.maxValue);
            }
            const Image image = noiseImage(layout, random);
            for (const FileFormat& format : saveFormatsFor(layout)) {
                const std::string extension = format.extensions.front().toStdString();
                if (format.name == "PNG" || (format.name == "NumPy" && layout.maxValue != fullScale(layout.type)) ||
                    (format.name == "OpenEXR" && layout.type != SampleType::F32)) {
                    QCOMPARE(opened(savedBytes({image}, extension)).samples(), samplesOf(image));
                } else if (format.name != "JPEG") {
                    QCOMPARE(opened(savedBytes({image}, extension)).image, image);
                }
            }
        }
    }

    void largeImagesSurviveBeingCutIntoBands() {
        const Image image = largeNoise({1001, 1100, 3, SampleType::U16});
        for (const char* extension : {"png", "tif", "ppm"}) {
            const Folder folder;
            QCOMPARE(ImageFile(folder.write(savedBytes({image}, extension))).read().image, image);
        }
    }

    void carriesAlphaAndProfileWhereTheFormatHoldsThem() {
        for (const int channels : {1, 3}) {
            const Picture picture{largeNoise({5, 4, channels}), largeNoise({5, 4}), profileFor(channels)};
            for (const std::string& name : names_) {
                const Folder folder;
                const QString notices = english(savePicture(picture, folder / name)).join(u' ');
                const Opened file = opened(folder / name);
                const bool holdsAlpha = name == "old.png" || name == "old.tif";
                QCOMPARE(file.alphas(), holdsAlpha ? samplesOf(*picture.alpha) : Samples());
                QCOMPARE(notices.contains("alpha"), !holdsAlpha);
                QCOMPARE(file.colourProfile, name != "old.ppm" ? picture.colourProfile : QByteArray());
                QCOMPARE(notices.contains("profile"), name == "old.ppm");
            }
        }
    }

    void carriesNodataInTiffAlone() {
        const Folder folder;
        for (const double nodata : {-9999.0, double{0.1F}, -qInf(), double{std::numeric_limits<float>::lowest()}}) {
            QVERIFY(savePicture({.image = flatImage({1, 1, 3, SampleType::F32}, 1), .nodata = nodata}, folder / "a.tif")
                        .isEmpty());
            QVERIFY(ImageFile(folder / "a.tif").nodata() == nodata);
        }
        QVERIFY(
            std::isnan(opened(savedBytes({.image = flatImage({1, 1, 1, SampleType::F32}, 1), .nodata = qQNaN()}, "tif"))
                           .nodata.value()));
        QVERIFY(opened(savedBytes({.image = noise_.image, .nodata = 7}, "tif")).nodata == 7);
        VERIFY_MENTIONS(english(savePicture({.image = noise_.image, .nodata = 7}, folder / "a.png")).join(u' '),
                        "nodata");
    }

    void namesWhatReplacingLoses() {
        const Folder folder;
        const auto losses = [&](const char* name, const Picture& picture) {
            return english(lossesOfReplacing(folder / name, picture)).join(", ");
        };
        const Picture rich{.image = largeNoise({2, 2, 3, SampleType::U16}),
                           .alpha = largeNoise({2, 2}),
                           .colourProfile = profileFor(3),
                           .nodata = 0};
        const Picture plain{flatImage({1, 1}, 1)};
        savePicture(rich, folder / "a.tif");
        QCOMPARE(losses("a.tif", rich), "");
        QCOMPARE(losses("a.tif", plain), "further bands (2), alpha, samples of type u16, colour profile, nodata");
        folder.write(QByteArray("P5 1 1 255 A").repeated(21), "stack.pgm");
        QCOMPARE(losses("stack.pgm", plain), "further pages (20)");
        folder.write("text", "text.png");
        QCOMPARE(losses("text.png", plain) + losses("missing.png", plain), "");
    }

    void dropsAProfileThatDoesNotApply() {
        const Folder folder;
        VERIFY_MENTIONS(english(savePicture({noise_.image, {}, profileFor(1)}, folder / "a.tif")).join(u' '),
                        "profile");
        QVERIFY(opened(folder / "a.tif").colourProfile.isEmpty());
    }

    void scalesAlphaToTheImagesRange() {
        const Image alpha = imageOf({2, 1}, {51, 255});
        QCOMPARE(opened(savedBytes({flatImage({2, 1, 1, SampleType::U16, 4095}, 9), alpha}, "png")).alphas(),
                 (Samples{13107, 65535}));
        QCOMPARE(opened(savedBytes({flatImage({2, 1, 1, SampleType::F32}, 9), alpha}, "tif")).alphas(),
                 (Samples{0.2F, 1}));
    }

    void saysWhenWhiteChanges() {
        const Folder folder;
        const Layout twelveBits{1, 1, 1, SampleType::U16, 4095};
        VERIFY_MENTIONS(english(savePicture({flatImage(twelveBits, 9)}, folder / "a.png")).join(u' '), "4095");
        VERIFY_MENTIONS(english(savePicture({flatImage(twelveBits, 5000)}, folder / "a.pgm")).join(u' '), "4095");
        QCOMPARE(opened(folder / "a.pgm").samples(), Samples{5000});
    }

    void jpegQualityTradesSizeForError() {
        const auto worstError = [&](const QByteArray& bytes) {
            const Samples read = opened(bytes).samples();
            return std::transform_reduce(
                read.begin(), read.end(), noise_.image.row<std::uint8_t>(0), 0.0,
                [](double a, double b) { return std::max(a, b); }, [](double a, double b) { return std::abs(a - b); });
        };
        const QByteArray best = savedBytes(noise_, "JPG", {100});
        const QByteArray poor = savedBytes(noise_, "jpeg", {20});
        QVERIFY(poor.size() < best.size() / 4);
        QVERIFY(worstError(best) <= 5 && worstError(poor) > 50);
    }

    void namesAFormatThatCanHoldTheImage() {
        const auto refusal = [](const Layout& layout, const char* name) {
            return inputErrorOf([&] { checkSaveFormat(layout, name); });
        };
        VERIFY_MENTIONS(refusal({1, 1, 3, SampleType::U16}, "a.jpg"),
                        "JPEG cannot hold samples of type u16. Use one of: PNG");
        VERIFY_MENTIONS(refusal({1, 1, 3, SampleType::F32}, "a.png"), "Use one of: TIFF (.tif), ");
        VERIFY_MENTIONS(refusal({70000, 1}, "a.jpg"), "65500");
        VERIFY_MENTIONS(refusal({1, 1, 3}, "a.pgm"), "colour");
        VERIFY_MENTIONS(refusal({1, 1}, "a.xyz"), "a.xyz");
        VERIFY_MENTIONS(refusal({1, 1}, "png"), "extension");
        QCOMPARE(refusal({1, 1}, "a.PNG"), "");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFileWhole() {
        for (const std::string& name : names_) {
            const Folder folder;
            const Path path = folder.write("old", name);
            // The room runs out early, and at the very last byte.
            for (const qsizetype room : {qsizetype{1000}, savedBytes(noise_, name).size() - 1}) {
                const QString message = inputErrorOf([&] {
                    rlimit original{};
                    getrlimit(RLIMIT_FSIZE, &original);
                    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
                    const auto restore = qScopeGuard([&] {
                        setrlimit(RLIMIT_FSIZE, &original);
                        std::signal(SIGXFSZ, handler);
                    });
                    const rlimit cap{static_cast<rlim_t>(room), original.rlim_max};
                    setrlimit(RLIMIT_FSIZE, &cap);
                    savePicture(noise_, path);
                });
                VERIFY_MENTIONS(message, displayText(path));
                VERIFY_MENTIONS(message, systemMessage(EFBIG).english());
                QCOMPARE(contentOf(path), "old");
                QCOMPARE(folder.fileCount(), 1);
            }
        }
    }
#endif

    void cancellingLeavesTheOldFileWhole() {
        for (const std::string& name : names_) {
            const Folder folder;
            const Path path = folder.write("old", name);
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     savePicture(noise_, path, {}, Progress([](double done) { return done < 0.3; })));
            QCOMPARE(contentOf(path), "old");
            QCOMPARE(folder.fileCount(), 1);
        }
    }

#ifdef Q_OS_UNIX
    void followsLinksAndKeepsPermissions() {
        using std::filesystem::perms;
        const Folder folder;
        const perms unusual = perms::owner_all | perms::group_read;
        std::filesystem::permissions(folder.write("old", "target"), unusual);
        std::filesystem::create_symlink("target", folder / "link");
        std::filesystem::create_symlink("future", folder / "dangling");
        saveBytes("new", folder / "link");
        saveBytes("first", folder / "dangling");
        QCOMPARE(contentOf(folder / "target"), "new");
        QCOMPARE(contentOf(folder / "future"), "first");
        QVERIFY(std::filesystem::status(folder / "target").permissions() == unusual);
        QCOMPARE(folder.fileCount(), 4);
    }
#endif

    void saysWhyItCannotWrite() {
        const Folder folder;
        VERIFY_MENTIONS(inputErrorOf([&] { saveBytes("a", folder / "missing" / "a"); }),
                        systemMessage(ENOENT).english());
        VERIFY_MENTIONS(inputErrorOf([&] { saveBytes("a", {}); }), systemMessage(ENOENT).english());
        VERIFY_MENTIONS(inputErrorOf([&] { saveBytes("a", folder.path()); }), "folder");
    }
};

PIXELSCOPE_SUITE(SaveTest)

} // namespace pixelscope::test

#include "save_test.moc"
