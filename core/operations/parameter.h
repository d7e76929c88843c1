#pragma once

#include "core/image/shape.h"
#include "core/support/path_text.h"

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <optional>
#include <variant>

namespace pixelscope {

/// A user's kernel.
struct KernelCode {
    QString name; ///< by which messages point into it
    QString text;
    std::optional<Path> file = {}; ///< one that holds this very text

    bool operator==(const KernelCode&) const = default;
};

using NamedNumbers = QMap<QString, double>;

/// A flag is a bool, and a choice its index.
using Value = std::variant<bool, int, double, Region, Shapes, KernelCode, NamedNumbers>;

/// One setting of an operation: an option of its command, a row of its forms, and a field of its JSON.
struct Parameter {
    struct Flag {};
    struct WholeNumber {
        int least;
        int most;
    };
    /// Finite, and not negative.
    struct Number {
        bool mayBeZero = true;
        std::optional<double> most = {}; ///< with one, a form has a slider
    };
    /// A count as an int, or with % after it a percentage as a double.
    struct Amount {};
    struct Choice {
        QStringList names;               ///< as scripts write them; settings store the position, so add at the end
        QStringList titles = {};         ///< as people read them
        QMap<QString, int> aliases = {}; ///< further names that are accepted
    };
    struct Rectangle {};
    /// A user types the name of a file of shapes. A command also has an option for each kind of shape.
    struct ShapeList {};
    /// A user types the name of its file, which a command takes as its first operand.
    struct Code {};
    /// NAME=VALUE for what the operation's code declares, with commas between them or in several options.
    struct CodeValues {};

    enum class Role {
        Image,   ///< it changes the image that is made, and so stands beside every figure
        Figures, ///< it changes only figures
        Check,   ///< it asks for a check, which a file without a partner fails
        Limit,   ///< it changes no result, but may end the work
        BriefCsv ///< a flag for fewer lines of CSV, which the window's batches always set
    };

    QString name; ///< the option, without its dashes
    std::variant<Flag, WholeNumber, Number, Amount, Choice, Rectangle, ShapeList, Code, CodeValues> type;
    QString help; ///< one sentence; the names of a choice are added to it
    QString title = {};
    Role role = Role::Figures;
    QString valueName = "N";
    std::optional<Value> byDefault = {};
    QString unsetTitle = {}; ///< what a form shows while there is no value

    /// What a user typed. Throws an InputError that names the option and what it takes.
    Value parse(const QString& text) const;
    /// The inverse; empty for shapes.
    QString text(const Value& value) const;
    QJsonValue json(const Value& value) const;
};

[[noreturn]] void refuseOption(const QString& option, const QString& text, const QString& expected);

Parameter regionParameter();

/// Values by their parameters' names.
class Arguments {
public:
    Arguments() = default;
    Arguments(std::initializer_list<std::pair<QString, Value>> values) : values_(values) {}

    void set(const QString& name, const std::optional<Value>& value) {
        if (value) {
            values_[name] = *value;
        } else {
            values_.remove(name);
        }
    }

    std::optional<Value> value(const QString& name) const {
        return values_.contains(name) ? std::optional(values_[name]) : std::nullopt;
    }

    /// `T` is the value's type, or the enum of a choice.
    template <class T>
    std::optional<T> get(const QString& name) const {
        using Stored = std::conditional_t<std::is_enum_v<T>, int, T>;
        return values_.contains(name) ? std::optional(static_cast<T>(std::get<Stored>(values_[name]))) : std::nullopt;
    }

    bool flag(const QString& name) const { return get<bool>(name).value_or(false); }

    bool operator==(const Arguments&) const = default;

private:
    QMap<QString, Value> values_;
};

} // namespace pixelscope
