#include "core/io/codec_guard.h"
#include "core/io/file_fault.h"
#include "core/io/write_formats.h"

#include <array>
#include <cstdio>

#include <jpeglib.h>

namespace pixelscope::io {
namespace {

class JpegWriter {
public:
    explicit JpegWriter(OutputFile& file) : file_(file) {
        jpeg_.client_data = this;
        jpeg_.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr jpeg) {
            std::array<char, JMSG_LENGTH_MAX> message{};
            jpeg->err->format_message(jpeg, message.data());
            of(jpeg->client_data).guard_.callback([&] { throw FileFault(Message(message.data())); });
        };
        output_.init_destination = [](j_compress_ptr jpeg) { of(jpeg->client_data).flush(0); };
        output_.empty_output_buffer = [](j_compress_ptr jpeg) -> boolean {
            of(jpeg->client_data).flush(bufferBytes);
            return TRUE;
        };
        output_.term_destination = [](j_compress_ptr jpeg) {
            of(jpeg->client_data).flush(bufferBytes - jpeg->dest->free_in_buffer);
        };
    }
    JpegWriter(const JpegWriter&) = delete;
    ~JpegWriter() { jpeg_destroy_compress(&jpeg_); }

    void write(const WriteJob& job) {
        guard_.run([&] {
            start(job);
            for (int y = 0; y < job.layout().height; ++y) {
                constexpr int rowsPerReport = 64;
                if (y % rowsPerReport == 0) {
                    job.reachRow(y);
                }
                auto* row = const_cast<JSAMPLE*>(job.picture.image.row<JSAMPLE>(y));
                jpeg_write_scanlines(&jpeg_, &row, 1);
            }
            jpeg_finish_compress(&jpeg_);
        });
    }

private:
    static constexpr std::size_t bufferBytes = std::size_t{256} << 10;

    static JpegWriter& of(void* client) { return *static_cast<JpegWriter*>(client); }

    void flush(std::size_t count) {
        guard_.callback([&] { file_.write(buffer_.data(), count); });
        output_.next_output_byte = buffer_.data();
        output_.free_in_buffer = buffer_.size();
    }

    void start(const WriteJob& job) {
        jpeg_create_compress(&jpeg_);
        jpeg_.dest = &output_;
        jpeg_.image_width = static_cast<JDIMENSION>(job.layout().width);
        jpeg_.image_height = static_cast<JDIMENSION>(job.layout().height);
        jpeg_.input_components = job.layout().channels;
        jpeg_.in_color_space = job.layout().channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
        jpeg_set_defaults(&jpeg_);
        jpeg_set_quality(&jpeg_, job.options.jpegQuality, TRUE);
        // From here on, halving the colour resolution would cost more than the quality setting does.
        constexpr int fullColourQuality = 90;
        if (job.options.jpegQuality >= fullColourQuality) {
            jpeg_.comp_info[0].h_samp_factor = jpeg_.comp_info[0].v_samp_factor = 1;
        }
        jpeg_start_compress(&jpeg_, TRUE);
        if (const QByteArray& profile = job.picture.colourProfile; !profile.isEmpty()) {
            jpeg_write_icc_profile(&jpeg_, reinterpret_cast<const JOCTET*>(profile.constData()),
                                   static_cast<unsigned>(profile.size()));
        }
    }

    OutputFile& file_;
    std::vector<JOCTET> buffer_ = std::vector<JOCTET>(bufferBytes);
    CodecGuard guard_;
    jpeg_error_mgr errors_{};
    jpeg_destination_mgr output_{};
    jpeg_compress_struct jpeg_{};
};

} // namespace

void writeJpeg(const WriteJob& job, OutputFile& file) {
    JpegWriter(file).write(job);
}

} // namespace pixelscope::io
