#include "core/support/path_text.h"
#include "tests/support/images.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace pixelscope::test {
namespace {

std::string awkwardName(std::mt19937& random) {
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
            command += u' ' + shellWord(name);
            expected += name + '/';
        }
        QProcess shell;
        shell.start("sh", {"-c", command});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardOutput(), QByteArray::fromStdString(expected));
    }
};

PIXELSCOPE_SUITE(TextTest)

} // namespace pixelscope::test

#include "text_test.moc"
