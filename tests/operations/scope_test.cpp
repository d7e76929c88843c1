#include "core/operations/scope/drawing.h"
#include "core/operations/scope/operation.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <numeric>

namespace pixelscope::test {
namespace {

/// "ROW,LEVEL:COUNT" for each cell that is not empty.
QString filledCells(const Scope& scope) {
    QStringList cells;
    for (int cell = 0; const std::uint32_t count : scope.counts) {
        if (count > 0) {
            cells << QStringLiteral("%1,%2:%3").arg(cell / scopeLevels).arg(cell % scopeLevels).arg(count);
        }
        ++cell;
    }
    return cells.join(u' ');
}

/// The most by which a sample of `part` is lighter in `picture` than in `other`.
double greatestGain(const Image& picture, const Image& other, const Region& part) {
    double gain = 0;
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int index = 3 * part.x; index < 3 * part.right(); ++index) {
            gain = std::max<double>(gain, picture.row<std::uint8_t>(y)[index] - other.row<std::uint8_t>(y)[index]);
        }
    }
    return gain;
}

} // namespace

class ScopeTest : public QObject {
    Q_OBJECT

    Device native_;
    Device reference_{referenceDevice()};

    QString cellsOf(const Picture& picture, const ScopeOptions& options = {}) {
        return filledCells(computeScope(reference_, picture, options));
    }

private Q_SLOTS:
    void pixelsFallIntoColumns() {
        const Picture picture{imageOf({5, 2}, {1, 1, 2, 3, 3, 1, 9, 2, 3, 4})};
        QCOMPARE(cellsOf(picture), "0,1:2 1,1:1 1,9:1 2,2:2 3,3:2 4,3:1 4,4:1");
        QCOMPARE(cellsOf(picture, {.columns = 2}), "0,1:3 0,2:2 0,9:1 1,3:3 1,4:1");
        QCOMPARE(cellsOf(picture, {.region = Region{1, 1, 2, 1}}), "0,9:1 1,2:1");
        QCOMPARE(cellsOf(picture, {.region = Region{1, 1, 2, 1}, .columns = 7}), "0,9:1 3,2:1");
        QCOMPARE(computeScope(native_, {flatImage({1025, 1}, 0)}, {}).columns, 1024);
        QVERIFY(inputErrorOf([&] { cellsOf(picture, {.region = Region{4, 0, 2, 1}}); }).contains("4,0,2,1"));
    }

    void levelsFollowWhite() {
        const ScopeOptions one{.columns = 1};
        QCOMPARE(cellsOf({imageOf({3, 1, 1, SampleType::U16}, {255, 256, 65535})}, one), "0,0:1 0,1:1 0,255:1");
        QCOMPARE(cellsOf({imageOf({3, 1, 1, SampleType::U16, 1000}, {3, 4, 1000})}, one), "0,0:1 0,1:1 0,255:1");
        QCOMPARE(cellsOf({imageOf({2, 1, 1, SampleType::U8, 1}, {0, 1})}, one), "0,0:1 0,128:1");
        QCOMPARE(cellsOf({imageOf({3, 1, 1, SampleType::U16}, {16, 4095, 5000})}, {.columns = 1, .white = 4095}),
                 "0,1:1 0,255:2");
    }

    void theNativeEngineDividesExactly() {
        std::vector<double> all(65536);
        std::iota(all.begin(), all.end(), 0);
        const Picture picture{imageOf({65536, 1, 1, SampleType::U16}, all)};
        std::mt19937 random(1);
        for (int round = 0; round < 40; ++round) {
            const ScopeOptions options{.columns = 1, .white = between(random, 1, 1 << (round / 2 + 1))};
            QVERIFY(computeScope(native_, picture, options) == computeScope(reference_, picture, options));
        }
    }

    void floatsWithoutALevelAreTold() {
        const Picture picture{.image = imageOf({8, 1, 1, SampleType::F32}, {-1, -0.0, 0.5, 1, 2, NAN, INFINITY, 7}),
                              .nodata = 7};
        const Result result = scopeOperation().run(native_, {{picture}, {{"columns", 1}}});
        const Scope& scope = dynamic_cast<const ScopeFigures&>(*result.figures).scope();
        QCOMPARE(filledCells(scope), "0,0:2 0,128:1 0,255:2");
        QVERIFY((scope.strays == Strays{.nodata = 1, .nonFinite = 2, .below = 1, .above = 1}));
        QCOMPARE(result.notices.size(), 4);
    }

    void coloursFallIntoTheVectorscope() {
        const ScopeOptions options{ScopeKind::Vectorscope};
        const Image image = imageOf({4, 1, 3}, {255, 0, 0, 0, 255, 0, 0, 0, 255, 70, 70, 70});
        QCOMPARE(cellsOf({image}, options), "12,29:1 116,255:1 128,128:1 255,98:1");
        QCOMPARE(cellsOf({.image = image, .nodata = 255}, options), "128,128:1");
        QCOMPARE(cellsOf({imageOf({2, 1}, {3, 250})}, options), "128,128:2");
    }

    void bandsHaveWaveformsAndNoColour() {
        const Picture bands{.image = imageOf({1, 1, 4}, {5, 6, 7, 8}), .ofBands = true};
        QCOMPARE(cellsOf(bands), "0,5:1 1,6:1 2,7:1 3,8:1");
        QVERIFY(inputErrorOf([&] { cellsOf(bands, {ScopeKind::Vectorscope}); }).contains("bands"));
    }

    /// At sizes below the scope's own, where cells share a pixel.
    void aLoneSampleShows() {
        const Layout layout{2000, 500, 3};
        const Image grey = flatImage(layout, 100);
        std::mt19937 random(2);
        for (int round = 0; round < 12; ++round) {
            Canvas canvas(layout);
            std::ranges::copy(grey.bytes(), canvas.bytes().begin());
            canvas.row<std::uint8_t>(77)[between(random, 0, 3 * layout.width - 1)] = round % 2 == 0 ? 255 : 0;
            const ScopeOptions options{static_cast<ScopeKind>(round % 3)};
            const int width = between(random, 150, 400);
            const int height = between(random, 100, 300);
            const auto drawn = [&](const Image& image) {
                return drawScope(computeScope(native_, {image}, options), width, height, 12).sheet.image();
            };
            if (options.kind == ScopeKind::Vectorscope) {
                QVERIFY(greatestGain(drawn(canvas.image()), drawn(grey), {0, 0, width, height}) > 15);
            } else {
                const Region end{0, round % 2 == 0 ? 0 : height - 30, width, 30};
                QVERIFY(greatestGain(drawn(canvas.image()), drawn(grey), end) > 150);
            }
        }
    }

    void anyScopeIsDrawnAtAnySize() {
        std::mt19937 random(3);
        for (int round = 0; round < 90; ++round) {
            const int channels = round % 3 == 2 ? 3 : between(random, 1, 9);
            const Picture picture{.image = noiseImage({between(random, 1, 40), 2, channels}, random),
                                  .ofBands = channels != 3};
            const Scope scope =
                computeScope(native_, picture, {static_cast<ScopeKind>(round % 3), {}, between(random, 1, 50)});
            const Layout wanted{between(random, 1, 90), between(random, 1, 70), 3};
            QVERIFY(drawScope(scope, wanted.width, wanted.height, between(random, 6, 20)).sheet.image().layout() ==
                    wanted);
        }
    }

    void theScaleIsInStoredValues() {
        const auto labelsOf = [&](const Layout& layout, ScopeKind kind) {
            QStringList texts;
            for (const ScopeLabel& label :
                 drawScope(computeScope(native_, {flatImage(layout, 0)}, {kind}), 400, 300, 12).labels) {
                texts << label.text.english();
            }
            return texts.join(u' ');
        };
        QCOMPARE(labelsOf({1, 1, 3}, ScopeKind::Parade), "R G B 0 64 128 192 255");
        QCOMPARE(labelsOf({1, 1, 1, SampleType::U16, 4095}, ScopeKind::Waveform), "0 1024 2048 3072 4095");
        QCOMPARE(labelsOf({1, 1, 1, SampleType::F32}, ScopeKind::Waveform), "0 0.25 0.5 0.75 1");
        QCOMPARE(labelsOf({1, 1, 3}, ScopeKind::Vectorscope), "Skin R G Y B M C");
    }
};

PIXELSCOPE_SUITE(ScopeTest)

} // namespace pixelscope::test

#include "scope_test.moc"
