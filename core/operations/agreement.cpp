#include "core/operations/agreement.h"

#include "core/image/scene.h"

namespace pixelscope {
namespace {

void note(Mismatch& mismatch, double got, double wanted) {
    ++mismatch.values;
    mismatch.greatest = std::max(mismatch.greatest, std::abs(got - wanted));
}

void compareImages(const Image& image, const Image& right, Mismatch& mismatch) {
    const int scale = previewScale(right.layout());
    Canvas map({ceilDiv(right.width(), scale), ceilDiv(right.height(), scale)});
    std::ranges::fill(map.bytes(), std::byte{0});
    withSampleType(right.type(), [&]<class T>(T) {
        for (int y = 0; y < right.height(); ++y) {
            const T* got = image.row<T>(y);
            const T* wanted = right.row<T>(y);
            for (int index = 0; index < right.width() * right.channels(); ++index) {
                if (got[index] != wanted[index] && !(std::isnan(got[index]) && std::isnan(wanted[index]))) {
                    note(mismatch, got[index], wanted[index]);
                    map.row<std::uint8_t>(y / scale)[index / right.channels() / scale] = 255;
                }
            }
        }
    });
    mismatch.map = map.image();
}

void compareFigures(const QJsonValue& got, const QJsonValue& wanted, Mismatch& mismatch) {
    if (got == wanted) {
        return;
    }
    if (wanted.isObject()) {
        for (const QString& key : wanted.toObject().keys()) {
            const bool closeScores = (key == "ssim" || key == "flip") && got[key].isDouble() &&
                                     wanted[key].isDouble() &&
                                     std::abs(got[key].toDouble() - wanted[key].toDouble()) <= scoreTolerance;
            if (!closeScores && key != "ssim_device") {
                compareFigures(got[key], wanted[key], mismatch);
            }
        }
    } else if (const QJsonArray all = wanted.toArray(); wanted.isArray() && all.size() == got.toArray().size()) {
        for (qsizetype index = 0; index < all.size(); ++index) {
            compareFigures(got[index], all[index], mismatch);
        }
    } else {
        note(mismatch, got.toDouble(), wanted.toDouble());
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
        compareFigures(result.figures->json(), right.figures->json(), mismatch);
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
        for (Request request = operation.example(image);; request.inputs.pop_back()) {
            const Result right = operation.run(reference, request);
            // An image and its figures may have one kernel together, and others apart.
            for (const auto& [wantsImage, wantsFigures] : {std::pair{true, true}, {true, false}, {false, true}}) {
                Request part = request;
                part.wantsImage = wantsImage;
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
