// Part of the build: fills the commands into the templates of the manual page, the shell completion and
// docs/options.md.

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

QString markdownRow(const cli::Option& option) {
    const QString usage = (option.spellings().join(", ") + u' ' + option.valueName).trimmed();
    return "| " + QString(u'`' + usage + u'`').replace(u'|', "\\|") + " | " +
           QString(option.help).replace(u'|', "\\|") + " |\n";
}

/// The options that several commands have alike stand once, at the end.
QString markdownSections() {
    const std::vector<cli::Command> commands = cli::allCommands();
    QStringList allRows;
    for (const cli::Command& command : commands) {
        std::ranges::transform(command.allOptions(), std::back_inserter(allRows), markdownRow);
    }
    const QString heading = "| Option | Meaning |\n|---|---|\n";
    QString text;
    QStringList sharedRows;
    for (const cli::Command& command : commands) {
        QString rows;
        QStringList shared;
        for (const cli::Option& option : command.allOptions()) {
            if (const QString row = markdownRow(option); allRows.count(row) < 4) {
                rows += row;
            } else {
                sharedRows << row;
                shared << u'`' + option.spellings().back() + u'`';
            }
        }
        text += QStringLiteral("## %1\n\n`%2`\n\n%3\n\n%4[Shared](#shared-options): %5.\n\n")
                    .arg(command.name, ("pixelscope-cli " + command.name + u' ' + command.operands).trimmed(),
                         command.summary, rows.isEmpty() ? QString() : heading + rows + u'\n', shared.join(", "));
    }
    sharedRows.removeDuplicates();
    return text + "## Shared options\n\n" + heading + sharedRows.join(QString()).trimmed();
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
    text.replace("%COMMANDS%", manualSections()).replace("#CASES#", completionCases());
    saveBytes(text.replace("%OPTIONS%", markdownSections()).toUtf8(), argv[2]);
}
