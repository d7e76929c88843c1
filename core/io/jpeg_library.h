#pragma once

#include "core/io/files.h"

#include <cstdio>

#include <jpeglib.h>

#include <jerror.h>

namespace pixelscope::io {

inline QString lastMessageOf(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    return message.data();
}

/// libjpeg's compressor or decompressor, for input that is known to be sound. It is created and used within `guard`.
template <class Struct>
struct JpegCodec : Struct {
    JpegCodec() : Struct{} {
        this->client_data = &guard;
        this->err = jpeg_std_error(&errors);
        errors.error_exit = [](j_common_ptr jpeg) {
            static_cast<CodecGuard*>(jpeg->client_data)->callback([&] {
                if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) {
                    throw std::bad_alloc();
                }
                throw FileFault(Message(lastMessageOf(jpeg)));
            });
        };
    }
    JpegCodec(const JpegCodec&) = delete;
    ~JpegCodec() { jpeg_destroy(reinterpret_cast<j_common_ptr>(static_cast<Struct*>(this))); }

    CodecGuard guard;
    jpeg_error_mgr errors{};
};

} // namespace pixelscope::io
