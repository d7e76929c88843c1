#include "core/doctor/report.h"

#include "core/report/table.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSysInfo>

namespace pixelscope::doctor {
namespace {

template <class Enum>
QString scriptName(Enum value, const QStringList& names) {
    return names.at(static_cast<int>(value));
}

QJsonObject findingToJson(const Finding& finding) {
    const auto& [advice, command] = finding.remedy;
    return {{"code", finding.code},
            {"severity", scriptName(finding.severity, {"error", "warning", "info"})},
            {"subject", finding.subject},
            {"message", finding.message.english()},
            {"evidence", finding.evidence},
            {"advice", advice},
            {"command", command.isEmpty() ? QJsonValue() : command},
            {"fix", command.isEmpty() ? advice : command}};
}

QString findingToText(const Finding& finding) {
    QString text =
        QStringLiteral("\n%1 [%2] %3\n").arg(titleOf(finding.severity), finding.code, finding.message.translated());
    for (const QString& line : finding.evidence.split(u'\n', Qt::SkipEmptyParts)) {
        text += "  │ " + line + u'\n';
    }
    text += "  " + finding.remedy.advice + u'\n';
    return finding.remedy.command.isEmpty() ? text : text + "      " + finding.remedy.command + u'\n';
}

QString withoutPerson(QString text, const Person& person) {
    const auto replaceWord = [&](const QString& word, const QString& standIn) {
        const QString pattern = R"((?<![\p{L}\p{N}]))" + QRegularExpression::escape(word) + R"((?![\p{L}\p{N}]))";
        text.replace(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption), standIn);
    };
    // Also as it appears inside a quoted word of a command.
    if (person.home.size() > 1) {
        for (const QString& home :
             {person.home, QString(person.home).replace(u'/', u'\\'), QString(person.home).replace(u'\'', R"('\'')")}) {
            replaceWord(home, "~");
        }
    }
    for (const QString& name : person.names) {
        if (!name.isEmpty()) {
            replaceWord(name, "<…>");
        }
    }
    return text;
}

} // namespace

QJsonObject toJson(const Diagnosis& diagnosis) {
    QJsonArray chain;
    for (const ChainLink& link : diagnosis.chain) {
        chain << QJsonObject{{"link", scriptName(link.link, {"loader", "registrations", "libraries", "platforms",
                                                             "devices", "self-test"})},
                             {"state", scriptName(link.state, {"ok", "warning", "broken", "unreached"})},
                             {"names", QJsonArray::fromStringList(link.names)}};
    }
    QJsonArray findings;
    std::ranges::transform(diagnosis.findings, std::back_inserter(findings), findingToJson);
    QJsonArray devices;
    for (const DeviceInfo& device : diagnosis.devices) {
        devices << toJson(device);
    }
    return {{"usable", diagnosis.usable},
            {"summary", diagnosis.headline.english()},
            {"chain", chain},
            {"findings", findings},
            {"devices", devices}};
}

QString toText(const Diagnosis& diagnosis) {
    Table chain;
    for (const ChainLink& link : diagnosis.chain) {
        chain.push_back({"  " + scriptName(link.state, {"✓", "!", "✗", "·"}) + u' ' + titleOf(link.link),
                         link.names.isEmpty() ? titleOf(link.state) : link.names.join(", ")});
    }
    QString text = diagnosis.headline.translated() + "\n\n" + chainExplanation() + "\n\n" + alignedText(chain);
    for (const Finding& finding : diagnosis.findings) {
        text += findingToText(finding);
    }
    return text;
}

Person currentPerson() {
    const QString home = QDir::homePath();
    return {{qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME"), qEnvironmentVariable("USERNAME"),
             qEnvironmentVariable("SUDO_USER"), QDir(home).dirName(), QFileInfo(home).owner()},
            home};
}

QString bugReport(const Diagnosis& diagnosis, const Person& person) {
    QString text =
        QStringLiteral("Pixelscope " PIXELSCOPE_VERSION ", Qt %1, %2, %3 %4\n\n")
            .arg(qVersion(), QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion());
    text += toText(diagnosis) + u'\n' + diagnosis.facts;
    for (const DeviceInfo& device : diagnosis.devices) {
        text += escaped(QStringLiteral("device: %1, %2, %3, %4")
                            .arg(device.id, nameOf(device.type), device.version, device.driverVersion)) +
                u'\n';
    }
    return withoutPerson(text, person);
}

} // namespace pixelscope::doctor
