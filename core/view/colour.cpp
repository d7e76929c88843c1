#include "core/view/colour.h"

#include "core/io/tags.h"
#include "core/support/error.h"
#include "core/support/report.h"

#include <QFile>
#include <QtEndian>
#include <lcms2.h>

#include <bit>
#include <cmath>
#include <map>

namespace pixelscope {
namespace {

struct IccDeleter {
    void operator()(cmsHPROFILE profile) const { cmsCloseProfile(profile); }
    void operator()(cmsToneCurve* curve) const { cmsFreeToneCurve(curve); }
};
using IccProfile = std::unique_ptr<void, IccDeleter>;
using ToneCurve = std::unique_ptr<cmsToneCurve, IccDeleter>;

struct NamedProfile {
    QString name;
    IccProfile profile = {};
};

NamedProfile profileIn(const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        return {"sRGB", IccProfile(cmsCreate_sRGBProfile())};
    }
    return {io::profileDescription(bytes),
            IccProfile(cmsOpenProfileFromMem(bytes.constData(), static_cast<cmsUInt32Number>(bytes.size())))};
}

/// The x and y of white, red, green and blue.
using Primaries = std::array<double, 8>;
constexpr Primaries primariesOf709{0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06};

IccProfile profileOf(const Primaries& xy, const ToneCurve& curve) {
    const cmsCIExyY white{xy[0], xy[1], 1};
    const cmsCIExyYTRIPLE colours{{xy[2], xy[3], 1}, {xy[4], xy[5], 1}, {xy[6], xy[7], 1}};
    std::array curves{curve.get(), curve.get(), curve.get()};
    return IccProfile(curve ? cmsCreateRGBProfile(&white, &colours, curves.data()) : nullptr);
}

ToneCurve gammaCurve(double gamma) {
    return ToneCurve(cmsBuildGamma(nullptr, gamma));
}

ToneCurve srgbCurve() {
    constexpr std::array parameters{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    return ToneCurve(cmsBuildParametricToneCurve(nullptr, 4, parameters.data()));
}

/// What is brighter than the signal `white` shows as white.
ToneCurve highRangeCurve(double (*lightOf)(double), double white) {
    std::array<float, 256> table{};
    for (std::size_t level = 0; level < table.size(); ++level) {
        table[level] = static_cast<float>(std::min(1.0, lightOf(static_cast<double>(level) / 255) / lightOf(white)));
    }
    return ToneCurve(cmsBuildTabulatedToneCurveFloat(nullptr, table.size(), table.data()));
}

double lightOfPq(double signal) {
    const double root = std::pow(signal, 1 / 78.84375);
    return std::pow(std::max(root - 0.8359375, 0.0) / (18.8515625 - 18.6875 * root), 1 / 0.1593017578125);
}

double lightOfHlg(double signal) {
    const double scene =
        signal <= 0.5 ? signal * signal / 3 : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return std::pow(scene, 1.2);
}

/// By its number in ITU-T H.273. The whites of PQ and HLG are those of BT.2408.
std::pair<QString, ToneCurve> transferOf(int code) {
    switch (code) {
    case 1:
    case 6:
    case 14:
    case 15:
        return {"BT.1886", gammaCurve(2.4)};
    case 4:
        return {"γ 2.2", gammaCurve(2.2)};
    case 5:
        return {"γ 2.8", gammaCurve(2.8)};
    case 8:
        return {Tr::tr("linear"), gammaCurve(1)};
    case 2: // unspecified
    case 13:
        return {"sRGB", srgbCurve()};
    case 16:
        return {"PQ", highRangeCurve(lightOfPq, 0.58)};
    case 17:
        return {"γ 2.6", gammaCurve(2.6)};
    case 18:
        return {"HLG", highRangeCurve(lightOfHlg, 0.75)};
    default:
        return {};
    }
}

NamedProfile profileOfCodes(const QByteArray& codes) {
    const std::map<int, std::pair<const char*, Primaries>> known{
        {1, {"BT.709", primariesOf709}},
        {2, {"BT.709", primariesOf709}}, // unspecified
        {5, {"BT.601", {0.3127, 0.329, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06}}},
        {6, {"BT.601", {0.3127, 0.329, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07}}},
        {9, {"BT.2020", {0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046}}},
        {11, {"DCI-P3", {0.314, 0.351, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}}},
        {12, {"Display P3", {0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06}}}};
    const auto primaries = known.find(codes[0]);
    const auto [transfer, curve] = transferOf(codes[1]);
    const bool fullRange = codes[3] == 1;
    if (primaries == known.end() || !curve || !fullRange) {
        return {"cICP"};
    }
    return {primaries->second.first + (transfer == "sRGB" ? QString() : ", " + transfer),
            profileOf(primaries->second.second, curve)};
}

/// The data of the chunk that has that type and length, or empty.
QByteArray colourChunk(const Picture& picture, const char* type, char length) {
    const qsizetype at = picture.pngColour.indexOf(QByteArray(3, 0) + length + type);
    return at < 0 ? QByteArray() : picture.pngColour.mid(at + 8, length);
}

/// In the order of precedence that PNG lays down.
NamedProfile profileOf(const Picture& picture) {
    if (const QByteArray codes = colourChunk(picture, "cICP", 4); !codes.isEmpty()) {
        return profileOfCodes(codes);
    }
    if (!picture.colourProfile.isEmpty() || picture.pngColour.isEmpty() || !colourChunk(picture, "sRGB", 1).isEmpty()) {
        return profileIn(picture.colourProfile);
    }
    const auto numberIn = [](const QByteArray& chunk, std::size_t index) {
        return qFromBigEndian<quint32>(chunk.constData() + 4 * index) / 1e5;
    };
    const QByteArray chromaticities = colourChunk(picture, "cHRM", 32);
    Primaries primaries = primariesOf709;
    for (std::size_t index = 0; !chromaticities.isEmpty() && index < primaries.size(); ++index) {
        primaries[index] = numberIn(chromaticities, index);
    }
    const QByteArray encoding = colourChunk(picture, "gAMA", 4);
    if (encoding.isEmpty() || numberIn(encoding, 0) == 0) {
        return {"cHRM", profileOf(primaries, srgbCurve())};
    }
    // Most programs write 1/2.2 for what is sRGB.
    const double gamma = 1 / numberIn(encoding, 0);
    return {"γ " + roundedText(gamma),
            profileOf(primaries, std::abs(gamma - 2.2) < 0.01 ? srgbCurve() : gammaCurve(gamma))};
}

/// If its curves are straight, gives it curves of gammaForLinear, and returns true.
bool bendIfLinear(cmsHPROFILE profile) {
    const std::vector tags = cmsGetColorSpace(profile) == cmsSigGrayData
                                 ? std::vector{cmsSigGrayTRCTag}
                                 : std::vector{cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag};
    const auto isStraight = [&](cmsTagSignature tag) {
        const auto* curve = static_cast<const cmsToneCurve*>(cmsReadTag(profile, tag));
        return curve != nullptr && cmsIsToneCurveLinear(curve) != 0;
    };
    const auto bend = [&](cmsTagSignature tag) {
        return cmsWriteTag(profile, tag, gammaCurve(gammaForLinear).get()) != 0;
    };
    return cmsIsTag(profile, cmsSigAToB0Tag) == 0 && std::ranges::all_of(tags, isStraight) &&
           std::ranges::all_of(tags, bend);
}

} // namespace

bool ColourTransform::isDescribed(const Picture& picture) {
    return !picture.colourProfile.isEmpty() || !picture.pngColour.isEmpty();
}

ColourTransform::ColourTransform(const Picture& picture, const QByteArray& monitor) {
    const NamedProfile source = profileOf(picture);
    const NamedProfile target = profileIn(monitor);
    sourceName_ = source.name;
    monitorName_ = target.name;
    const bool grey = source.profile && cmsGetColorSpace(source.profile.get()) == cmsSigGrayData;
    if (!source.profile || !target.profile || (grey && picture.image.channels() > 1)) {
        return;
    }
    constexpr bool blueFirst = std::endian::native == std::endian::little;
    constexpr cmsUInt32Number asColour = blueFirst ? TYPE_BGRA_8 : TYPE_ARGB_8;
    constexpr cmsUInt32Number asGrey = TYPE_GRAY_8 | EXTRA_SH(3) | SWAPFIRST_SH(blueFirst ? 0 : 1);
    const bool linear = bendIfLinear(source.profile.get());
    if (cmsHTRANSFORM made =
            cmsCreateTransform(source.profile.get(), grey ? asGrey : asColour, target.profile.get(), asColour,
                               INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION)) {
        transform_.reset(made, cmsDeleteTransform);
        linear_ = linear;
    }
}

void ColourTransform::apply(std::span<std::uint32_t> pixels) const {
    if (works()) {
        cmsDoTransform(transform_.get(), pixels.data(), pixels.data(), static_cast<cmsUInt32Number>(pixels.size()));
    }
}

QByteArray loadMonitorProfile(const Path& path) {
    constexpr qint64 largestProfile = 32 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(aboutFile(path, Message(file.errorString())));
    }
    QByteArray bytes = file.read(std::min(file.size(), largestProfile));
    if (bytes.isEmpty() || !ColourTransform({Canvas({1, 1, 3}).image()}, bytes).works()) {
        throw InputError(aboutFile(path, Tr::bilingual("It is not the ICC profile of an RGB monitor.")));
    }
    return bytes;
}

} // namespace pixelscope
