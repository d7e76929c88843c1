#include "core/support/parallel.h"
#include "tests/io/file_makers.h"
#include "tests/io/opening.h"
#include "tests/io/tiff_maker.h"

#include <atomic>
#include <fstream>

namespace pixelscope::test {

class StackTest : public QObject {
    Q_OBJECT

    static Axes randomAxes(std::mt19937& random) {
        Axes axes{{between(random, 1, 3), between(random, 1, 3), between(random, 1, 3)}};
        if (between(random, 0, 1) == 0) {
            axes.channelNames = QStringList{"DAPI <405>", "α-tubulin & \"more\"", ""}.first(axes.size.c);
        }
        if (between(random, 0, 1) == 0) {
            axes.frameSeconds = between(random, 1, 9999) / 7000.0;
        }
        return axes;
    }

    /// What all pages share.
    static Picture randomPicture(std::mt19937& random) {
        const auto coin = [&] { return between(random, 0, 1) == 0; };
        Layout layout{between(random, 1, 9), between(random, 1, 9), std::array{1, 1, 3, 2, 7}[random() % 5],
                      static_cast<SampleType>(between(random, 0, 2))};
        layout.maxValue = layout.type == SampleType::U16 && coin() ? 4095 : layout.maxValue;
        Picture picture{.image = noiseImage(layout, random), .ofBands = layout.channels != 1 && layout.channels != 3};
        if (!picture.ofBands && between(random, 0, 2) == 0) {
            picture.alpha = channelOf(picture.image, 0);
        }
        picture.colourProfile = !picture.ofBands && coin() ? profileFor(layout.channels) : QByteArray();
        picture.nodata = coin() ? std::optional(7.0) : std::nullopt;
        if (coin()) {
            picture.pixelSize = {between(random, 1, 99999) / 1e3, between(random, 1, 999) / 7.0,
                                 coin() ? std::optional(0.3) : std::nullopt,
                                 QStringList{"µm", "nm", "Å", "inch", "cm"}[between(random, 0, 4)]};
        }
        return picture;
    }

    static Stack flatStack(const std::vector<Layout>& layouts) {
        std::vector<Picture> pictures;
        std::ranges::transform(layouts, std::back_inserter(pictures),
                               [](const Layout& layout) { return Picture{flatImage(layout, 1)}; });
        return stackOf(pictures, {{.z = static_cast<int>(layouts.size())}});
    }

private Q_SLOTS:
    void comesBackAsItWasSaved() {
        std::mt19937 random(7);
        const Folder folder;
        for (int round = 0; round < 120; ++round) {
            const Axes axes = randomAxes(random);
            const Picture model = randomPicture(random);
            Axes shuffled = axes;
            std::vector<Picture> pictures;
            for (int page = 1; page <= axes.pageCount(); ++page) {
                shuffled.places.push_back(axes.positionOf(page));
                pictures.emplace_back(model).image = noiseImage(model.image.layout(), random);
            }
            std::ranges::shuffle(shuffled.places, random);
            const Path path = folder / (round % 3 == 0 ? "a.ome.tif" : "a.tif");
            QCOMPARE(english(saveStack(stackOf(pictures, shuffled), path)), QStringList());
            QVERIFY(round % 3 != 0 || contentOf(path).contains("<OME"));
            QCOMPARE(english(lossesOfReplacing(path, model, axes)), QStringList());

            const Stack stack = ImageFile(path, 1, {}, model.ofBands ? Bands::All : Bands::Colours).stack();
            QVERIFY(stack.axes == axes);
            for (int page = 1; page <= axes.pageCount(); ++page) {
                const auto [read, notices] = stack.read(page, {});
                QCOMPARE(read.image,
                         pictures[static_cast<std::size_t>(shuffled.pageAt(axes.positionOf(page)) - 1)].image);
                QVERIFY(read.alpha == model.alpha && read.nodata == model.nodata && read.ofBands == model.ofBands);
                QCOMPARE(read.colourProfile, model.colourProfile);
                QVERIFY(areAlike(read.pixelSize, model.pixelSize));
                QCOMPARE(english(notices + read.metadata), QStringList());
            }
        }
    }

    void keepsChannelsOfOneName() {
        const Folder folder;
        Stack stack = flatStack({{1, 1}, {1, 1}});
        stack.axes = {{.c = 2}, {}, {"GFP", "GFP"}};
        saveStack(stack, folder / "a.tif");
        QVERIFY(ImageFile(folder / "a.tif").axes() == stack.axes);
    }

    void onePageGoesToAnyFormat() {
        const Folder folder;
        const Stack one = stackOf({Picture{flatImage({1, 1}, 5)}}, {{}, {}, {"DAPI"}, 2});
        QCOMPARE(english(saveStack(one, folder / "a.png")), {"Metadata is left out: channel names, frame interval."});
        QCOMPARE(opened(folder / "a.png").samples(), Samples{5});
        VERIFY_MENTIONS(inputErrorOf([&] { saveStack(flatStack({{1, 1}, {1, 1}}), folder / "b.png"); }),
                        "Use one of: TIFF (.tif).");
    }

    void aFailureLeavesTheOldFileWhole() {
        const Folder folder;
        const Path path = folder.write("old", "a.tif");
        VERIFY_MENTIONS(inputErrorOf([&] { saveStack(flatStack({{1, 1}, {1, 1}, {2, 1}}), path); }), "page 3 (2×1");
        Stack stack = flatStack(std::vector<Layout>(9, {1, 1}));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 saveStack(stack, path, {}, Progress([](double done) { return done < 0.5; })));
        stack.read = [read = stack.read](int page, const Progress& progress) {
            return page < 5 ? read(page, progress) : throw DeviceError(Message("lost"));
        };
        QVERIFY_THROWS_EXCEPTION(DeviceError, saveStack(stack, path));
        QCOMPARE(contentOf(path), "old");
        QCOMPARE(folder.fileCount(), 1);
    }

    void savingHoldsFewPagesAndReadsEachOnce() {
        std::mutex mutex;
        std::vector<std::weak_ptr<const void>> made;
        std::ptrdiff_t mostAlive = 0;
        const auto read = [&](int page, const Progress&) {
            const Image image = flatImage({4, 4}, page);
            const std::scoped_lock lock(mutex);
            made.push_back(image.identity());
            mostAlive =
                std::max(mostAlive, std::ranges::count_if(made, [](const auto& one) { return !one.expired(); }));
            return Plane{{image}};
        };
        saveStack({{4, 4}, {{.t = 50}}, read}, Folder() / "a.tif");
        QCOMPARE(made.size(), 50);
        QCOMPARE_LE(mostAlive, 5);
    }

    void savingSaysWhatLaterPagesChange() {
        const Folder folder;
        const Layout twelveBits{1, 1, 1, SampleType::U16, 4095};
        const std::vector<Picture> pictures{{flatImage(twelveBits, 1)},
                                            {.image = flatImage(twelveBits, 5000), .nodata = 1}};
        const QString notices = english(saveStack(stackOf(pictures, {{.z = 2}}), folder / "a.tif")).join(u' ');
        VERIFY_MENTIONS(notices, "white is 65535");
        VERIFY_MENTIONS(notices, "nodata value of the first");
        QCOMPARE(opened(folder / "a.tif").image.layout().maxValue, 65535);
    }

    void replacingNamesWhatAStackLoses() {
        const Folder folder;
        const Picture plain{flatImage({1, 1}, 1)};
        const Picture calibrated{.image = plain.image, .pixelSize = PixelSize{1, 1, {}, "nm"}};
        saveStack(stackOf({calibrated, calibrated}, {{.c = 2}, {}, {"a", "b"}, 1}), folder / "a.tif");
        QCOMPARE(english(lossesOfReplacing(folder / "a.tif", plain, {{.z = 2}})).join(", "),
                 "axes, channel names, frame interval, pixel size");
    }

    void pagesComeFromTheFileThatWasOpened() {
        std::mt19937 random(8);
        const Folder folder;
        std::vector<Picture> pictures;
        std::generate_n(std::back_inserter(pictures), 40, [&] { return Picture{noiseImage({9, 9}, random)}; });
        saveStack(stackOf(pictures, {{.z = 40}}), folder / "a.tif");
        const ImageFile file(folder / "a.tif", 2);
        folder.save(pictures[0], "a.tif");
        std::atomic<int> right = 0;
        parallelFor(40, [&](int index, int) {
            ImageFile page = file.atPage(index + 1);
            right += page.read().image == pictures[static_cast<std::size_t>(index)].image && page.notices().isEmpty()
                         ? 1
                         : 0;
        });
        QCOMPARE(right.load(), 40);
        VERIFY_MENTIONS(inputErrorOf([&] { file.atPage(41); }), "no page 41");
    }

    void findsPlanesPastFourGigabytes() {
        const Folder folder;
        constexpr std::uint64_t start = 4096;
        constexpr std::uint64_t planeBytes = std::uint64_t{2048} * 2048 * 2;
        const Path path = folder.write(
            rawTiffOf({{TIFFTAG_IMAGEWIDTH, 2048},
                       {TIFFTAG_IMAGELENGTH, 2048},
                       {TIFFTAG_BITSPERSAMPLE, 16},
                       {TIFFTAG_STRIPOFFSETS, start},
                       {TIFFTAG_STRIPBYTECOUNTS, planeBytes}},
                      {}, {{TIFFTAG_IMAGEDESCRIPTION, "ImageJ=1.53t\nimages=2400\nchannels=3\nframes=800\n"}}));
        std::filesystem::resize_file(path, start + 2400 * planeBytes - 2);
        QVERIFY(std::ofstream(path, std::ios::app | std::ios::binary) << "\x01\x02" << std::flush);
        const Stack stack = ImageFile(path).stack();
        QVERIFY((stack.axes.size == Position{3, 1, 800}));
        QCOMPARE(stack.read(2400, {}).picture.image.sample(2047, 2047, 0), 513);
        QCOMPARE(stack.readRows(2400, {0, 2047, 2048, 1}, {}).sample(2047, 0, 0), 513);
    }

    void readsRowsAsThePlaneHasThem() {
        std::mt19937 random(9);
        const Image image = noiseImage({37, 50, 3, SampleType::U16}, random);
        std::vector files{savedBytes({image}, "ppm"), tiffOf(tiffRecipeOf(image), "wb")};
        for (const int orientation : {1, 3}) {
            for (std::map<std::uint32_t, int> tags : std::vector<std::map<std::uint32_t, int>>{
                     {},
                     {{TIFFTAG_TILEWIDTH, 16}},
                     {{TIFFTAG_ROWSPERSTRIP, 7}, {TIFFTAG_COMPRESSION, COMPRESSION_LZW}},
                     {{TIFFTAG_ROWSPERSTRIP, 4}, {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE}}}) {
                tags[TIFFTAG_ORIENTATION] = orientation;
                files.push_back(tiffOf(tiffRecipeOf(image, tags)));
            }
        }
        for (const QByteArray& bytes : files) {
            const Stack stack = ImageFile(Folder().write(bytes)).stack();
            const QByteArray plane = rawBytes(stack.read(1, {}).picture.image);
            QVERIFY(stack.readRows);
            for (int round = 0; round < 10; ++round) {
                const int top = between(random, 0, 49);
                const int count = between(random, 1, 50 - top);
                const auto rowBytes = static_cast<qsizetype>(image.layout().rowBytes());
                QCOMPARE(rawBytes(stack.readRows(1, {0, top, 37, count}, {})),
                         plane.mid(top * rowBytes, count * rowBytes));
            }
            VERIFY_MENTIONS(inputErrorOf([&] { stack.readRows(1, {0, 49, 37, 2}, {}); }), "differs");
        }
        QVERIFY(!ImageFile(Folder().write(savedBytes({image}, "png"))).stack().readRows);
    }

    void readsNoOtherRows() {
        const TiffRecipe recipe{
            1, 2, "AB", {{TIFFTAG_ROWSPERSTRIP, 1}, {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE}}};
        const Stack stack = ImageFile(Folder().write(tiffOf(recipe).replace(8, 2, "??"))).stack();
        VERIFY_MENTIONS(inputErrorOf([&] { stack.read(1, {}); }), "damaged");
        QCOMPARE(samplesOf(stack.readRows(1, {0, 1, 1, 1}, {})), Samples{'B'});
    }
};

PIXELSCOPE_SUITE(StackTest)

} // namespace pixelscope::test

#include "stack_test.moc"
