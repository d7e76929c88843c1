#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

#include <cstdio>

#include <jpeglib.h>

namespace pixelscope::test {

class JpegTest : public QObject {
    Q_OBJECT

    const QByteArray noise_ = rawBytes(largeNoise({40, 24, 3}));
    const QByteArray plain_ = jpegOf(40, 3, noise_);

private Q_SLOTS:
    void readsEveryCodingAlike() {
        const Opened baseline = opened(plain_);
        QCOMPARE(baseline.notices, "");
        const Samples original = samplesOf(largeNoise({40, 24, 3}));
        QVERIFY(areClose(baseline.samples(), original, 4));
        QCOMPARE(opened(jpegOf(40, 3, noise_, jpeg_simple_progression)).image, baseline.image);
        QCOMPARE(opened(jpegOf(40, 3, noise_, [](j_compress_ptr jpeg) { jpeg->arith_code = TRUE; })).image,
                 baseline.image);
        QCOMPARE(opened(jpegOf(40, 3, noise_, [](j_compress_ptr jpeg) { jpeg->restart_interval = 2; })).image,
                 baseline.image);
    }

    void readsGrey() { QCOMPARE(opened(jpegOf(3, 1, QByteArray(6, 77))).image, flatImage({3, 2}, 77)); }

    void convertsCmykWithANotice() {
        const Opened adobe = opened(jpegOf(1, 4, hex("ff 80 00 80")));
        QCOMPARE(adobe.samples(), (Samples{128, 64, 0}));
        VERIFY_MENTIONS(adobe.notices, "CMYK");
        const auto withoutMarker = [](j_compress_ptr jpeg) { jpeg->write_Adobe_marker = FALSE; };
        QCOMPARE(opened(jpegOf(1, 4, hex("00 7f ff 7f"), withoutMarker)).image, adobe.image);
    }

    void findsTheOrientationAmongOtherSegments() {
        const QByteArray turned = withJpegSegment(plain_, JPEG_APP0 + 1, "Exif" + hex("0000") + exifWith(6));
        const Image image = opened(withJpegSegment(turned, JPEG_APP0 + 1, "http://ns.adobe.com/xap/1.0/")).image;
        QCOMPARE(image.width(), 24);
        QCOMPARE(image.sample(23, 0, 1), opened(plain_).image.sample(0, 0, 1));
    }

    void acceptsHarmlessFlaws() {
        const qsizetype tables = plain_.indexOf(hex("ffdb"));
        const qsizetype scanEnd = plain_.indexOf(hex("ffda")) + 12;
        for (const QByteArray& flawed : {
                 plain_ + "trailing",
                 QByteArray(plain_).insert(tables, "junk"),
                 plain_.chopped(2) + QByteArray(100, 0) + hex("ffd9"),
                 QByteArray(plain_).replace("JFIF" + hex("0001"), "JFIF" + hex("0003")),
                 QByteArray(plain_).replace(scanEnd, 1, hex("00")),
                 withJpegSegment(plain_, JPEG_APP0 + 1, "Exif" + hex("0000 4d4d002a ffffffff")),
                 withJpegSegment(plain_, JPEG_APP0 + 2, "ICC_PROFILE" + hex("00 05 02")),
             }) {
            QCOMPARE(opened(flawed).image, opened(plain_).image);
        }
        const Opened unended = opened(plain_.chopped(2));
        QCOMPARE(unended.image, opened(plain_).image);
        VERIFY_MENTIONS(unended.notices, "end marker");
    }

    void mentionsAFewStrayBytes() {
        const Opened file = opened(plain_.chopped(2) + "0123456789" + hex("ffd9"));
        QCOMPARE(file.image, opened(plain_).image);
        VERIFY_MENTIONS(file.notices, "Stray bytes");
    }

    void reportsProgressWhileItGathersScans() {
        const Folder folder;
        ImageFile file(folder.write(jpegOf(40, 3, noise_, jpeg_simple_progression)));
        QVERIFY_THROWS_EXCEPTION(Cancelled, file.read(Progress([](double done) { return done < 0.3 || done > 0.6; })));
    }

    void refusesWhatLibjpegWouldMakeUp() {
        const qsizetype middle = plain_.size() / 2;
        VERIFY_MENTIONS(refusalOf(plain_.first(middle)), "truncated");
        VERIFY_MENTIONS(refusalOf(plain_.first(middle) + hex("ffd9")), "damaged");
        VERIFY_MENTIONS(refusalOf(QByteArray(plain_).remove(middle, 600)), "damaged");
        VERIFY_MENTIONS(refusalOf(QByteArray(plain_).insert(middle, plain_.mid(middle - 600, 600))), "damaged");
    }

    void savedBandsDecodeAsOnePassOfLibjpegDoes() {
        for (const Layout& layout : {Layout{20'001, 147, 3}, {1203, 513, 1}, {17, 33'000, 3}, {40, 24, 3}}) {
            const Image image = largeNoise(layout);
            for (const int quality : {60, 95}) {
                const QByteArray whole =
                    jpegOf(layout.width, layout.channels, rawBytes(image), [&](j_compress_ptr jpeg) {
                        jpeg_set_defaults(jpeg);
                        jpeg_set_quality(jpeg, quality, TRUE);
                        if (quality >= 90) {
                            jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
                        }
                    });
                const QByteArray saved = savedBytes({image}, "jpg", {quality});
                const Opened file = opened(saved);
                QCOMPARE(file.image, opened(whole).image);
                QCOMPARE(file.notices, "");
                QCOMPARE(saved == whole, layout.height == 24);
            }
        }
    }

    void namesTwelveBitsAsUnsupported() {
        VERIFY_MENTIONS(refusalOf(QByteArray(plain_).replace(hex("ffc0 0011 08"), hex("ffc1 0011 0c"))),
                        "not supported");
    }

    void noticesFurtherPicturesButNotPreviews() {
        const auto noticesWith = [&](const char* secondType) {
            const QByteArray index = hex("4d4d002a 00000008 0001 b002 0007 00000020 0000001a 00000000") +
                                     hex("20030000").leftJustified(16, 0) + hex(secondType).leftJustified(16, 0);
            return opened(withJpegSegment(plain_, JPEG_APP0 + 2, "MPF" + hex("00") + index) + plain_).notices;
        };
        QCOMPARE(noticesWith("40010002"), "");
        VERIFY_MENTIONS(noticesWith("00020002"), "further frames");
    }
};

PIXELSCOPE_SUITE(JpegTest)

} // namespace pixelscope::test

#include "jpeg_test.moc"
