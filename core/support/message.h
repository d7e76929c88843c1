#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <QTranslator>

#include <concepts>
#include <system_error>

namespace pixelscope {

/// A notice or an error, in the user's language and in English: people read the one, and JSON and CSV hold the other.
/// Tr::bilingual makes one.
class Message {
public:
    Message() = default;
    Message(QString translated, QString english) : translated_(std::move(translated)), english_(std::move(english)) {}
    /// Text that no language changes, such as a name or a codec's own words.
    explicit Message(const QString& verbatim) : Message(verbatim, verbatim) {}

    const QString& translated() const { return translated_; }
    const QString& english() const { return english_; }
    bool isEmpty() const { return english_.isEmpty(); }

    /// Fills the placeholders at once, with messages, verbatim text or whole numbers.
    Message arg(const auto&... parts) const {
        return {translated_.arg(partOf(parts).translated_...), english_.arg(partOf(parts).english_...)};
    }

    bool operator==(const Message&) const = default;
    friend Message operator+(const Message& a, const Message& b) {
        return {a.translated_ + b.translated_, a.english_ + b.english_};
    }
    friend Message operator+(const Message& a, const QString& verbatim) { return a + Message(verbatim); }
    friend Message operator+(const QString& verbatim, const Message& b) { return Message(verbatim) + b; }

private:
    static Message partOf(const Message& message) { return message; }
    static Message partOf(const QString& verbatim) { return Message(verbatim); }
    static Message partOf(std::integral auto number) { return Message(QString::number(number)); }

    QString translated_;
    QString english_;
};

using Messages = QList<Message>;

QStringList translated(const Messages& messages);
QStringList english(const Messages& messages);
Message listed(const Messages& parts, const QString& separator);

/// The system's words for an error. It translates them too, so they must not pass for verbatim text.
Message systemMessage(const std::error_code& error);

inline Message systemMessage(int errorNumber) {
    return systemMessage({errorNumber, std::generic_category()});
}

/// The translation context of code that is no QObject.
/// Fill placeholders with one call, `arg(a, b)`: chained calls would expand a "%1" inside a file name.
struct Tr {
    /// As tr, for text that may end up in JSON or CSV.
    static Message bilingual(const char* source, const char* disambiguation = nullptr, int n = -1);

    Q_DECLARE_TR_FUNCTIONS(pixelscope::Tr)
};

/// The codes of the languages that Pixelscope speaks, English first.
QStringList languageCodes();

/// Pixelscope's and Qt's own texts in one language, for as long as this lives. Needs the application object.
class Language {
public:
    /// An empty code follows the system.
    explicit Language(const QString& code = {});

private:
    QTranslator own_;
    QTranslator qt_;
};

} // namespace pixelscope
