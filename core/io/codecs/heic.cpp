#include "core/io/boxes.h"
#include "core/io/codec.h"

#include <libheif/heif.h>

namespace pixelscope::io {
namespace {

void check(const heif_error& error) {
    const QString detail = QStringLiteral("HEIC: ") + QString(error.message).simplified();
    if (error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype ||
        error.code == heif_error_Plugin_loading_error || error.subcode == heif_suberror_Security_limit_exceeded) {
        throw variantFault(detail);
    }
    if (error.code != heif_error_Ok) {
        throw error.subcode == heif_suberror_End_of_data ? truncatedFault() : damagedFault(detail);
    }
}

/// Whether every HEVC stream of the file is monochrome. Before version 1.17, libheif tells that only by decoding.
bool isAllGrey(const QByteArray& meta) {
    constexpr qsizetype chromaFormatAt = 20;
    bool found = false;
    for (qsizetype at = meta.indexOf("hvcC"); at >= 0; at = meta.indexOf("hvcC", at + 1), found = true) {
        if (at + chromaFormatAt >= meta.size() || (meta[at + chromaFormatAt] & 3) != 0) {
            return false;
        }
    }
    return found;
}

/// libheif crops and turns the images itself.
class HeicFile {
public:
    explicit HeicFile(const ByteSource& source) {
        [[maybe_unused]] static const heif_error pluginsLoaded = heif_init(nullptr);
        std::map<QByteArray, Box> boxes = topLevelBoxes(source);
        isGrey_ = isAllGrey(source.bytes(boxes["meta"].offset, boxes["meta"].size));
        bytes_ = source.bytes(0, source.size());
        const Context context = parse();
        images_.resize(static_cast<std::size_t>(heif_context_get_number_of_top_level_images(context.get())));
        heif_context_get_list_of_top_level_image_IDs(context.get(), images_.data(), static_cast<int>(images_.size()));
        heif_item_id primary = 0;
        check(heif_context_get_primary_image_ID(context.get(), &primary));
        std::erase(images_, primary);
        images_.insert(images_.begin(), primary);
        if (boxes.contains("moov")) {
            notices << Tr::bilingual("The file's image sequence is left out.");
        }
    }

    int pageCount() const { return static_cast<int>(images_.size()); }

    /// A context serves one thread, so each page has its own.
    Raster raster(int page) const {
        const Context context = parse();
        heif_image_handle* found = nullptr;
        check(heif_context_get_image_handle(context.get(), images_[static_cast<std::size_t>(page - 1)], &found));
        const std::shared_ptr<heif_image_handle> image(found, heif_image_handle_release);
        Raster raster{static_cast<std::uint64_t>(heif_image_handle_get_width(found)),
                      static_cast<std::uint64_t>(heif_image_handle_get_height(found))};
        const int bits = heif_image_handle_get_luma_bits_per_pixel(found);
        if (bits < 1 || bits > 16) {
            throw variantFault(QStringLiteral("HEIC, bit depth %1").arg(bits));
        }
        raster.setDepth(bits);
        raster.colours = isGrey_ ? 1 : 3;
        raster.page.hasAlpha = heif_image_handle_has_alpha_channel(found) != 0;
        raster.page.premultiplied = heif_image_handle_is_premultiplied_alpha(found) != 0;
        raster.bands = raster.colours + (raster.page.hasAlpha ? 1 : 0);
        describe(found, raster);
        raster.start = [context, image, raster](const Progress&) { return decode(image.get(), raster); };
        return raster;
    }

    Messages notices;

private:
    using Context = std::shared_ptr<heif_context>;

    Context parse() const {
        Context context = owned(heif_context_alloc(), heif_context_free);
        // Some versions take its square, as an int.
        constexpr int longestSide = 46340;
        heif_context_set_maximum_image_size_limit(context.get(), longestSide);
        check(heif_context_read_from_memory_without_copy(context.get(), bytes_.constData(),
                                                         static_cast<std::size_t>(bytes_.size()), nullptr));
        return context;
    }

    static void describe(const heif_image_handle* image, Raster& raster) {
        QByteArray& profile = raster.page.colourProfile;
        profile.resize(static_cast<qsizetype>(heif_image_handle_get_raw_color_profile_size(image)));
        if (!profile.isEmpty()) {
            check(heif_image_handle_get_raw_color_profile(image, profile.data()));
        }
        bool isRgb = false;
        if (heif_color_profile_nclx* points = nullptr;
            heif_image_handle_get_nclx_color_profile(image, &points).code == heif_error_Ok && points != nullptr) {
            const auto owner = owned(points, heif_nclx_color_profile_free);
            raster.noteCodePoints(points->color_primaries, points->transfer_characteristics);
            isRgb = points->matrix_coefficients == heif_matrix_coefficients_RGB_GBR && points->full_range_flag != 0;
        }
        if (raster.colours == 3 && !isRgb) {
            raster.notices << convertedToRgbNotice("YCbCr");
        }
        if (heif_item_id id = 0; heif_image_handle_get_list_of_metadata_block_IDs(image, "Exif", &id, 1) > 0) {
            QByteArray item(static_cast<qsizetype>(heif_image_handle_get_metadata_size(image, id)), 0);
            if (heif_image_handle_get_metadata(image, id, item.data()).code == heif_error_Ok) {
                raster.exif = exifInBox(item);
            }
        }
        if (heif_image_handle_get_number_of_metadata_blocks(image, "mime") > 0) {
            raster.metadata.push_back(Metadata::Xmp);
        }
        if (heif_image_handle_has_depth_image(image) != 0 ||
            heif_image_handle_get_number_of_auxiliary_images(image, LIBHEIF_AUX_IMAGE_FILTER_OMIT_ALPHA) > 0) {
            raster.notices << Tr::bilingual("Auxiliary images, such as a depth or gain map, are left out.");
        }
    }

    static Raster::Reader decode(const heif_image_handle* handle, const Raster& raster) {
        const bool isGrey = raster.colours == 1;
        heif_image* decoded = nullptr;
        // Grey cannot be asked for: a grid of it comes as three equal colours.
        check(heif_decode_image(handle, &decoded, isGrey ? heif_colorspace_undefined : heif_colorspace_RGB,
                                isGrey ? heif_chroma_undefined : heif_chroma_444, nullptr));
        const std::shared_ptr<heif_image> image(decoded, heif_image_release);
        std::vector channels{heif_channel_R, heif_channel_G, heif_channel_B};
        if (isGrey) {
            channels = {heif_image_has_channel(decoded, heif_channel_Y) != 0 ? heif_channel_Y : heif_channel_G};
        }
        if (raster.page.hasAlpha) {
            channels.push_back(heif_channel_Alpha);
        }
        for (const heif_channel channel : channels) {
            if (std::cmp_not_equal(heif_image_get_width(decoded, channel), raster.width) ||
                std::cmp_not_equal(heif_image_get_height(decoded, channel), raster.height) ||
                heif_image_get_bits_per_pixel_range(decoded, channel) !=
                    static_cast<int>(std::bit_width(static_cast<unsigned>(*raster.maxValue)))) {
                throw damagedFault(Tr::bilingual("its pixels do not match its header"));
            }
        }
        return [image, channels, width = raster.width, isDeep = raster.type == Stored::U16](int top, int rows,
                                                                                            std::byte* to) {
            const auto interleave = [&]<class T>(T* samples) {
                for (const heif_channel channel : channels) {
                    int stride = 0;
                    const std::uint8_t* const plane = heif_image_get_plane_readonly(image.get(), channel, &stride);
                    T* next = samples++;
                    for (std::ptrdiff_t y = top; y < top + rows; ++y) {
                        for (const T sample : std::span(reinterpret_cast<const T*>(plane + y * stride), width)) {
                            *next = sample;
                            next += channels.size();
                        }
                    }
                }
            };
            isDeep ? interleave(reinterpret_cast<std::uint16_t*>(to)) : interleave(reinterpret_cast<std::uint8_t*>(to));
        };
    }

    QByteArray bytes_;
    std::vector<heif_item_id> images_; ///< the primary one first
    bool isGrey_ = false;
};

Rasters openHeic(const ByteSource& source, const QString&) {
    const auto file = std::make_shared<const HeicFile>(source);
    return {[file](int page) { return file->raster(page); }, {{.z = file->pageCount()}}, file->notices};
}

} // namespace

const Codec* pixelscopeCodec() {
    static constexpr Codec codec{openHeic};
    return &codec;
}

} // namespace pixelscope::io
