// Part of the build: fills the commands into the templates of the manual page and of the shell completion.

#include "app/cli/commands.h"
#include "core/io/save.h"

#include <QCoreApplication>
#include <QFile>

using namespace pixelscope;

namespace {

QString troffText(QString text) {
    return text.replace("-", "\\-");
}

QString manualSections() {
    QString text;
    for (const cli::Command& command : cli::allCommands()) {
        text += troffText(".SS " + command.name + " \\fI" + command.operands + "\\fR\n" + command.summary + u'\n');
        for (const cli::Option& option : command.allOptions()) {
            text += troffText(".TP\n\\fB" + option.spellings().join(", ") + "\\fR \\fI" + option.valueName + "\\fR\n" +
                              option.help + u'\n');
        }
    }
    return text.trimmed();
}

/// The arms of a `case` on "COMMAND PREVIOUS-WORD".
QString completionCases() {
    QStringList names;
    QStringList arms;
    for (const cli::Command& command : cli::allCommands()) {
        names << command.name;
        QStringList options;
        for (const cli::Option& option : command.allOptions()) {
            options << option.spellings().back();
            if (!option.valueName.isEmpty() && !option.takesPath) {
                arms << QStringLiteral("'%1 %2') words='%3' ;;")
                            .arg(command.name, options.back(), option.words.join(u' '));
            }
        }
        arms << QStringLiteral("'%1 '*) options='%2' ;;").arg(command.name, options.join(u' '));
    }
    arms.prepend(QStringLiteral("' '*) words='%1 --help --version' ;;").arg(names.join(u' ')));
    return arms.join("\n    ");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QFile source(QCoreApplication::arguments().value(1));
    if (argc != 3 || !source.open(QIODevice::ReadOnly)) {
        qFatal("Usage: pixelscope-documents TEMPLATE OUTPUT");
    }
    QString text = QString::fromUtf8(source.readAll());
    saveBytes(text.replace("%COMMANDS%", manualSections()).replace("#CASES#", completionCases()).toUtf8(), argv[2]);
}
