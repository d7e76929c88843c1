#include "core/io/save.h"

#include "core/io/file_fault.h"
#include "core/io/input_file.h"
#include "core/io/read_formats.h"
#include "core/io/rows.h"
#include "core/io/write_formats.h"
#include "core/support/tr.h"

namespace pixelscope {
namespace {

struct WriteFormat {
    const char* name;
    const char* extensions;
    void (*write)(const io::WriteJob&, io::OutputFile&);
    SampleType widestType;
    int mostChannels = 3;
    int longestSide = maxSide;
    bool holdsAlpha = false;
    bool holdsProfile = false;
    bool holdsMaxValue = false;
    bool holdsNodata = false;
    bool lossy = false;

    QStringList extensionList() const { return QString(extensions).split(u' '); }

    bool holds(const Layout& layout) const {
        return layout.type <= widestType && layout.channels <= mostChannels &&
               std::max(layout.width, layout.height) <= longestSide;
    }
};

constexpr WriteFormat writeFormats[] = {
    {.name = "PNG",
     .extensions = "png",
     .write = io::writePng,
     .widestType = SampleType::U16,
     .holdsAlpha = true,
     .holdsProfile = true},
    {.name = "TIFF",
     .extensions = "tif tiff",
     .write = io::writeTiff,
     .widestType = SampleType::F32,
     .holdsAlpha = true,
     .holdsProfile = true,
     .holdsMaxValue = true,
     .holdsNodata = true},
    {.name = "PGM",
     .extensions = "pgm",
     .write = io::writePnm,
     .widestType = SampleType::U16,
     .mostChannels = 1,
     .holdsMaxValue = true},
    {.name = "PNM",
     .extensions = "pnm ppm",
     .write = io::writePnm,
     .widestType = SampleType::U16,
     .holdsMaxValue = true},
    {.name = "JPEG",
     .extensions = "jpg jpeg",
     .write = io::writeJpeg,
     .widestType = SampleType::U8,
     .longestSide = 65500,
     .holdsProfile = true,
     .lossy = true},
};

const WriteFormat& writeFormatFor(const Layout& layout, const Path& path) {
    QStringList choices;
    for (const FileFormat& format : saveFormatsFor(layout)) {
        choices << QStringLiteral("%1 (.%2)").arg(format.name, format.extensions.front());
    }
    const QString extension = extensionOf(path);
    for (const WriteFormat& format : writeFormats) {
        if (!format.extensionList().contains(extension)) {
            continue;
        }
        if (format.holds(layout)) {
            return format;
        }
        const Message cause =
            layout.type > format.widestType
                ? Tr::bilingual("%1 cannot hold samples of type %2.").arg(format.name, nameOf(layout.type))
            : layout.channels > format.mostChannels
                ? Tr::bilingual("%1 cannot hold colour.").arg(format.name)
                : Tr::bilingual("%1 cannot hold more than %2 pixels a side.").arg(format.name, format.longestSide);
        throw io::FileFault(cause + " " + Tr::bilingual("Use one of: %1.").arg(choices.join(", ")));
    }
    throw io::FileFault(Tr::bilingual("The extension names no format that can be written.") + " " +
                        Tr::bilingual("Use one of: %1.").arg(choices.join(", ")));
}

/// Whether it is a whole ICC profile for that many channels.
bool profileApplies(const QByteArray& profile, int channels) {
    return profile.mid(36, 4) == "acsp" && profile.mid(16, 4) == (channels == 1 ? "GRAY" : "RGB ");
}

/// Drops what the format does not hold, and returns a notice for each loss.
Messages fitToFormat(io::WriteJob& job, const WriteFormat& format) {
    Messages notices;
    const Layout& layout = job.layout();
    if (format.lossy) {
        notices << Tr::bilingual("%1 is lossy: the saved samples are not exact.").arg(format.name);
    }
    if (job.picture.alpha && !format.holdsAlpha) {
        job.picture.alpha.reset();
        notices << Tr::bilingual("%1 cannot hold alpha, which is left out.").arg(format.name);
    }
    if (!job.picture.colourProfile.isEmpty() &&
        !(format.holdsProfile && profileApplies(job.picture.colourProfile, layout.channels))) {
        job.picture.colourProfile.clear();
        notices << Tr::bilingual("The colour profile is left out.");
    }
    if (job.picture.nodata && !format.holdsNodata) {
        job.picture.nodata.reset();
        notices << Tr::bilingual("%1 cannot mark nodata: those samples become ordinary values.").arg(format.name);
    }
    const int full = fullScale(layout.type);
    if (layout.maxValue != full && (!format.holdsMaxValue || layout.type == SampleType::F32 ||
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

std::vector<FileFormat> saveFormatsFor(const Layout& layout) {
    std::vector<FileFormat> formats;
    for (const WriteFormat& format : writeFormats) {
        if (format.holds(layout)) {
            formats.push_back({format.name, format.extensionList()});
        }
    }
    return formats;
}

void checkSaveFormat(const Layout& layout, const Path& path) {
    writing(path, [&] { writeFormatFor(layout, path); });
}

bool savesExactly(const Layout& layout, const Path& path) {
    return writing(path, [&] { return !writeFormatFor(layout, path).lossy; });
}

Messages savePicture(const Picture& picture, const Path& path, const SaveOptions& options, const Progress& progress) {
    return writing(path, [&] {
        const WriteFormat& format = writeFormatFor(picture.image.layout(), path);
        io::WriteJob job{picture, picture.image.layout().maxValue, options, progress};
        Messages notices = fitToFormat(job, format);
        io::OutputFile file(path);
        format.write(job, file);
        progress.reach(1);
        file.commit();
        return notices;
    });
}

Messages lossesOfReplacing(const Path& existing, const Picture& replacement) {
    io::PageHeader old;
    io::WriteJob job{replacement, replacement.image.layout().maxValue, {}, {}};
    try {
        std::error_code unreadable;
        if (!std::filesystem::is_regular_file(existing, unreadable)) {
            return {};
        }
        old = io::openDecoder(*io::openInputFile(existing, {}), 1)->header();
        fitToFormat(job, writeFormatFor(job.layout(), existing));
    } catch (const io::FileFault&) {
        return {};
    }
    Messages losses;
    if (old.pageCount > 1) {
        losses << Tr::bilingual("further pages (%1)").arg(old.pageCount - 1);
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
    writing(path, [&] {
        io::OutputFile file(path);
        file.write(bytes.data(), static_cast<std::size_t>(bytes.size()));
        file.commit();
    });
}

} // namespace pixelscope
