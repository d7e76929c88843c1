#include "core/io/decoder.h"

namespace pixelscope::io {

RowTarget Block::at(int x, int y) const {
    const auto pixelOf = [&](Canvas& canvas) {
        return canvas.row<std::byte>(y - origin.y) +
               static_cast<std::size_t>(x - origin.x) * canvas.layout().pixelBytes();
    };
    return {pixelOf(*colour), alpha != nullptr ? pixelOf(*alpha) : nullptr};
}

Canvases::Canvases(const Layout& layout, bool withAlpha) : colour(layout) {
    if (withAlpha) {
        alpha.emplace(Layout{layout.width, layout.height, 1, layout.type, layout.maxValue});
    }
}

Message titleOf(Metadata kind) {
    const std::array names{Tr::bilingual("pixel size"),
                           Tr::bilingual("ImageJ description"),
                           Message("OME-XML"),
                           Tr::bilingual("display table"),
                           Tr::bilingual("GeoTIFF tags"),
                           Tr::bilingual("private tags"),
                           Message("EXIF"),
                           Message("XMP"),
                           Message("IPTC"),
                           Tr::bilingual("PNG colour chunks"),
                           Tr::bilingual("text"),
                           Tr::bilingual("header fields"),
                           Tr::bilingual("the sensor's colours and levels")};
    return names.at(static_cast<std::size_t>(kind));
}

void PageHeader::note(Metadata kind) {
    if (const Message name = titleOf(kind); !metadata.contains(name)) {
        metadata << name;
    }
}

void PageHeader::setDensity(const Density& density) {
    pixelSize = density.pixelSize();
    if (!pixelSize && !density.isDefault()) {
        note(Metadata::PixelSize);
    }
}

void Decoder::setLayout(std::uint64_t width, std::uint64_t height, int channels, SampleType type) {
    requireSize(width, height);
    page.layout = {static_cast<int>(width), static_cast<int>(height), channels, type};
    blocks = {page.layout.width, rowsPerBand(page.layout.rowBytes())};
}

void Decoder::notice(const Message& text) {
    const std::scoped_lock lock(noticesMutex_);
    if (!notices_.contains(text)) {
        notices_ << text;
    }
}

void Decoder::noticeConversionFrom(const QString& colourModel) {
    notice(Tr::bilingual("%1 is converted to RGB, without a colour profile.").arg(colourModel));
    page.unread << Message(colourModel);
}

void Decoder::noticeNarrowing(Narrowing narrowing) {
    if (narrowing != Narrowing::Exact) {
        notice(roundedNotice());
    }
    if (narrowing == Narrowing::Overflowed) {
        notice(overflowedNotice());
    }
}

void Decoder::noticeFurtherImages(int count) {
    if (count > 0) {
        notice(furtherImagesNotice());
        page.unread << Tr::bilingual("further frames (%1)").arg(count);
    }
}

void Decoder::noticeBandsLeftOut(int count) {
    if (count > 0) {
        notice(Tr::bilingual("%n further band(s) are left out.", nullptr, count) + " " +
               Tr::bilingual("%1 reads them.").arg(QStringLiteral("--all-bands")));
    }
}

Message missingPagesNotice() {
    return Tr::bilingual("The file refers to further pages that it does not hold.");
}

FileFault unlikePageFault(int page, const QString& description) {
    return FileFault(Tr::bilingual("The pages of a stack must be alike, but page %1 (%2) differs from the first.")
                         .arg(page, description));
}

void requirePage(int page, int pageCount) {
    if (page < 1 || page > pageCount) {
        throw FileFault(Tr::bilingual("There is no page %1: the file has %n page(s).", nullptr, pageCount).arg(page));
    }
}

} // namespace pixelscope::io
