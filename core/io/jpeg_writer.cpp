// libjpeg compresses on one thread. Here each band is a JPEG of its own, and their scans join with restart markers.

#include "core/io/formats.h"
#include "core/io/jpeg_library.h"

namespace pixelscope::io {
namespace {

class JpegBandEncoder : private JpegCodec<jpeg_compress_struct> {
public:
    /// All bands but the last have `bandRows`.
    QByteArray encode(const WriteJob& job, int bandRows, const Region& band, std::span<const std::byte> samples) {
        const std::optional<PixelSize>& size = job.picture.pixelSize;
        const QByteArray comment = size && band.y == 0 ? pixelSizeComment(*size, ' ') : QByteArray();
        const QByteArray profile = band.y == 0 ? job.picture.colourProfile : QByteArray();
        guard.run([&] {
            jpeg_create_compress(this);
            connectOutput();
            describe(job, band);
            if (job.layout().height > bandRows) {
                const int mcuSide = DCTSIZE * comp_info[0].h_samp_factor;
                restart_interval = static_cast<unsigned>(ceilDiv(band.width, mcuSide) * (bandRows / mcuSide));
            }
            jpeg_start_compress(this, TRUE);
            if (!comment.isEmpty()) {
                jpeg_write_marker(this, JPEG_COM, reinterpret_cast<const JOCTET*>(comment.constData()),
                                  static_cast<unsigned>(comment.size()));
            }
            if (!profile.isEmpty()) {
                jpeg_write_icc_profile(this, reinterpret_cast<const JOCTET*>(profile.constData()),
                                       static_cast<unsigned>(profile.size()));
            }
            for (std::size_t at = 0; at < samples.size(); at += job.rowBytes()) {
                auto* row = const_cast<JSAMPLE*>(reinterpret_cast<const JSAMPLE*>(&samples[at]));
                jpeg_write_scanlines(this, &row, 1);
            }
            jpeg_finish_compress(this);
        });
        bytes_.chop(static_cast<qsizetype>(output_.free_in_buffer));
        return std::move(bytes_);
    }

private:
    void describe(const WriteJob& job, const Region& band) {
        image_width = static_cast<JDIMENSION>(band.width);
        image_height = static_cast<JDIMENSION>(band.height);
        input_components = job.layout().channels;
        in_color_space = job.layout().channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(this);
        jpeg_set_quality(this, job.options.jpegQuality, TRUE);
        // From here on, halving the colour resolution would cost more than the quality setting does.
        constexpr int fullColourQuality = 90;
        if (job.options.jpegQuality >= fullColourQuality) {
            comp_info[0].h_samp_factor = comp_info[0].v_samp_factor = 1;
        }
        const Density density = job.picture.pixelSize ? Density::forJfif(*job.picture.pixelSize) : Density();
        density_unit = static_cast<UINT8>(density.unit);
        X_density = static_cast<UINT16>(density.x);
        Y_density = static_cast<UINT16>(density.y);
    }

    void connectOutput() {
        output_.init_destination = [](j_compress_ptr jpeg) { static_cast<JpegBandEncoder*>(jpeg)->grow(); };
        output_.empty_output_buffer = [](j_compress_ptr jpeg) { return static_cast<JpegBandEncoder*>(jpeg)->grow(); };
        output_.term_destination = [](j_compress_ptr) {};
        dest = &output_;
    }

    boolean grow() {
        const qsizetype filled = bytes_.size();
        guard.callback([&] { bytes_.resize(2 * filled + (qsizetype{64} << 10)); });
        output_.next_output_byte = reinterpret_cast<JOCTET*>(bytes_.data() + filled);
        output_.free_in_buffer = static_cast<std::size_t>(bytes_.size() - filled);
        return TRUE;
    }

    QByteArray bytes_;
    jpeg_destination_mgr output_{};
};

/// Cuts the JPEG of a band down to its part of the whole file.
void trimJpegBand(QByteArray& jpeg, int index, int count, int wholeHeight) {
    constexpr char frameMarker = '\xC0';
    constexpr char scanMarker = '\xDA';
    qsizetype at = 2;
    for (char marker = 0; marker != scanMarker; at += 2 + qFromBigEndian<quint16>(jpeg.constData() + at + 2)) {
        marker = jpeg[at + 1];
        if (marker == frameMarker) {
            qToBigEndian(static_cast<quint16>(wholeHeight), jpeg.data() + at + 5);
        }
    }
    jpeg.back() = static_cast<char>(index + 1 < count ? JPEG_RST0 + index % 8 : JPEG_EOI);
    jpeg.remove(0, index == 0 ? 0 : at);
}

} // namespace

void writeJpeg(const WriteJob& job, const OutputFile& file) {
    // Whole MCUs, and far fewer than the 65,535 that may lie between markers. The number of cores has no say in it.
    constexpr unsigned bandPixels = 1 << 19;
    constexpr unsigned greatestMcu = 16;
    const auto width = std::max(static_cast<unsigned>(job.layout().width), greatestMcu);
    const auto rows = static_cast<int>(std::max(std::bit_floor(bandPixels / width), greatestMcu));
    const int height = job.layout().height;
    job.encodeBands(rows, [&](const Region& band, std::span<const std::byte> samples) {
        QByteArray jpeg = JpegBandEncoder().encode(job, rows, band, samples);
        trimJpegBand(jpeg, band.y / rows, ceilDiv(height, rows), height);
        return [&file, jpeg = std::move(jpeg)] { file.write(jpeg); };
    });
}

} // namespace pixelscope::io
