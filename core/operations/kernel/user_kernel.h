#pragma once

#include "core/image/image.h"
#include "core/operations/parameter.h"

namespace pixelscope {

constexpr std::size_t mostKernelImages = 8;

/// A line `// @param NAME DEFAULT LEAST GREATEST`, which may go on with a description.
struct DeclaredValue {
    QString name;
    double byDefault;
    double least;
    double greatest;
    QString description;

    bool operator==(const DeclaredValue&) const = default;
};

/// What can be told of a user's kernel from its text, and the program that a driver gets for it.
class UserKernel {
public:
    enum class Form { Pixel, Filter };
    /// Arguments need no new build when they change. Constants also serve where the compiler must know them.
    enum class ValuesAs { Arguments, Constants };

    /// Throws an InputError that starts with NAME:LINE.
    explicit UserKernel(KernelCode code);

    const QString& name() const { return code_.name; }
    Form form() const { return form_; }
    const std::vector<DeclaredValue>& values() const { return values_; }
    /// How many images it needs, and how many it may read: these differ where it computes an image's number.
    std::size_t leastImages() const { return leastImages_; }
    std::size_t mostImages() const { return mostImages_; }

    /// Throws InputError if `filter` names another type for its samples.
    void requireSamplesOf(SampleType type) const;

    /// `given` with the defaults of the others. Throws InputError for an unknown name, or a value out of its range.
    NamedNumbers checked(const NamedNumbers& given) const;

    /// The function to launch. It takes each image and then its alpha, the outputs likewise, and `valueBytes`.
    QString entry() const { return form_ == Form::Pixel ? "pixelscope_main" : "filter"; }
    QString program(const std::vector<Picture>& images, const NamedNumbers& values, ValuesAs how) const;
    QByteArray valueBytes(const NamedNumbers& values, ValuesAs how) const;

    /// "NAME:LINE: message", or without a line for one of the program that is not the user's.
    Message atLine(int line, const Message& message) const;
    /// The errors in a compiler's log. Oclgrind's ignores `#line`, and so counts the lines before the user's too.
    Messages errorsIn(const QString& log, int linesBefore) const;
    static int linesAddedTo(const QString& program);

private:
    struct Token {
        QString text;
        qsizetype start;
        bool inDirective;
    };

    /// A definition, by the indices of its tokens.
    struct Function {
        std::size_t name;
        std::size_t closingParenthesis;
        std::size_t openingBrace;
    };

    void readTokens();
    void readValue(const QString& comment, qsizetype place);
    void findFunctions();
    void countImages();
    void refuseWhatWouldMislead() const;
    bool isAt(std::size_t token, const char* text) const {
        return token < tokens_.size() && tokens_[token].text == QLatin1String(text);
    }
    /// Of the parenthesis or the brace at `opening`; past the last token if there is none.
    std::size_t partnerOf(std::size_t opening) const;
    int lineAt(qsizetype place) const {
        return static_cast<int>(QStringView(code_.text).first(place).count(u'\n')) + 1;
    }
    bool passesContext(ValuesAs how) const {
        return form_ == Form::Pixel || (how == ValuesAs::Arguments && !values_.empty());
    }
    QString textWithContext(ValuesAs how) const;

    KernelCode code_;
    std::vector<Token> tokens_;
    std::vector<Function> functions_;
    Form form_ = Form::Pixel;
    std::vector<DeclaredValue> values_;
    std::size_t leastImages_ = 1;
    std::size_t mostImages_ = 1;
};

} // namespace pixelscope
