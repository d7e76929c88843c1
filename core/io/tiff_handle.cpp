#include "core/io/tiff_handle.h"

#include "core/io/file_fault.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace pixelscope::io {
namespace {

TiffHandle& tiffHandleOf(void* client) {
    return *static_cast<TiffHandle*>(client);
}

bool mentionsAny(const QString& text, std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases, [&](const char* phrase) { return text.contains(phrase, Qt::CaseInsensitive); });
}

} // namespace

TiffHandle::TiffHandle(const ByteSource& source, const TiffPage& page, bool mapped)
    : source_(&source), size_(source.size()), mapping_(mapped && page.pixelShift == 0 ? source.map() : nullptr) {
    open("rh");
    if (TIFFSetSubDirectory(get(), page.directory) == 0) {
        check(false);
    }
    shift_ = page.pixelShift;

    const auto compression = field<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (compression == COMPRESSION_JPEG && field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR &&
        field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG) {
        TIFFSetField(get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    } else if (compression == COMPRESSION_SGILOG || compression == COMPRESSION_SGILOG24) {
        TIFFSetField(get(), TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT);
    }
    // Bad tags that libtiff could do without are no reason to refuse the pixels.
    complaint_.clear();
}

TiffHandle::TiffHandle(OutputFile& output, bool bigTiff) : output_(&output) {
    open(bigTiff ? "w8" : "w");
}

void TiffHandle::open(const char* mode) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    if (!options) {
        throw std::bad_alloc();
    }
    const auto onError = [](TIFF*, void* self, const char*, const char* format, va_list arguments) {
        tiffHandleOf(self).complain(format, arguments, true);
        return 1;
    };
    const auto onWarning = [](TIFF*, void* self, const char*, const char* format, va_list arguments) {
        tiffHandleOf(self).complain(format, arguments, false);
        return 1;
    };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), onError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), onWarning, this);

    const auto onRead = [](thandle_t self, void* to, tmsize_t count) {
        return tiffHandleOf(self).source_ != nullptr ? tiffHandleOf(self).transfer(to, count) : 0;
    };
    const auto onWrite = [](thandle_t self, void* from, tmsize_t count) {
        return tiffHandleOf(self).output_ != nullptr ? tiffHandleOf(self).transfer(from, count) : 0;
    };
    const auto onSeek = [](thandle_t self, toff_t offset, int whence) {
        return tiffHandleOf(self).seek(offset, whence);
    };
    const auto onSize = [](thandle_t self) -> toff_t { return tiffHandleOf(self).size_; };
    const auto onMap = [](thandle_t self, void** start, toff_t* size) {
        const TiffHandle& handle = tiffHandleOf(self);
        if (handle.mapping_) {
            *start = handle.mapping_->start();
            *size = handle.size_;
        }
        return handle.mapping_ ? 1 : 0;
    };
    tiff_.reset(TIFFClientOpenExt(
        "TIFF", mode, this, onRead, onWrite, onSeek, [](thandle_t) { return 0; }, onSize, onMap,
        [](thandle_t, void*, toff_t) {}, options.get()));
    check(tiff_ != nullptr);
}

tmsize_t TiffHandle::transfer(void* bytes, tmsize_t count) noexcept {
    auto done = static_cast<std::size_t>(count);
    try {
        if (output_ != nullptr) {
            output_->seek(position_);
            output_->write(bytes, done);
            size_ = std::max(size_, position_ + done);
        } else {
            done = source_->readSome(position_ + shift_, bytes, done);
        }
    } catch (...) {
        failure_ = std::current_exception();
        return 0;
    }
    position_ += done;
    return static_cast<tmsize_t>(done);
}

toff_t TiffHandle::seek(toff_t offset, int whence) noexcept {
    position_ = offset + (whence == SEEK_CUR ? position_ : whence == SEEK_END ? size_ : 0);
    return position_;
}

void TiffHandle::complain(const char* format, va_list arguments, bool isError) noexcept {
    std::array<char, 256> text{};
    std::vsnprintf(text.data(), text.size(), format, arguments);
    const QString message = QString::fromUtf8(text.data()).simplified();
    // The warnings with which the fax, JPEG and PackBits codecs pass over damage.
    if (complaint_.isEmpty() && (isError || mentionsAny(message, {"Premature", "Line length mismatch", "Corrupt JPEG",
                                                                  "Improper JPEG strip", "Discarding"}))) {
        complaint_ = message;
    }
}

void TiffHandle::check(bool succeeded) {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (succeeded && complaint_.isEmpty()) {
        return;
    }
    if (mentionsAny(complaint_, {"No space for", "Out of memory", "Insufficient memory", "Failed to allocate"})) {
        throw std::bad_alloc();
    }
    if (output_ != nullptr) {
        throw FileFault(Message(complaint_));
    }
    if (mentionsAny(complaint_, {"not supported", "unsupported", "not implemented", "not configured"})) {
        throw variantFault(complaint_);
    }
    throw damagedFault(complaint_.isEmpty() ? "TIFF" : complaint_);
}

void TiffHandle::shed() {
    if (mapping_) {
        mapping_->shed();
    }
}

} // namespace pixelscope::io
