#include "core/support/shell.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>

namespace pixelscope::test {
namespace {

[[maybe_unused]] std::string awkwardName(std::mt19937& random) {
    const std::array pieces{"a", " ",  "'",  "\"",   "$",    "%1",           "\\",           "\n",
                            "é", "画", "😀", "\xFF", "\xC3", "\xED\xB2\x80", "\xEF\xBB\xBF", "\xEF\xBF\xBD"};
    std::string name;
    for (int count = between(random, 1, 8); count > 0; --count) {
        name += pieces.at(random() % pieces.size());
    }
    return name;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
#ifdef Q_OS_UNIX
    void anyFileNameSurvivesAString() {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            const Path path = awkwardName(random);
            QVERIFY2(pathFromText(losslessText(path)).native() == path.native(), path.c_str());
        }
    }

    void anyFileNameSurvivesTheShell() {
        std::mt19937 random(2);
        QString command = "printf '%s/'";
        std::string expected;
        for (int round = 0; round < 200; ++round) {
            const std::string name = awkwardName(random);
            command += u' ' + shellWord(losslessText(name));
            expected += name + '/';
        }
        QProcess shell;
        shell.start("sh", {"-c", command});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardOutput(), QByteArray::fromStdString(expected));
    }
#endif

    void wordsForPowerShell() {
        const std::map<QString, QString> words{{"C:/a/b-1.png", "C:/a/b-1.png"},
                                               {"1,2", "\"1,2\""},
                                               {"-a.b", "\"-a.b\""},
                                               {"@a", "\"@a\""},
                                               {"it's é", "\"it's é\""},
                                               {"", "\"\""},
                                               {"$it's", "'$it''s'"},
                                               {"100% ’a", "'100% ’’a'"},
                                               {"“a”", "'“a”'"},
                                               {"a b\\", "'a b\\'"}};
        for (const auto& [text, word] : words) {
            QCOMPARE(shellWord(text, Shell::PowerShell), word);
        }
    }

    void jsonForPowerShellIsAscii() {
        const QString json = "[\"é画😀\\n\"]";
        const QString command = printingJson(json, Shell::PowerShell);
        QCOMPARE(command, "echo '[\"\\u00e9\\u753b\\ud83d\\ude00\\n\"]'");
        QCOMPARE(QJsonDocument::fromJson(command.section(u'\'', 1, 1).toUtf8())[0].toString(), "é画😀\n");
    }
};

PIXELSCOPE_SUITE(TextTest)

} // namespace pixelscope::test

#include "text_test.moc"
