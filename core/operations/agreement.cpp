#include "core/operations/agreement.h"

#include "core/image/scene.h"

#include <bit>

namespace pixelscope {
namespace {

/// Returns by how much they differ.
double note(Mismatch& mismatch, const WrongValue& value) {
    const double gap = std::isnan(value.got - value.wanted) ? INFINITY : std::abs(value.got - value.wanted);
    if (mismatch.values++ == 0 || gap > mismatch.greatest) {
        mismatch.greatest = gap;
        mismatch.worst = value;
    }
    return gap;
}

std::uint64_t ulpsBetween(float a, float b) {
    const auto rank = [](float value) {
        const std::int64_t steps = std::bit_cast<std::int32_t>(std::abs(value));
        return value < 0 ? -steps : steps;
    };
    return std::isfinite(a) && std::isfinite(b) ? static_cast<std::uint64_t>(std::abs(rank(a) - rank(b))) : 0;
}

/// The greatest finite gap is 255, as is an infinite one, and the least is still 1.
Image mapOf(const std::vector<double>& gaps, const Layout& layout) {
    double greatest = 0;
    for (const double gap : gaps) {
        greatest = std::isfinite(gap) ? std::max(greatest, gap) : greatest;
    }
    Canvas map(layout);
    std::ranges::transform(gaps, map.row<std::uint8_t>(0), [&](double gap) {
        return static_cast<std::uint8_t>(gap == 0 ? 0 : gap >= greatest ? 255 : std::ceil(255 * (gap / greatest)));
    });
    return map.image();
}

void compareImages(const Image& image, const Image& right, Mismatch& mismatch) {
    const int scale = previewScale(right.layout());
    const Layout small{ceilDiv(right.width(), scale), ceilDiv(right.height(), scale)};
    std::vector<double> gaps(small.bytes());
    Point first{right.width(), right.height()};
    Point last;
    withSampleType(right.type(), [&]<class T>(T) {
        for (int y = 0; y < right.height(); ++y) {
            const T* got = image.row<T>(y);
            const T* wanted = right.row<T>(y);
            double* gapRow = &gaps[small.rowSamples() * static_cast<std::size_t>(y / scale)];
            for (int index = 0; index < right.width() * right.channels(); ++index) {
                if (got[index] == wanted[index] || (std::isnan(got[index]) && std::isnan(wanted[index]))) {
                    continue;
                }
                const int x = index / right.channels();
                const WrongValue value{1.0 * got[index], 1.0 * wanted[index], {}, {x, y}, index % right.channels()};
                gapRow[x / scale] = std::max(gapRow[x / scale], note(mismatch, value));
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), y};
                if constexpr (std::is_floating_point_v<T>) {
                    mismatch.ulps = std::max(mismatch.ulps, ulpsBetween(got[index], wanted[index]));
                }
            }
        }
    });
    if (mismatch.values > 0) {
        mismatch.area = Region{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
        mismatch.map = mapOf(gaps, small);
    }
}

void compareFigures(const QJsonValue& got, const QJsonValue& wanted, const QString& path, Mismatch& mismatch) {
    if (got == wanted) {
        return;
    }
    if (wanted.isObject()) {
        for (const QString& key : wanted.toObject().keys()) {
            const bool closeScores = (key == "ssim" || key == "flip") && got[key].isDouble() &&
                                     wanted[key].isDouble() &&
                                     std::abs(got[key].toDouble() - wanted[key].toDouble()) <= scoreTolerance;
            if (!closeScores && key != "ssim_device") {
                compareFigures(got[key], wanted[key], path.isEmpty() ? key : path + u'.' + key, mismatch);
            }
        }
    } else if (const QJsonArray all = wanted.toArray(); wanted.isArray() && all.size() == got.toArray().size()) {
        for (qsizetype index = 0; index < all.size(); ++index) {
            compareFigures(got[index], all[index], path + u'[' + QString::number(index) + u']', mismatch);
        }
    } else {
        note(mismatch, {got.toDouble(NAN), wanted.toDouble(NAN), path});
    }
}

} // namespace

int previewScale(const Layout& layout) {
    constexpr int longestSide = 480;
    constexpr int greatestScale = 128;
    return std::min(greatestScale, ceilDiv(std::max(layout.width, layout.height), longestSide));
}

std::optional<Mismatch> findMismatch(const Result& result, const Result& right) {
    Mismatch mismatch;
    if (result.picture && !(result.picture->image == right.picture->image)) {
        compareImages(result.picture->image, right.picture->image, mismatch);
    }
    if (result.figures) {
        compareFigures(result.figures->json(), right.figures->json(), {}, mismatch);
    }
    return mismatch.values > 0 ? std::optional(mismatch) : std::nullopt;
}

std::vector<StructMember> checkedMembers() {
    std::vector members{PIXELSCOPE_MEMBER(Area, x),     PIXELSCOPE_MEMBER(Area, y),
                        PIXELSCOPE_MEMBER(Area, width), PIXELSCOPE_MEMBER(Area, height),
                        PIXELSCOPE_MEMBER(Rows, first), PIXELSCOPE_MEMBER(Rows, pitch)};
    for (const Operation& operation : operations()) {
        members.insert(members.end(), operation.structs.begin(), operation.structs.end());
    }
    return members;
}

QStringList layoutDifferences(Device& device, const Progress& progress) {
    const std::vector<StructMember> members = checkedMembers();
    KernelSource source{"reportLayout", {}, {}, "kernel void reportLayout(global uint* out) {\n"};
    for (const auto& [name, text] : kernelFiles()) {
        if (name.endsWith("/parameters.h")) {
            source.files << name;
        }
    }
    for (const StructMember& member : members) {
        // OpenCL C has no offsetof, so the buffer stands in for a struct.
        source.text += QStringLiteral("out[0] = sizeof(struct %1);\n"
                                      "out[1] = (global char*)&((global struct %1*)out)->%2 - (global char*)out;\n"
                                      "out += 2;\n")
                           .arg(member.structName, member.name);
    }
    source.text += "}\n";

    QStringList differences;
    const auto launch = [&](Launcher& launcher, const Region&) {
        const Buffer out = launcher.scratch(2 * members.size() * sizeof(unsigned));
        launcher.launch(launcher.kernel(source), {}, out);
        const auto onDevice = launcher.read<unsigned>(out, 2 * members.size());
        auto next = onDevice.begin();
        const auto compare = [&](const QString& expression, std::size_t onHost) {
            if (const unsigned reported = *next++; reported != onHost) {
                differences << QStringLiteral("%1: C++ %2, OpenCL C %3").arg(expression).arg(onHost).arg(reported);
            }
        };
        for (const StructMember& member : members) {
            compare(QStringLiteral("sizeof(%1)").arg(member.structName), member.structSize);
            compare(QStringLiteral("offsetof(%1, %2)").arg(member.structName, member.name), member.offset);
        }
    };
    device.run({.inputs = {}, .area = {0, 0, 1, 1}, .pixelBytes = 1, .reference = [](auto&&...) {}, .launch = launch},
               progress);
    differences.removeDuplicates();
    return differences;
}

// Only the variants of the kernels that the default settings use: a driver can take a second to compile each, and
// these it would have to compile soon anyway. That leaves out SSIM and FLIP.
QStringList wrongResults(Device& device, const Progress& progress) {
    Device reference(referenceDevice());
    const Image image = makeScene(67, 45);
    QStringList wrong;
    for (const Operation& operation : operations()) {
        if (operation.runsCode()) {
            continue;
        }
        for (Request request = operation.example(image);; request.inputs.pop_back()) {
            const Result right = operation.run(reference, request);
            // An image and its figures may have one kernel together, and others apart.
            for (const auto& [wantsImage, wantsFigures] : {std::pair{true, true}, {true, false}, {false, true}}) {
                Request part = request;
                part.wantsImage &= wantsImage;
                part.wantsFigures = wantsFigures;
                if (findMismatch(operation.run(device, part, progress), right)) {
                    wrong << operation.name + " (67×45 RGB u8) ≠ reference";
                }
            }
            if (operation.inputs[request.inputs.size() - 1].isRequired()) {
                break;
            }
        }
    }
    wrong.removeDuplicates();
    return wrong;
}

} // namespace pixelscope
