#include "core/io/tiff_handle.h"
#include "core/io/write_formats.h"

namespace pixelscope::io {
namespace {

void describeTiff(TiffHandle& tiff, const WriteJob& job, int stripRows) {
    const auto set = [&](std::uint32_t tag, auto... values) {
        tiff.check(TIFFSetField(tiff.get(), tag, values...) != 0);
    };
    const Layout& layout = job.layout();
    const bool isFloat = layout.type == SampleType::F32;
    set(TIFFTAG_IMAGEWIDTH, layout.width);
    set(TIFFTAG_IMAGELENGTH, layout.height);
    set(TIFFTAG_SAMPLESPERPIXEL, job.bands());
    set(TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(layout.type)));
    set(TIFFTAG_SAMPLEFORMAT, isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT);
    set(TIFFTAG_PHOTOMETRIC, layout.channels == 1 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    set(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    set(TIFFTAG_ROWSPERSTRIP, stripRows);
    set(TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    set(TIFFTAG_ZIPQUALITY, 1);
    // Fewer programs know the predictor for floats.
    set(TIFFTAG_PREDICTOR, isFloat ? PREDICTOR_NONE : PREDICTOR_HORIZONTAL);
    set(TIFFTAG_SOFTWARE, tiffSoftwareName);
    if (job.maxValue != fullScale(layout.type)) {
        set(TIFFTAG_MAXSAMPLEVALUE, job.maxValue);
    }
    if (job.picture.alpha) {
        const std::uint16_t kind = EXTRASAMPLE_UNASSALPHA;
        set(TIFFTAG_EXTRASAMPLES, 1, &kind);
    }
    if (job.picture.nodata) {
        // Not every libtiff knows the tag.
        static char name[] = "GDALNoDataValue";
        static const TIFFFieldInfo field{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name};
        tiff.check(TIFFMergeFieldInfo(tiff.get(), &field, 1) == 0);
        set(TIFFTAG_GDAL_NODATA, QByteArray::number(*job.picture.nodata, 'g', 17).constData());
    }
    if (const QByteArray& profile = job.picture.colourProfile; !profile.isEmpty()) {
        set(TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(profile.size()), profile.constData());
    }
}

} // namespace

void writeTiff(const WriteJob& job, OutputFile& file) {
    // Leaves room under 4 GiB for the tags, and for noise that compression enlarges.
    constexpr std::size_t mostClassicBytes = 4'000'000'000;
    constexpr std::size_t stripBytes = std::size_t{512} << 10;
    const int height = job.layout().height;
    const int stripRows = std::clamp(static_cast<int>(stripBytes / job.rowBytes()), 1, height);
    TiffHandle tiff(file, job.rowBytes() * static_cast<std::size_t>(height) > mostClassicBytes);
    describeTiff(tiff, job, stripRows);

    std::vector<std::byte> strip(job.rowBytes() * static_cast<std::size_t>(stripRows));
    for (int top = 0; top < height; top += stripRows) {
        job.reachRow(top);
        std::byte* end = strip.data();
        for (int y = top; y < std::min(height, top + stripRows); ++y, end += job.rowBytes()) {
            job.copyRow(y, end);
        }
        const auto index = static_cast<std::uint32_t>(top / stripRows);
        tiff.check(TIFFWriteEncodedStrip(tiff.get(), index, strip.data(), end - strip.data()) >= 0);
    }
    tiff.check(TIFFWriteDirectory(tiff.get()) != 0);
}

} // namespace pixelscope::io
