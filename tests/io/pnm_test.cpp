#include "tests/io/file_makers.h"
#include "tests/io/opening.h"

namespace pixelscope::test {

class PnmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEveryKind_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Samples>("samples");
        QTest::addColumn<int>("maxValue");
        const auto row = [](const char* name, const QByteArray& bytes, const Samples& samples, int maxValue) {
            QTest::newRow(name) << bytes << samples << maxValue;
        };
        row("P1 without spaces", "P1\n3 2\n010\n1 1#c\n0", {255, 0, 255, 0, 0, 255}, 255);
        row("P2 with comments", "P2#a\n2#b\r\n1 #c\n100\n7 #d\n100", {7, 100}, 100);
        row("P3", "P3 1 1 4095 1 0300 4095\n", {1, 300, 4095}, 4095);
        row("P4 with padded rows", "P4\n3 2\n" + hex("5f df"), {255, 0, 255, 0, 0, 255}, 255);
        row("P5 of 16 bits", "P5 2 1 256\n" + hex("0100 0002"), {256, 2}, 256);
        row("P6", "P6 1 1 255 " + hex("010203"), {1, 2, 3}, 255);
        row("samples that look like white space", "P5\n3 1\n255\n\n #", {10, 32, 35}, 255);
        row("CRLF", "P5\r\n2 1\r\n255\r\nAB\r\n", {65, 66}, 255);
        row("CRLF on the only line", "P5 2 1 255\r\nAB", {65, 66}, 255);
        row("CR before a sample of 10", "P5\r2 1\r255\r\nA", {10, 65}, 255);
        row("a blank before the line feed", "P5\n2 1\n255 \nAB", {65, 66}, 255);
        row("a comment after maxval", "P5\n2 1\n255#c\nAB", {65, 66}, 255);
        row("trailing bytes", "P5\n2 1\n255\nAB\nmore", {65, 66}, 255);
    }

    void readsEveryKind() {
        QFETCH(const QByteArray, bytes);
        const Opened file = opened(bytes);
        QTEST(file.samples(), "samples");
        QTEST(file.image.layout().maxValue, "maxValue");
        QCOMPARE(file.notices, "");
    }

    void takesFurtherImagesForPages() {
        const QByteArray bytes = "P5 1 1 255 AP6 1 1 255 BCD\nP2 1 1 9 3 P2 1 1 9 4";
        QCOMPARE(opened(bytes).pageCount, 3);
        QCOMPARE(opened(bytes, 2).samples(), (Samples{66, 67, 68}));
        QCOMPARE(opened(bytes, 3).samples(), Samples{3});
        VERIFY_MENTIONS(opened(bytes, 3).notices, "further frames");
        VERIFY_MENTIONS(refusalOf(bytes, 4), "no page 4");
    }

    void refusesWhatBreaksTheRules() {
        for (const QByteArray bytes : {"P5 1 1 64 A", "P5 1 1 300 AA", "P2 1 1 9 10", "P1 1 1 2"}) {
            VERIFY_MENTIONS(refusalOf(bytes), "exceeds the maximum");
        }
        for (const QByteArray bytes :
             {"P5 1 1 0 A", "P5 1 1 65536 AA", "P5 0 1 255 A", "P5 -1 1 255 A", "P2 2 1 9 1.5 2"}) {
            VERIFY_MENTIONS(refusalOf(bytes), "damaged");
        }
        VERIFY_MENTIONS(refusalOf(QByteArray("P2 3 1 255 100 200 ")), "truncated");
        VERIFY_MENTIONS(refusalOf(QByteArray("P5 18446744073709551617 1 255 A")), "limit");
    }
};

PIXELSCOPE_SUITE(PnmTest)

} // namespace pixelscope::test

#include "pnm_test.moc"
