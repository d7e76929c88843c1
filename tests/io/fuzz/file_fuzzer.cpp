// Decodes the first and the last page of any file. The seeds decide which formats are explored.

#include "core/io/formats.h"

namespace {

using namespace pixelscope;

void decodePage(const io::Pages& pages, int page, Bands bands) {
    const std::unique_ptr<io::Decoder> decoder = pages.open(page, bands);
    const Layout& layout = decoder->header().layout;
    const io::BlockPlan& plan = decoder->plan();
    constexpr std::size_t mostBytes = 1 << 20;
    if (layout.bytes() <= mostBytes && plan.scratchBytes <= 16 * mostBytes) {
        Canvas colour(layout);
        Canvas alpha({layout.width, layout.height, 1, layout.type});
        for (int y = 0; y < layout.height; y += plan.height) {
            for (int x = 0; x < layout.width; x += plan.width) {
                const Region region = Region{x, y, plan.width, plan.height}.intersected(layout.bounds());
                const io::Block block{region, &colour, decoder->header().hasAlpha ? &alpha : nullptr, {}, {}};
                decoder->decode(block, 0);
                decoder->complete(block, 0);
            }
        }
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const io::MemorySource source(QByteArrayView(data, static_cast<qsizetype>(size)));
    try {
        const io::Pages pages = io::findPages(source);
        decodePage(pages, 1, Bands::Colours);
        decodePage(pages, pages.axes.pageCount(), Bands::All);
    } catch (const io::FileFault&) {
        return 0;
    } catch (const std::bad_alloc&) {
        return 0;
    }
    return 0;
}
