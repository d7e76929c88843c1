#include "core/io/save.h"

#include "core/io/formats.h"

namespace pixelscope {
namespace {

/// Why a format cannot hold such an image, or nothing.
Message obstacleTo(const io::Format& format, const Layout& layout) {
    if (layout.type > format.saving.widestType) {
        return Tr::bilingual("%1 cannot hold samples of type %2.").arg(format.name, nameOf(layout.type));
    }
    if (layout.channels > format.saving.mostChannels) {
        return Tr::bilingual("%1 cannot hold colour.").arg(format.name);
    }
    if (std::max(layout.width, layout.height) > format.saving.longestSide) {
        return Tr::bilingual("%1 cannot hold more than %2 pixels a side.").arg(format.name, format.saving.longestSide);
    }
    return {};
}

QStringList savedExtensions(const io::Format& format) {
    return QString(format.saving.extensions).split(u' ', Qt::SkipEmptyParts);
}

const io::Format& writeFormatFor(const Layout& layout, const Path& path) {
    const auto named = std::ranges::find_if(
        io::formats(), [&](const io::Format& format) { return savedExtensions(format).contains(extensionOf(path)); });
    const Message cause = named != io::formats().end()
                              ? obstacleTo(*named, layout)
                              : Tr::bilingual("The extension names no format that can be written.");
    if (cause.isEmpty()) {
        return *named;
    }
    QStringList choices;
    for (const FileFormat& format : saveFormatsFor(layout)) {
        choices << QStringLiteral("%1 (.%2)").arg(format.name, format.extensions.front());
    }
    throw io::FileFault(cause + " " + Tr::bilingual("Use one of: %1.").arg(choices.join(", ")));
}

/// Whether it is a whole ICC profile for that many channels.
bool profileApplies(const QByteArray& profile, int channels) {
    return profile.mid(36, 4) == "acsp" && profile.mid(16, 4) == (channels == 1 ? "GRAY" : "RGB ");
}

/// Drops what the format does not hold, and returns a notice for each loss.
Messages fitToFormat(io::WriteJob& job, const io::Format& format) {
    using enum io::Saving::Part;
    Messages notices;
    const Layout& layout = job.layout();
    if (!format.saving.holds(Exact)) {
        notices << Tr::bilingual("%1 is lossy: the saved samples are not exact.").arg(format.name);
    }
    if (job.picture.alpha && !format.saving.holds(Alpha)) {
        job.picture.alpha.reset();
        notices << Tr::bilingual("%1 cannot hold alpha, which is left out.").arg(format.name);
    }
    if (job.picture.alpha && job.picture.premultiplied && !format.saving.holds(Premultiplied)) {
        notices << Tr::bilingual("%1 cannot mark alpha as premultiplied, so translucent pixels will look darker.")
                       .arg(format.name);
    }
    if (const Messages& names = job.picture.metadata; !names.isEmpty()) {
        notices << Tr::bilingual("Metadata is left out: %1.")
                       .arg(Message(translated(names).join(", "), english(names).join(", ")));
    }
    if (!job.picture.colourProfile.isEmpty() &&
        !(format.saving.holds(Profile) && profileApplies(job.picture.colourProfile, layout.channels))) {
        job.picture.colourProfile.clear();
        notices << Tr::bilingual("The colour profile is left out.");
    }
    if (job.picture.nodata && !format.saving.holds(Nodata)) {
        job.picture.nodata.reset();
        notices << Tr::bilingual("%1 cannot mark nodata: those samples become ordinary values.").arg(format.name);
    }
    const int full = fullScale(layout.type);
    if (layout.maxValue != full && (!format.saving.holds(MaxValue) || layout.type == SampleType::F32 ||
                                    io::greatestSample(job.picture.image.bytes().data(), layout.type,
                                                       layout.bytes() / sampleBytes(layout.type)) > layout.maxValue)) {
        job.maxValue = full;
        notices << Tr::bilingual("The samples keep their values, but white is %1 in the saved file, not %2.")
                       .arg(full, layout.maxValue);
    }
    return notices;
}

template <class Body>
auto writing(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot write “%1”. %2"), path, body);
}

} // namespace

std::vector<FileFormat> saveFormatsFor(const Layout& layout, int /*pages*/) {
    std::vector<FileFormat> formats;
    for (const io::Format& format : io::formats()) {
        if (format.saving.write != nullptr && obstacleTo(format, layout).isEmpty()) {
            formats.push_back({format.name, savedExtensions(format)});
        }
    }
    return formats;
}

void checkSaveFormat(const Layout& layout, const Path& path, int /*pages*/) {
    writing(path, [&] { writeFormatFor(layout, path); });
}

bool savesExactly(const Layout& layout, const Path& path) {
    return writing(path, [&] { return writeFormatFor(layout, path).saving.holds(io::Saving::Exact); });
}

Messages savePicture(const Picture& picture, const Path& path, const SaveOptions& options, const Progress& progress) {
    return writing(path, [&] {
        const io::Format& format = writeFormatFor(picture.image.layout(), path);
        io::WriteJob job{picture, picture.image.layout().maxValue, options, progress};
        Messages notices = fitToFormat(job, format);
        io::writeFile(path, [&](const io::OutputFile& file) {
            format.saving.write(job, file);
            progress.reach(1);
        });
        return notices;
    });
}

Messages saveStack(const Stack& stack, const Path& path, const SaveOptions& options, const Progress& progress) {
    if (stack.axes.pageCount() > 1) {
        throw InputError(Message("Stacks cannot be saved yet."));
    }
    return savePicture(stack.read(1, progress.part(0, 0)).picture, path, options, progress);
}

Messages lossesOfReplacing(const Path& existing, const Picture& replacement, const Axes& /*axes*/) {
    io::WriteJob job{replacement, replacement.image.layout().maxValue, {}, {}};
    io::PageHeader old;
    bool isImage = false;
    try {
        fitToFormat(job, writeFormatFor(job.layout(), existing));
        if (std::error_code missing; !std::filesystem::is_regular_file(existing, missing)) {
            return {};
        }
        const std::unique_ptr<io::ByteSource> source = io::openInputFile(existing, {});
        isImage = io::formatOf(*source) != nullptr;
        old = io::openDecoder(*source, 1)->header();
    } catch (const io::FileFault&) {
        return isImage ? Messages{Tr::bilingual("an image that cannot be read")} : Messages();
    }
    Messages losses = old.unread;
    if (old.pageCount > 1) {
        losses.prepend(Tr::bilingual("further pages (%1)").arg(old.pageCount - 1));
    }
    if (const int bands = old.layout.channels + old.bandsLeftOut - job.layout().channels; bands > 0) {
        losses << Tr::bilingual("further bands (%1)").arg(bands);
    }
    if (old.hasAlpha && !job.picture.alpha) {
        losses << Tr::bilingual("alpha");
    }
    if (old.layout.type > job.layout().type) {
        losses << Tr::bilingual("samples of type %1").arg(nameOf(old.layout.type));
    }
    if (!old.colourProfile.isEmpty() && old.colourProfile != job.picture.colourProfile) {
        losses << Tr::bilingual("colour profile");
    }
    if (old.nodata && !job.picture.nodata) {
        losses << Message("nodata");
    }
    return losses + old.metadata;
}

void saveBytes(QByteArrayView bytes, const Path& path) {
    writing(path, [&] { io::writeFile(path, [&](const io::OutputFile& file) { file.write(bytes); }); });
}

} // namespace pixelscope
