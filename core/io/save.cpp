#include "core/io/save.h"

#include "core/io/tiff_writer.h"
#include "core/support/parallel.h"

#include <numeric>

namespace pixelscope {
namespace {

/// Why a format cannot hold such an image, or nothing.
Message obstacleTo(const io::Format& format, const Layout& layout, int pages) {
    if (pages > 1 && !format.saving.holds(io::Saving::Stacks)) {
        return Tr::bilingual("A stack of %n page(s) cannot be saved as %1.", nullptr, pages).arg(format.name);
    }
    if (layout.channels != 1 && layout.channels != 3 && format.saving.mostChannels < maxBands) {
        return Tr::bilingual("%1 cannot hold %n band(s).", nullptr, layout.channels).arg(format.name);
    }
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

const io::Format& writeFormatFor(const Layout& layout, const Path& path, int pages = 1) {
    const auto named = std::ranges::find_if(
        io::formats(), [&](const io::Format& format) { return savedExtensions(format).contains(extensionOf(path)); });
    const Message cause = named != io::formats().end()
                              ? obstacleTo(*named, layout, pages)
                              : Tr::bilingual("The extension names no format that can be written.");
    if (cause.isEmpty()) {
        return *named;
    }
    QStringList choices;
    for (const FileFormat& format : saveFormatsFor(layout, pages)) {
        choices << QStringLiteral("%1 (.%2)").arg(format.name, format.extensions.front());
    }
    throw io::FileFault(cause + " " + Tr::bilingual("Use one of: %1.").arg(choices.join(", ")));
}

/// Whether it is a whole ICC profile for that many channels.
bool profileApplies(const QByteArray& profile, int channels) {
    return profile.mid(36, 4) == "acsp" && profile.mid(16, 4) == (channels == 1   ? "GRAY"
                                                                  : channels == 3 ? "RGB "
                                                                                  : "none");
}

Message channelNamesTitle() {
    return Tr::bilingual("channel names");
}

Message frameIntervalTitle() {
    return Tr::bilingual("frame interval");
}

bool namesOmeTiff(const Path& path) {
    return extensionOf(path).startsWith("tif") && extensionOf(path.stem()) == "ome";
}

/// Drops the metadata that the format does not hold, and names it with what no format does.
Messages dropMetadata(io::WriteJob& job, const io::Saving& saving) {
    using enum io::Saving::Part;
    Messages names = job.picture.metadata;
    const auto drop = [&]<class T>(T& part, bool isHeld, const Message& name) {
        if (!isHeld && std::exchange(part, T()) != T() && !names.contains(name)) {
            names << name;
        }
    };
    const std::optional<PixelSize>& size = job.picture.pixelSize;
    drop(job.picture.pixelSize,
         saving.holds(Calibration) && size &&
             (job.asOme ? io::metresIn(size->unit).has_value() : !size->unit.isEmpty()),
         io::titleOf(io::Metadata::PixelSize));
    drop(job.picture.pngColour, saving.holds(PngColour), io::titleOf(io::Metadata::PngColour));
    drop(job.axes.channelNames, saving.holds(Stacks), channelNamesTitle());
    drop(job.axes.frameSeconds, saving.holds(Stacks), frameIntervalTitle());
    return names;
}

bool exceedsWhite(const Image& image) {
    const Layout& layout = image.layout();
    return layout.maxValue != fullScale(layout.type) &&
           (layout.type == SampleType::F32 ||
            io::greatestSample(image.bytes().data(), layout.type, layout.bytes() / sampleBytes(layout.type)) >
                layout.maxValue);
}

Message whiteChangedNotice(const Layout& layout) {
    return Tr::bilingual("The samples keep their values, but white is %1 in the saved file, not %2.")
        .arg(fullScale(layout.type), layout.maxValue);
}

/// Drops what the format does not hold, and returns a notice for each loss.
Messages fitToFormat(io::WriteJob& job, const io::Format& format, const Path& path) {
    using enum io::Saving::Part;
    Messages notices;
    const Layout& layout = job.layout();
    job.asOme = format.saving.holds(Stacks) && (namesOmeTiff(path) || !io::suitsImageJ(job));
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
    if (const Messages names = dropMetadata(job, format.saving); !names.isEmpty()) {
        notices << Tr::bilingual("Metadata is left out: %1.").arg(listed(names, ", "));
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
    if (job.picture.alpha && !job.picture.premultiplied && format.saving.holds(OnlyFloats)) {
        notices << Tr::bilingual("%1 takes alpha as premultiplied, so translucent pixels will look brighter.")
                       .arg(format.name);
    }
    if (format.saving.holds(OnlyFloats) && layout.type != SampleType::F32) {
        notices << Tr::bilingual("Samples of type %1 are converted to f32.").arg(nameOf(layout.type))
                << whiteChangedNotice({layout.width, layout.height, layout.channels, SampleType::F32, layout.maxValue});
    } else if (exceedsWhite(job.picture.image) ||
               (layout.maxValue != fullScale(layout.type) && !format.saving.holds(MaxValue))) {
        job.maxValue = fullScale(layout.type);
        notices << whiteChangedNotice(layout);
    }
    return notices;
}

template <class Body>
auto writing(const Path& path, const Body& body) {
    return io::namingFile(Tr::bilingual("Cannot write “%1”. %2"), path, body);
}

Messages savePlane(io::WriteJob job, const Path& path) {
    const io::Format& format = writeFormatFor(job.layout(), path);
    Messages notices = fitToFormat(job, format, path);
    io::writeFile(path, [&](const io::OutputFile& file) {
        format.saving.write(job, file);
        job.progress.reach(1);
    });
    return notices;
}

/// Takes the pages of a stack in the order in which they are written.
class StackWriter {
public:
    StackWriter(const Picture& first, const Axes& axes, const Path& path, const io::OutputFile& file)
        : first_(first), job_{first, first.image.layout().maxValue, {}, {}, axes},
          notices_(fitToFormat(job_, writeFormatFor(job_.layout(), path, axes.pageCount()), path)), tiff_(job_, file),
          white_(job_.maxValue) {}

    void add(const Picture& picture, int page) {
        const Layout& layout = picture.image.layout();
        if (layout != job_.layout() || picture.alpha.has_value() != first_.alpha.has_value()) {
            const QString white =
                layout.maxValue != job_.layout().maxValue ? QStringLiteral(", 0..%1").arg(layout.maxValue) : "";
            throw io::unlikePageFault(page, layoutText(layout) + white + (picture.alpha ? ", alpha" : ""));
        }
        if (white_ == layout.maxValue && exceedsWhite(picture.image)) {
            white_ = fullScale(layout.type);
            notices_ << whiteChangedNotice(layout);
        }
        const auto marks = [](const Picture& one) {
            return std::tuple(one.pixelSize, one.colourProfile, one.premultiplied,
                              one.nodata ? QString::number(*one.nodata, 'g', 17) : QString());
        };
        if (marks(picture) != marks(first_) && !std::exchange(marksDiffer_, true)) {
            notices_ << Tr::bilingual("All pages get the pixel size, colour profile and nodata value of the first.");
        }
        tiff_.add({picture, job_.maxValue, {}, {}});
    }

    Messages finish() {
        tiff_.finish(white_);
        return notices_;
    }

private:
    Picture first_;
    io::WriteJob job_;
    Messages notices_;
    io::TiffWriter tiff_;
    int white_;
    bool marksDiffer_ = false;
};

/// The pages of `axes`, in the order in which they are written.
std::vector<int> pagesInUsualOrder(const Axes& axes) {
    const Axes usual{axes.size};
    std::vector<int> pages(static_cast<std::size_t>(axes.pageCount()));
    for (int page = 1; page <= axes.pageCount(); ++page) {
        pages[static_cast<std::size_t>(usual.pageAt(axes.positionOf(page)) - 1)] = page;
    }
    return pages;
}

} // namespace

int RowSource::bandRows(const Layout& layout, int rows) const {
    const int wanted = std::max(leastRows, io::rowsPerBand(layout.rowBytes()));
    const std::int64_t common = std::lcm<std::int64_t>(rows, rowStep);
    const int unit = common <= std::int64_t{2} * wanted ? static_cast<int>(common) : rows;
    return std::max(ceilDiv(leastRows, unit), wanted / unit) * unit;
}

std::vector<FileFormat> saveFormatsFor(const Layout& layout, int pages) {
    std::vector<FileFormat> formats;
    for (const io::Format& format : io::formats()) {
        if (format.saving.write != nullptr && obstacleTo(format, layout, pages).isEmpty()) {
            formats.push_back({format.name, savedExtensions(format)});
        }
    }
    return formats;
}

void checkSaveFormat(const Layout& layout, const Path& path, int pages) {
    writing(path, [&] { writeFormatFor(layout, path, pages); });
}

bool savesExactly(const Layout& layout, const Path& path) {
    return writing(path, [&] { return writeFormatFor(layout, path).saving.holds(io::Saving::Exact); });
}

Messages savePicture(const Picture& picture, const Path& path, const SaveOptions& options, const Progress& progress) {
    return writing(path,
                   [&] { return savePlane({picture, picture.image.layout().maxValue, options, progress}, path); });
}

bool savesRows(const Layout& layout, const Path& path) {
    // A header states white before the samples could be seen to pass it, and what a pipe has got cannot be taken back.
    return layout.maxValue == fullScale(layout.type) && statusOf(path).kind != FileKind::Other &&
           writing(path, [&] { return writeFormatFor(layout, path).saving.holds(io::Saving::Streams); });
}

Messages saveRows(const Picture& outline, const RowSource& rows, const Axes& axes, const Path& path,
                  const SaveOptions& options, const Progress& progress) {
    return writing(path, [&] {
        return savePlane({outline, outline.image.layout().maxValue, options, progress, axes, false, &rows}, path);
    });
}

Messages saveStack(const Stack& stack, const Path& path, const SaveOptions& options, const Progress& progress) {
    const std::vector<int> pages = pagesInUsualOrder(stack.axes);
    Axes axes = stack.axes;
    axes.places.clear();
    checkSaveFormat(stack.layout, path, axes.pageCount());
    if (pages.size() == 1) {
        const Picture picture = stack.read(1, progress.part(0, 0.5)).picture;
        return writing(path, [&] {
            return savePlane({picture, picture.image.layout().maxValue, options, progress.part(0.5, 1), axes}, path);
        });
    }
    // A page that is computed takes memory and cores of its own, so a few at a time keep the disk busy.
    constexpr std::size_t memoryBudget = std::size_t{256} << 20;
    const auto workers = static_cast<int>(std::clamp<std::size_t>(memoryBudget / stack.layout.bytes(), 1, 4));
    Messages notices;
    const auto fill = [&](const io::OutputFile& file) {
        std::optional<StackWriter> writer;
        const auto read = [&](std::size_t index, const Progress& part) {
            part.reach(0);
            return [&, page = pages[index], picture = stack.read(pages[index], part).picture] {
                (writer ? *writer : writer.emplace(picture, axes, path, file)).add(picture, page);
            };
        };
        runInOrder(pages.size(), workers, read, progress);
        notices = writer->finish();
        progress.reach(1);
    };
    writing(path, [&] { io::writeFile(path, fill); });
    return notices;
}

Messages lossesOfReplacing(const Path& existing, const Picture& replacement, const Axes& axes) {
    io::WriteJob job{replacement, replacement.image.layout().maxValue, {}, {}, axes};
    io::PageHeader old;
    Axes oldAxes;
    bool isImage = false;
    try {
        fitToFormat(job, writeFormatFor(job.layout(), existing, axes.pageCount()), existing);
        if (!isFile(existing)) {
            return {};
        }
        const std::unique_ptr<io::ByteSource> source = io::openInputFile(existing, {});
        isImage = io::formatOf(*source) != nullptr;
        const io::Pages pages = io::findPages(*source);
        old = pages.open(1, Bands::Colours)->header();
        oldAxes = pages.axes;
    } catch (const io::FileFault&) {
        return isImage ? Messages{Tr::bilingual("an image that cannot be read")} : Messages();
    }
    Messages losses = old.unread;
    if (const int pages = oldAxes.pageCount() - axes.pageCount(); pages > 0) {
        losses.prepend(Tr::bilingual("further pages (%1)").arg(pages));
    } else if (oldAxes.size.c > axes.size.c || oldAxes.size.t > axes.size.t) {
        losses.prepend(Tr::bilingual("axes"));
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
    if (old.pixelSize && !job.picture.pixelSize) {
        old.note(io::Metadata::PixelSize);
    }
    if (!old.pngColour.isEmpty() && old.pngColour != job.picture.pngColour) {
        old.note(io::Metadata::PngColour);
    }
    if (!oldAxes.channelNames.isEmpty() && job.axes.channelNames.isEmpty()) {
        losses << channelNamesTitle();
    }
    if (oldAxes.frameSeconds && !job.axes.frameSeconds) {
        losses << frameIntervalTitle();
    }
    return losses + old.metadata;
}

void saveBytes(QByteArrayView bytes, const Path& path) {
    writing(path, [&] { io::writeFile(path, [&](const io::OutputFile& file) { file.write(bytes); }); });
}

} // namespace pixelscope
