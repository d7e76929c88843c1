// OpenCL C 1.2 has no global variables, and yet any function may call `input` or use a declared value. So every
// function of the user's gets one more argument, the context, which holds both. No line changes its number.
#include "core/devices/launcher.h"
#include "core/operations/kernel/user_kernel.h"

#include <QSet>

namespace pixelscope {
namespace {

QString sampleName(const Image& image) {
    return QStringList{"uchar", "ushort", "float"}.at(static_cast<int>(image.type()));
}

QString maxValueOf(const Image& image) {
    return QString::number(image.layout().maxValue) + (image.type() == SampleType::F32 ? ".0f" : "");
}

/// Indices of 32 bits are faster, where they reach.
QString indexName(const Image& image) {
    return image.bounds().pixels() * image.channels() <= std::numeric_limits<int>::max() ? "int" : "long";
}

/// The macros that kernels/kernel/pixel.cl asks for.
QString pixelDefinitions(const std::vector<Picture>& images) {
    QString buffers;
    QString reads;
    for (int number = 0; const Picture& picture : images) {
        const Image& image = picture.image;
        buffers += QStringLiteral(" X(%1, image%2)").arg(sampleName(image)).arg(number);
        QString alpha = maxValueOf(image);
        if (picture.alpha) {
            buffers += QStringLiteral(" X(%1, alpha%2)").arg(sampleName(*picture.alpha)).arg(number);
            alpha = QStringLiteral("context.alpha%1[at]").arg(number);
        }
        reads += QStringLiteral(" X(%1, %2, %3, %4, %5, %6)")
                     .arg(number++)
                     .arg(image.width())
                     .arg(image.height())
                     .arg(image.channels())
                     .arg(indexName(image), alpha);
    }
    const Picture& first = images.front();
    return "#define PIXELSCOPE_BUFFERS(X)" + buffers + "\n#define PIXELSCOPE_IMAGES(X)" + reads +
           "\n#define PIXELSCOPE_INDEX " + indexName(first.image) + u'\n' +
           (first.alpha ? QStringLiteral("#define PIXELSCOPE_ALPHA %1\n#define PIXELSCOPE_OPAQUE %2\n")
                              .arg(sampleName(*first.alpha), maxValueOf(*first.alpha))
                        : QString());
}

} // namespace

QString UserKernel::program(const std::vector<Picture>& images, const NamedNumbers& values, ValuesAs how) const {
    const Image& first = images.front().image;
    // Far from the user's lines, for drivers that name no file. A fused multiply-add would differ between devices.
    QString text = QStringLiteral("#line 1000000\n#pragma OPENCL FP_CONTRACT OFF\n"
                                  "#pragma clang diagnostic error \"-Wreturn-type\"\n"
                                  "#define WIDTH %1\n#define HEIGHT %2\n#define CHANNELS %3\n"
                                  "#define MAX_VALUE %4\n#define SAMPLE %5\n"
                                  "typedef struct { float at[%6]; } pixelscope_values;\n")
                       .arg(first.width())
                       .arg(first.height())
                       .arg(first.channels())
                       .arg(maxValueOf(first), sampleName(first))
                       .arg(std::max<std::size_t>(1, values_.size()));
    text += form_ == Form::Pixel ? pixelDefinitions(images) + kernelFiles().at("kernel/pixel.cl")
                                 : "typedef struct { pixelscope_values values; } pixelscope_context;\n";
    for (const DeclaredValue& declared : how == ValuesAs::Constants ? values_ : std::vector<DeclaredValue>()) {
        text += QStringLiteral("#define %1 (%2f)\n")
                    .arg(declared.name, QString::number(static_cast<float>(values[declared.name]), 'e', 9));
    }
    return text + "#line 1\n" + (passesContext(how) ? textWithContext(how) : code_.text);
}

int UserKernel::linesAddedTo(const QString& program) {
    return static_cast<int>(program.first(program.indexOf("#line 1\n")).count(u'\n')) + 1;
}

QByteArray UserKernel::valueBytes(const NamedNumbers& values, ValuesAs how) const {
    std::vector<float> floats(passesContext(how) ? std::max<std::size_t>(1, values_.size()) : 0);
    for (std::size_t index = 0; index < std::min(floats.size(), values_.size()); ++index) {
        floats[index] = static_cast<float>(values[values_[index].name]);
    }
    return {reinterpret_cast<const char*>(floats.data()), std::ssize(floats) * qsizetype{sizeof(float)}};
}

QString UserKernel::textWithContext(ValuesAs how) const {
    std::vector<QString> words; // what becomes of each token
    std::ranges::transform(tokens_, std::back_inserter(words), &Token::text);
    std::vector<bool> inBody(tokens_.size() + 1);
    QSet<QString> names;
    for (const Function& function : functions_) {
        names << tokens_[function.name].text;
        for (std::size_t index = function.openingBrace, end = partnerOf(index); index < end; ++index) {
            inBody[index] = true;
        }
        const std::span arguments(&tokens_[function.name], &tokens_[function.closingParenthesis]);
        for (std::size_t index = 0; how == ValuesAs::Arguments && index < values_.size(); ++index) {
            if (std::ranges::count(arguments, values_[index].name, &Token::text) == 0) {
                words[function.openingBrace] +=
                    QStringLiteral("const float %1 = pixelscope.values.at[%2];").arg(values_[index].name).arg(index);
            }
        }
    }
    for (std::size_t index = 0; index + 2 < tokens_.size(); ++index) {
        if (!names.contains(tokens_[index].text) || !isAt(index + 1, "(")) {
            continue;
        }
        const bool isCall = inBody[index] || tokens_[index].inDirective;
        const QString context = isCall ? "pixelscope" : "pixelscope_context pixelscope";
        if (isAt(index + 2, "void") && isAt(index + 3, ")")) {
            words[index + 2] = context;
        } else if (const std::size_t closing = partnerOf(index + 1); closing < tokens_.size()) {
            words[closing].prepend((closing == index + 2 ? "" : ", ") + context);
        }
    }
    QString text;
    qsizetype copied = 0;
    for (std::size_t index = 0; const Token& token : tokens_) {
        text += code_.text.sliced(copied, token.start - copied) + words[index++];
        copied = token.start + token.text.size();
    }
    return text;
}

} // namespace pixelscope
