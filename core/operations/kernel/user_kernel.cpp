// Reads just enough of OpenCL C to find a file's functions and its declared values. The rest is the compiler's.
#include "core/operations/kernel/user_kernel.h"

#include <QRegularExpression>

#include <cmath>

namespace pixelscope {

UserKernel::UserKernel(KernelCode code) : code_(std::move(code)) {
    readTokens();
    findFunctions();
    bool hasPixel = false;
    bool ofKernel = false;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
        ofKernel = isAt(index, "kernel") || isAt(index, "__kernel") || (ofKernel && !isAt(index, "{"));
        hasPixel |= isAt(index, "pixel") && isAt(index + 1, "(");
        if (ofKernel && isAt(index, "filter") && isAt(index + 1, "(")) {
            form_ = Form::Filter;
        }
    }
    if (form_ == Form::Pixel && !hasPixel) {
        throw InputError(atLine(1, Tr::bilingual("The file must define either “%1” or “%2”.")
                                       .arg("float4 pixel(int x, int y)",
                                            "kernel void filter(global const SAMPLE* in, global SAMPLE* out)")));
    }
    countImages();
    refuseWhatWouldMislead();
}

void UserKernel::refuseWhatWouldMislead() const {
    bool inCondition = false;
    for (std::size_t index = 1; index < tokens_.size(); ++index) {
        const Token& token = tokens_[index];
        inCondition =
            token.inDirective && (isAt(index - 1, "#") ? isAt(index, "if") || isAt(index, "elif") : inCondition);
        // The preprocessor would take it for 0.
        if (inCondition && std::ranges::count(values_, token.text, &DeclaredValue::name) > 0) {
            throw InputError(
                atLine(lineAt(token.start), Tr::bilingual("#if cannot see “%1”. Use a plain “if”.").arg(token.text)));
        }
    }
    static const QRegularExpression otherType(QStringLiteral(R"(\A(void|float[238]?|u?(char|short|int)\d*)\z)"));
    for (const Function& function : functions_) {
        if (form_ == Form::Pixel && function.name > 0 && isAt(function.name, "pixel") &&
            tokens_[function.name - 1].text.contains(otherType)) {
            throw InputError(atLine(lineAt(tokens_[function.name].start),
                                    Tr::bilingual("“pixel” must return a float4, for grey too.")));
        }
    }
}

void UserKernel::requireSamplesOf(SampleType type) const {
    static const QRegularExpression sampleType(QStringLiteral(R"(\Au?(char|short|float)\d*\z)"));
    const QString right = QStringList{"char", "short", "float"}.at(static_cast<int>(type));
    for (const Function& function : functions_) {
        for (std::size_t index = function.name; isAt(function.name, "filter") && index < function.closingParenthesis;
             ++index) {
            if (const Token& token = tokens_[index]; token.text.contains(sampleType) && !token.text.contains(right)) {
                throw InputError(
                    atLine(lineAt(token.start),
                           Tr::bilingual("The image's samples are %1, not %2. The type SAMPLE fits any image.")
                               .arg(QString(nameOf(type)), token.text)));
            }
        }
    }
}

void UserKernel::readTokens() {
    static const QRegularExpression pattern(
        // What `#if 0` switches off counts as a comment.
        QStringLiteral(R"re(#[ \t]*if[ \t]+0\b.*?\n(?=[ \t]*#[ \t]*(?:if|el|endif))|)re"
                       R"re(//[^\n]*|/\*.*?\*/|\\\r?\n|\n|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S)re"),
        QRegularExpression::DotMatchesEverythingOption);
    bool inDirective = false;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(code_.text)) {
        const QString text = match.captured();
        inDirective = text == u'#' || (inDirective && text != u'\n');
        if (text.startsWith("//") || text.startsWith("/*")) {
            readValue(text, match.capturedStart());
        } else if (!text.endsWith(u'\n')) {
            tokens_.push_back({text, match.capturedStart(), inDirective});
        }
    }
}

void UserKernel::readValue(const QString& comment, qsizetype place) {
    static const QRegularExpression identifier(QStringLiteral(R"(\A[A-Za-z_]\w*\z)"));
    static const QRegularExpression marks(QStringLiteral(R"(\A[/*!]+|\*/\z)"));
    const QStringList words = QString(comment).remove(marks).simplified().split(u' ');
    if (words.front() != "@param") {
        return;
    }
    const int line = lineAt(place);
    const auto number = [&](int index) {
        const QString word = words.value(index);
        bool valid = false;
        const double value = (word.endsWith(u'f') ? word.chopped(1) : word).toDouble(&valid);
        return valid && std::abs(value) <= std::numeric_limits<float>::max() ? value : NAN;
    };
    const DeclaredValue value{words.value(1), number(2), number(3), number(4), words.mid(5).join(u' ')};
    if (const bool plain = comment.startsWith("//") && !comment.startsWith("///");
        !plain && std::isnan(value.byDefault)) {
        return; // Doxygen's, about an argument
    }
    if (!identifier.match(value.name).hasMatch() || std::isnan(value.byDefault + value.least + value.greatest)) {
        throw InputError(atLine(line, Tr::bilingual("@param takes a name, a default, the least and the greatest value, "
                                                    "as in “@param gain 1 0 4”.")));
    }
    if (value.byDefault < value.least || value.byDefault > value.greatest) {
        throw InputError(atLine(line, Tr::bilingual("The default of “%1” lies outside its range.").arg(value.name)));
    }
    if (std::ranges::count(values_, value.name, &DeclaredValue::name) > 0) {
        throw InputError(atLine(line, Tr::bilingual("“%1” is declared twice.").arg(value.name)));
    }
    values_.push_back(value);
}

std::size_t UserKernel::partnerOf(std::size_t opening) const {
    const bool brace = isAt(opening, "{");
    std::size_t index = opening;
    for (int depth = 0; index < tokens_.size(); ++index) {
        if (tokens_[index].inDirective == tokens_[opening].inDirective) {
            depth += isAt(index, brace ? "{" : "(") ? 1 : isAt(index, brace ? "}" : ")") ? -1 : 0;
        }
        if (depth == 0) {
            break;
        }
    }
    return index;
}

void UserKernel::findFunctions() {
    QStringList macros{"__attribute__"};
    for (std::size_t index = 0; index + 1 < tokens_.size(); ++index) {
        if (tokens_[index].inDirective) {
            macros << (isAt(index, "define") ? QStringList{tokens_[index + 1].text} : QStringList());
        } else if (isAt(index, "{")) {
            index = partnerOf(index);
        } else if (isAt(index + 1, "(")) {
            const std::size_t closing = partnerOf(index + 1);
            std::size_t next = closing + 1;
            while (isAt(next, "__attribute__")) {
                next = partnerOf(next + 1) + 1;
            }
            // Not the cast before a struct's members, nor a macro that stands for a heading.
            if (isAt(next, "{") && !isAt(index, "=") && !macros.contains(tokens_[index].text)) {
                functions_.push_back({index, closing, next});
            }
            index = closing;
        }
    }
}

void UserKernel::countImages() {
    for (const Function& function : functions_) {
        if (form_ == Form::Filter && isAt(function.name, "filter")) {
            const std::span arguments(&tokens_[function.name], &tokens_[function.closingParenthesis]);
            leastImages_ = mostImages_ = static_cast<std::size_t>(std::ranges::count(arguments, ",", &Token::text));
            if (leastImages_ == 0 ||
                std::cmp_less_equal(std::ranges::count(arguments, "*", &Token::text), leastImages_)) {
                throw InputError(atLine(lineAt(arguments.front().start),
                                        Tr::bilingual("“filter” takes a pointer for each image, then one for the "
                                                      "output, and nothing else. The size is in WIDTH and HEIGHT.")));
            }
        }
    }
    for (std::size_t index = 0; form_ == Form::Pixel && index + 3 < tokens_.size(); ++index) {
        if (isAt(index, "input") && isAt(index + 1, "(")) {
            bool known = false;
            const std::size_t image = tokens_[index + 2].text.toUInt(&known);
            known &= isAt(index + 3, ",");
            leastImages_ = std::max(leastImages_, known ? image + 1 : 1);
            mostImages_ = std::max(mostImages_, known ? image + 1 : mostKernelImages);
        }
    }
}

NamedNumbers UserKernel::checked(const NamedNumbers& given) const {
    NamedNumbers all;
    for (const DeclaredValue& declared : values_) {
        const double value = all[declared.name] = given.value(declared.name, declared.byDefault);
        if (value < declared.least || value > declared.greatest) {
            throw InputError(name() + ": " +
                             Tr::bilingual("“%1” cannot be %2. Its range is %3 to %4.")
                                 .arg(declared.name, QString::number(value), QString::number(declared.least),
                                      QString::number(declared.greatest)));
        }
    }
    for (const QString& key : given.keys()) {
        if (!all.contains(key)) {
            throw InputError(name() + ": " + Tr::bilingual("There is no line “// @param %1”.").arg(key));
        }
    }
    return all;
}

Message UserKernel::atLine(int line, const Message& message) const {
    const bool isUsers = line >= 1 && line <= lineAt(code_.text.size());
    return name() + (isUsers ? u':' + QString::number(line) : QString()) + ": " + message;
}

Messages UserKernel::errorsIn(const QString& log, int linesBefore) const {
    // Clang's own form, and PoCL's, which starts with the word.
    static const QRegularExpression placed(
        QStringLiteral(R"(^(?=.*\berror: ).*?:(\d+):\d+(?: <[^>]*>)?: (?:(?:fatal )?error: )?(.*)$)"),
        QRegularExpression::MultilineOption);
    // PoCL's names for built-in functions, and counts that include the argument that has been added.
    static const QRegularExpression misleading(QStringLiteral(R"(\b_cl_|, expected \d+, have \d+)"));
    constexpr qsizetype mostErrors = 20;
    Messages errors;
    for (const QRegularExpressionMatch& match : placed.globalMatch(log)) {
        const Message error =
            atLine(match.captured(1).toInt() - linesBefore, Message(match.captured(2).remove(misleading).trimmed()));
        if (!errors.contains(error) && errors.size() < mostErrors) {
            errors << error;
        }
    }
    return errors.isEmpty() ? Messages{atLine(0, Message(log.trimmed()))} : errors;
}

} // namespace pixelscope
