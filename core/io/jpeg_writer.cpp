#include "core/io/formats.h"
#include "core/io/jpeg_library.h"

namespace pixelscope::io {
namespace {

/// libjpeg's compressor, connected to our file.
struct JpegCompressor : jpeg_compress_struct {
    static constexpr std::size_t bufferBytes = std::size_t{256} << 10;

    explicit JpegCompressor(const OutputFile& target) : jpeg_compress_struct{}, file(target) {
        client_data = this;
        err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr jpeg) {
            of(jpeg->client_data).guard.callback([&] { throw FileFault(Message(lastMessageOf(jpeg))); });
        };
        output.init_destination = [](j_compress_ptr jpeg) { of(jpeg->client_data).flush(0); };
        output.empty_output_buffer = [](j_compress_ptr jpeg) { return of(jpeg->client_data).flush(bufferBytes); };
        output.term_destination = [](j_compress_ptr jpeg) {
            of(jpeg->client_data).flush(bufferBytes - jpeg->dest->free_in_buffer);
        };
    }
    JpegCompressor(const JpegCompressor&) = delete;
    ~JpegCompressor() { jpeg_destroy_compress(this); }

    static JpegCompressor& of(void* client) { return *static_cast<JpegCompressor*>(client); }

    boolean flush(std::size_t count) {
        guard.callback([&] { file.write(std::span(buffer).first(count)); });
        output.next_output_byte = buffer.data();
        output.free_in_buffer = buffer.size();
        return TRUE;
    }

    const OutputFile& file;
    std::vector<JOCTET> buffer = std::vector<JOCTET>(bufferBytes);
    CodecGuard guard;
    jpeg_error_mgr errors{};
    jpeg_destination_mgr output{};
};

} // namespace

void writeJpeg(const WriteJob& job, const OutputFile& file) {
    const std::optional<PixelSize>& size = job.picture.pixelSize;
    const Density density = size ? Density::forJfif(*size) : Density();
    const QByteArray comment = size ? pixelSizeComment(*size, ' ') : QByteArray();
    JpegCompressor jpeg(file);
    jpeg.guard.run([&] {
        jpeg_create_compress(&jpeg);
        jpeg.dest = &jpeg.output;
        jpeg.image_width = static_cast<JDIMENSION>(job.layout().width);
        jpeg.image_height = static_cast<JDIMENSION>(job.layout().height);
        jpeg.input_components = job.layout().channels;
        jpeg.in_color_space = job.layout().channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&jpeg);
        jpeg_set_quality(&jpeg, job.options.jpegQuality, TRUE);
        // From here on, halving the colour resolution would cost more than the quality setting does.
        constexpr int fullColourQuality = 90;
        if (job.options.jpegQuality >= fullColourQuality) {
            jpeg.comp_info[0].h_samp_factor = jpeg.comp_info[0].v_samp_factor = 1;
        }
        jpeg.density_unit = static_cast<UINT8>(density.unit);
        jpeg.X_density = static_cast<UINT16>(density.x);
        jpeg.Y_density = static_cast<UINT16>(density.y);
        jpeg_start_compress(&jpeg, TRUE);
        if (size) {
            jpeg_write_marker(&jpeg, JPEG_COM, reinterpret_cast<const JOCTET*>(comment.constData()),
                              static_cast<unsigned>(comment.size()));
        }
        if (const QByteArray& profile = job.picture.colourProfile; !profile.isEmpty()) {
            jpeg_write_icc_profile(&jpeg, reinterpret_cast<const JOCTET*>(profile.constData()),
                                   static_cast<unsigned>(profile.size()));
        }
        for (int y = 0; y < job.layout().height; ++y) {
            constexpr int rowsPerReport = 64;
            if (y % rowsPerReport == 0) {
                job.reachRow(y);
            }
            auto* row = const_cast<JSAMPLE*>(job.picture.image.row<JSAMPLE>(y));
            jpeg_write_scanlines(&jpeg, &row, 1);
        }
        jpeg_finish_compress(&jpeg);
    });
}

} // namespace pixelscope::io
