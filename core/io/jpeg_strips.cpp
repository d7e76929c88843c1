#include "core/io/jpeg_strips.h"

#include "core/support/parallel.h"

// For the one method that is replaced, which every libjpeg has had in the same place.
#include <jpegint.h>

namespace pixelscope::io {
namespace {

/// The side of an MCU in stored pixels. That of a grey image is one block, whatever its sampling factors say.
int mcuSide(const jpeg_decompress_struct& jpeg, int greatestFactor) {
    return DCTSIZE * (jpeg.num_components == 1 ? 1 : greatestFactor);
}

/// The least that makes libjpeg expect an image like `whole` but for its width.
std::vector<JOCTET> stripHeader(const jpeg_decompress_struct& whole, int width) {
    const int count = whole.num_components;
    const auto height = static_cast<int>(whole.image_height);
    std::vector<int> frame{0xFF,         0xC1,         0,           8 + 3 * count, 8,
                           height / 256, height % 256, width / 256, width % 256,   count};
    std::vector<int> scan{0xFF, 0xDA, 0, 6 + 2 * count, count};
    for (int index = 0; index < count; ++index) {
        const jpeg_component_info& component = whole.comp_info[index];
        const int factors = count == 1 ? 0x11 : 16 * component.h_samp_factor + component.v_samp_factor;
        frame.insert(frame.end(), {index + 1, factors, component.quant_tbl_no});
        scan.insert(scan.end(), {index + 1, 0});
    }
    std::vector<JOCTET> header;
    for (const std::vector<int>& part : {{0xFF, 0xD8}, frame, scan, {0, DCTSIZE2 - 1, 0}}) {
        header.insert(header.end(), part.begin(), part.end());
    }
    return header;
}

} // namespace

/// Columns of MCUs. One more is decoded on each side, because upsampling blends a sample with its neighbours.
class JpegStrips::Strip : private JpegCodec<jpeg_decompress_struct> {
public:
    Strip(const jpeg_decompress_struct& whole, int firstMcu, int endMcu)
        : mcusPerRow_(static_cast<int>(whole.MCUs_per_row)), firstMcu_(std::max(firstMcu - 1, 0)),
          endMcu_(std::min(endMcu + 1, mcusPerRow_)), column_(firstMcu_) {
        const int mcuWidth = mcuSide(whole, whole.max_h_samp_factor);
        const auto shrink = static_cast<int>(whole.scale_denom);
        const std::vector<JOCTET> header = stripHeader(
            whole, std::min(endMcu_ * mcuWidth, static_cast<int>(whole.image_width)) - firstMcu_ * mcuWidth);
        guard.run([&] {
            jpeg_create_decompress(this);
            jpeg_mem_src(this, header.data(), static_cast<unsigned long>(header.size()));
            jpeg_read_header(this, TRUE);
            std::ranges::copy(whole.quant_tbl_ptrs, quant_tbl_ptrs);
            jpeg_color_space = whole.jpeg_color_space;
            out_color_space = whole.out_color_space;
            scale_denom = whole.scale_denom;
            jpeg_start_decompress(this);
        });
        entropy->decode_mcu = [](j_decompress_ptr jpeg, JBLOCKROW* blocks) -> boolean {
            static_cast<Strip*>(jpeg)->readNextMcu(blocks);
            return TRUE;
        };
        x_ = firstMcu * mcuWidth / shrink;
        const int width = std::min(endMcu * mcuWidth / shrink, static_cast<int>(whole.output_width)) - x_;
        row_.resize(std::size_t{output_width} * static_cast<std::size_t>(output_components));
        const JSAMPLE* const first = &row_[static_cast<std::size_t>(x_ - firstMcu_ * mcuWidth / shrink) *
                                           static_cast<std::size_t>(output_components)];
        kept_ = {first, first + std::ptrdiff_t{width} * output_components};
    }

    void decode(const JpegScan::Mcus& mcus, const Region& rows, const Store& store) {
        run_ = mcus.data();
        guard.run([&] {
            for (int y = rows.y; y < rows.bottom(); ++y) {
                JSAMPROW row = row_.data();
                jpeg_read_scanlines(this, &row, 1);
                store(kept_, x_, y);
            }
        });
    }

private:
    void readNextMcu(JBLOCKROW* blocks) {
        JpegScan::read(run_, rowStart_ + column_, {blocks, blocks + blocks_in_MCU}, scale_denom < DCTSIZE);
        if (++column_ == endMcu_) {
            column_ = firstMcu_;
            rowStart_ += mcusPerRow_;
        }
    }

    int mcusPerRow_;
    int firstMcu_;
    int endMcu_;
    int column_;
    std::int64_t rowStart_ = 0;
    const JpegScan::Run* run_ = nullptr;
    int x_ = 0;
    std::vector<JSAMPLE> row_;
    std::span<const JSAMPLE> kept_;
};

bool JpegStrips::fit(const jpeg_decompress_struct& jpeg) {
    for (int index = 0; index < jpeg.num_components; ++index) {
        if (index >= jpeg.comps_in_scan || jpeg.cur_comp_info[index] != &jpeg.comp_info[index]) {
            return false;
        }
    }
    // Newer libjpegs also read 12 bits, and lossless files, whose scans span no coefficients.
    return jpeg.progressive_mode == FALSE && jpeg.arith_code == FALSE && jpeg.data_precision == 8 &&
           jpeg.Se == DCTSIZE2 - 1;
}

JpegStrips::JpegStrips(const ByteSource& source, std::uint64_t offset, const jpeg_decompress_struct& jpeg,
                       const JpegSplit& split)
    : scan_(source, offset, jpeg, split.chunkBytes), mcusPerRow_(static_cast<int>(jpeg.MCUs_per_row)),
      mcuHeight_(mcuSide(jpeg, jpeg.max_v_samp_factor) / static_cast<int>(jpeg.scale_denom)) {
    const int count = std::min(split.strips, mcusPerRow_);
    for (int index = 0; index < count; ++index) {
        strips_.push_back(
            std::make_unique<Strip>(jpeg, mcusPerRow_ * index / count, mcusPerRow_ * (index + 1) / count));
    }
}

JpegStrips::~JpegStrips() = default;

void JpegStrips::prepare(const Region& rows) {
    // Upsampling looks into the next row of MCUs.
    const std::int64_t first = std::int64_t{rows.y / mcuHeight_} * mcusPerRow_;
    const std::int64_t end = std::int64_t{ceilDiv(rows.bottom(), mcuHeight_) + 1} * mcusPerRow_;
    std::optional<JpegScan::Mcus> mcus = givenUp_ ? std::nullopt : scan_.find(first, end);
    givenUp_ = !mcus;
    if (mcus) {
        const std::scoped_lock lock(mutex_);
        prepared_.push_back(std::move(*mcus));
    }
}

bool JpegStrips::decode(const Region& rows, const Store& store) {
    std::unique_lock lock(mutex_);
    if (prepared_.empty()) {
        return false;
    }
    const JpegScan::Mcus mcus = std::move(prepared_.front());
    prepared_.pop_front();
    lock.unlock();
    parallelFor(static_cast<int>(strips_.size()),
                [&](int index, int) { strips_[static_cast<std::size_t>(index)]->decode(mcus, rows, store); });
    return true;
}

} // namespace pixelscope::io
