#include "tests/io/file_makers.h"
#include "tests/io/jpeg_outcome.h"
#include "tests/io/opening.h"

#include <cstdio>
#include <random>

#include <jpeglib.h>

namespace pixelscope::test {

/// Holds decoding on every core to libjpeg alone.
class JpegSplitTest : public QObject {
    Q_OBJECT

    std::mt19937 random_;

    int below(qsizetype end) { return static_cast<int>(random_() % static_cast<unsigned>(end)); }

    /// Patches of noise, from none to the full scale.
    QByteArray randomSamples(int width, int height, int components) {
        QByteArray samples(qsizetype{width} * height * components, Qt::Uninitialized);
        const int patch = 1 + below(samples.size());
        for (qsizetype at = 0; at < samples.size(); at += patch) {
            const int spread = 1 << below(9);
            const int least = below(257 - spread);
            std::generate_n(samples.begin() + at, std::min<qsizetype>(patch, samples.size() - at),
                            [&] { return static_cast<char>(least + below(spread)); });
        }
        return samples;
    }

    QByteArray randomJpeg() {
        const int width = 1 + below(150);
        const int components = std::array{1, 3, 3, 3, 4}[static_cast<std::size_t>(below(5))];
        return jpegOf(width, components, randomSamples(width, 1 + below(100), components), [&](j_compress_ptr jpeg) {
            if (components > 1 && below(3) == 0) {
                jpeg_set_colorspace(jpeg, components == 3 ? JCS_RGB : JCS_YCCK);
            }
            for (jpeg_component_info& component : std::span(jpeg->comp_info, jpeg->comp_info + components)) {
                component.h_samp_factor = component.v_samp_factor = 1;
            }
            // Mostly it is the first component that has more samples.
            const std::array factors{0x11, 0x22, 0x22, 0x21, 0x12, 0x41, 0x14, 0x31, 0x32, 0x42};
            const int factor = factors[static_cast<std::size_t>(below(components == 4 ? 9 : 10))];
            jpeg_component_info& finest = jpeg->comp_info[below(4) == 0 ? below(components) : 0];
            finest.h_samp_factor = factor / 16;
            finest.v_samp_factor = factor % 16;
            jpeg_set_quality(jpeg, below(4) == 0 ? 100 : 1 + below(100), TRUE);
            jpeg->optimize_coding = below(2) != 0;
            jpeg->restart_interval = static_cast<unsigned>(below(2) == 0 ? 0 : 1 + below(20));
        });
    }

    JpegOutcome splitAtRandom(const QByteArray& file, Bands bands = Bands::Colours) {
        const io::JpegSplit split{1 + below(12), static_cast<std::size_t>(1 + below(4 << below(10)))};
        return {file, split, 1 + below(40), bands};
    }

    QByteArray damaged(QByteArray file) {
        const qsizetype scan = file.indexOf(hex("ffda"));
        const qsizetype at = below(4) == 0 ? file.size() - 1 - below(4) : scan + below(file.size() - scan);
        const qsizetype marker = file.indexOf(QByteArray("\xFF") + static_cast<char>(JPEG_RST0 + below(8)), scan);
        switch (below(marker < 0 ? 6 : 9)) {
        case 0:
            return file.first(at);
        case 1:
            return file.replace(at, 1, QByteArray(1, static_cast<char>(file[at] ^ 1 << below(8))));
        case 2:
            return file.remove(at, 1 + below(30));
        case 3:
            return file.insert(at, QByteArray(1 + below(20), static_cast<char>(-below(3))));
        case 4:
            return file.insert(at, hex("ff") + static_cast<char>(JPEG_RST0 + below(10)));
        case 5:
            return file.insert(at, hex("ff00ff00ff00"));
        case 6:
            return file.remove(marker, 2);
        case 7:
            return file.insert(marker, file.mid(marker, 1 + below(2)));
        default:
            return file.replace(marker + 1, 1, QByteArray(1, static_cast<char>(JPEG_RST0 + below(8))));
        }
    }

    /// Of 16 megapixels, with a grey of its own in each quarter.
    static QByteArray largeJpeg(const std::function<void(j_compress_ptr)>& adjust = {}) {
        const auto half = [](char left, char right) {
            return (QByteArray(4000, left) + QByteArray(4003, right)).repeated(1000);
        };
        return jpegOf(8003, 1, half(10, 40) + half(70, 100), adjust);
    }

private Q_SLOTS:
    void init() { random_.seed(18); }

    void soundFilesAreSplitAndGiveTheSameSamples() {
        for (int round = 0; round < 600; ++round) {
            const QByteArray file = randomJpeg() + (round % 5 == 0 ? randomSamples(300, 1, 1) : QByteArray());
            const Bands bands = round % 2 == 0 ? Bands::Colours : Bands::All;
            const JpegOutcome alone(file, {}, 64, bands);
            const JpegOutcome split = splitAtRandom(file, bands);
            QVERIFY2(alone.image && !alone.wasSplit && split.wasSplit && split.agreesWith(alone),
                     qPrintable(QString::number(round)));
        }
    }

    void damagedFilesGetTheSameVerdict() {
        int refused = 0;
        int acceptedByLibjpeg = 0;
        int acceptedByStrips = 0;
        for (int round = 0; round < 300; ++round) {
            const QByteArray sound = randomJpeg();
            for (int variant = 0; variant < 5; ++variant) {
                const QByteArray file = damaged(sound);
                const JpegOutcome split = splitAtRandom(file);
                QVERIFY2(split.agreesWith(JpegOutcome(file, {}, 64)), qPrintable(QString::number(round)));
                ++(!split.image ? refused : split.wasSplit ? acceptedByStrips : acceptedByLibjpeg);
            }
        }
        QVERIFY(std::min({refused, acceptedByLibjpeg, acceptedByStrips}) > 30);
    }

    void otherCodingsAreLeftToLibjpeg() {
        const std::array<jpeg_scan_info, 2> scans{{{1, {0}, 0, 63, 0, 0}, {2, {1, 2}, 0, 63, 0, 0}}};
        const auto inTwoScans = [&](j_compress_ptr jpeg) {
            jpeg->scan_info = scans.data();
            jpeg->num_scans = 2;
        };
        const QByteArray samples = randomSamples(50, 30, 3);
        const JpegOutcome baseline(jpegOf(50, 3, samples), {}, 64);
        for (const QByteArray& file :
             {jpegOf(50, 3, samples, jpeg_simple_progression), jpegOf(50, 3, samples, inTwoScans),
              jpegOf(50, 3, samples, [](j_compress_ptr jpeg) { jpeg->arith_code = TRUE; })}) {
            const JpegOutcome outcome = splitAtRandom(file);
            QVERIFY(!outcome.wasSplit && outcome.agreesWith(baseline));
        }
    }

    void aFileOfSeveralBandsIsReadAndScannedAlike() {
        const QByteArray samples = randomSamples(3001, 1500, 3);
        const auto coded = [&](bool progressive) {
            return jpegOf(3001, 3, samples, [&](j_compress_ptr jpeg) {
                jpeg_set_quality(jpeg, 50, TRUE);
                jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 2;
                if (progressive) {
                    jpeg_simple_progression(jpeg);
                }
            });
        };
        const QByteArray file = coded(false);
        const Image expected = opened(coded(true)).image;
        QCOMPARE(opened(file).image, expected);
        QCOMPARE(opened(file.chopped(2)).image, expected);
        VERIFY_MENTIONS(refusalOf(file.chopped(100)), "truncated");
    }

    void aLargeFileHasAnUprightPreview() {
        const Folder folder;
        ImageFile file(folder.write(withJpegSegment(largeJpeg(), JPEG_APP0 + 1, "Exif" + hex("0000") + exifWith(6))));
        const Image preview = file.preview().value();
        QCOMPARE(preview.bounds(), (Region{0, 0, 250, 1001}));
        const Image whole = file.read().image;
        for (int y = 0; y < preview.height(); ++y) {
            for (int x = 0; x < preview.width(); ++x) {
                QCOMPARE(preview.sample(x, y, 0), whole.sample(8 * x, 8 * y, 0));
            }
        }
    }

    void otherFilesHaveNoPreview() {
        const Folder folder;
        QVERIFY(!ImageFile(folder.write(largeJpeg(jpeg_simple_progression))).preview());
        QVERIFY(!ImageFile(folder.write(randomJpeg())).preview());
        QVERIFY(!ImageFile(folder.write("P2 1 1 255 7\n")).preview());
    }
};

PIXELSCOPE_SUITE(JpegSplitTest)

} // namespace pixelscope::test

#include "jpeg_split_test.moc"
