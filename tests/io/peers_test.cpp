// Other programs read what we write, and write what we read. For each file, a peer prints a line of JSON with what it
// finds there: the axes, the calibration, and for each plane the sum of its samples, the nth of them taken n times.

#include "tests/io/opening.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace pixelscope::test {

class PeersTest : public QObject {
    Q_OBJECT

    // Debian's packages are for its own Python, whichever comes first on the path.
    const QStringList python_{"/usr/bin/python3", PIXELSCOPE_SOURCE_DIR "/tests/io/peers.py"};
    const QStringList imageJ_{
        "java", "-Djava.awt.headless=true", "-XX:TieredStopAtLevel=1",
        "-cp",  "/usr/share/java/ij.jar",   QString(PIXELSCOPE_SOURCE_DIR) + "/tests/support/ImageJPeer.java"};

    /// Empty if it fails.
    static QByteArray outputOf(const QStringList& command) {
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(command.front(), command.mid(1));
        return process.waitForFinished(300'000) && process.exitCode() == 0 ? process.readAll() : QByteArray();
    }

    static std::vector<QJsonObject> linesOf(const QStringList& command) {
        std::vector<QJsonObject> lines;
        for (const QByteArray& line : outputOf(command).trimmed().split('\n')) {
            lines.push_back(QJsonDocument::fromJson(line).object());
        }
        return lines;
    }

    static bool hasPython() {
        static const bool found = !outputOf({"/usr/bin/python3", "-c", "import tifffile, PIL; print(1)"}).isEmpty();
        return found;
    }

    static bool hasImageJ() {
        static const bool found =
            QFile::exists("/usr/share/java/ij.jar") && outputOf({"java", "--list-modules"}).contains("jdk.compiler");
        return found;
    }

    static void compare(const Stack& stack, const QJsonObject& theirs) {
        const Axes& axes = stack.axes;
        QCOMPARE(theirs["size"], (QJsonArray{axes.size.c, axes.size.z, axes.size.t}));
        QCOMPARE(theirs["names"], QJsonArray::fromStringList(axes.channelNames));
        QCOMPARE(theirs["interval"].toDouble(), axes.frameSeconds.value_or(0));
        for (int page = 1; page <= axes.pageCount(); ++page) {
            const Picture picture = stack.read(axes.pageAt(Axes{axes.size}.positionOf(page)), {}).picture;
            double sum = 0;
            for (int weight = 0; const double sample : samplesOf(
                                     picture.alpha ? joinedChannels({picture.image, *picture.alpha}) : picture.image)) {
                sum += ++weight * sample;
            }
            QVERIFY2(std::abs(theirs["sums"][page - 1].toDouble() - sum) <= 1e-9 * std::abs(sum),
                     qPrintable(theirs["file"].toString()));
            const QJsonValue sides = theirs["pixel"];
            QVERIFY(areAlike(picture.pixelSize, PixelSize{sides[0].toDouble(), sides[1].toDouble(), sides[2].toDouble(),
                                                          theirs["unit"].toString()}));
        }
    }

    static void readWhatItWrites(const QStringList& peer, std::size_t count) {
        const Folder folder;
        const std::vector<QJsonObject> lines = linesOf(peer + QStringList{"write", losslessText(folder.path())});
        QCOMPARE(lines.size(), count);
        for (const QJsonObject& line : lines) {
            const ImageFile file(pathFromText(line["file"].toString()));
            QCOMPARE(english(file.atPage(1).notices()), QStringList());
            compare(file.stack(), line);
        }
    }

    struct Case {
        Layout layout;
        Position size;
        const char* extension = "tif";
        bool hasAlpha = false;
    };

    /// Those that are saved in ImageJ's format. The large planes have several strips.
    static std::vector<Case> imageJCases() {
        using enum SampleType;
        return {{{7, 5}, {2, 3, 4}},         {{7, 5, 1, U16, 4095}, {3, 7, 1}},
                {{7, 5, 1, F32}, {1, 1, 4}}, {{7, 5, 3}, {1, 2, 3}},
                {{7, 5, 1, U16}, {2, 1, 1}}, {{700, 400, 1, U16}, {}},
                {{400, 400, 1, F32}, {}},    {{500, 400, 3}, {}}};
    }

    static void haveItRead(const QStringList& peer, const std::vector<Case>& cases) {
        const Folder folder;
        std::mt19937 random(1);
        std::vector<Stack> stacks;
        QStringList command = peer + QStringList{"describe"};
        for (const Case& one : cases) {
            const Axes axes{one.size, {}, QStringList{"DAPI", "α", "Cy5"}.first(one.size.c), 0.125};
            std::vector<Picture> pictures;
            for (int page = 1; page <= axes.pageCount(); ++page) {
                Picture& picture = pictures.emplace_back(
                    Picture{.image = noiseImage(one.layout, random), .pixelSize = PixelSize{0.325, 0.65, 2.5, "µm"}});
                picture.alpha = one.hasAlpha ? std::optional(channelOf(picture.image, 0)) : std::nullopt;
            }
            const Path path = folder / (std::to_string(stacks.size()) + "." + one.extension);
            saveStack(stacks.emplace_back(stackOf(pictures, axes)), path);
            command << losslessText(path);
        }
        const std::vector<QJsonObject> lines = linesOf(command);
        QCOMPARE(lines.size(), stacks.size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
            compare(stacks[index], lines[index]);
        }
    }

private Q_SLOTS:
    void readsWhatTifffileWrites() {
        PIXELSCOPE_NEEDS(hasPython(), "tifffile or Pillow is not installed");
        readWhatItWrites(python_, 9);
    }

    void readsWhatImageJWrites() {
        PIXELSCOPE_NEEDS(hasImageJ(), "ImageJ or a JDK is not installed");
        readWhatItWrites(imageJ_, 4);
    }

    void tifffileReadsWhatIsSaved() {
        PIXELSCOPE_NEEDS(hasPython(), "tifffile or Pillow is not installed");
        std::vector<Case> cases = imageJCases();
        cases.insert(cases.end(), {{{7, 5}, {2, 3, 4}, "ome.tif"},
                                   {{7, 5, 1, SampleType::F32}, {}, "ome.tiff"},
                                   {{7, 5, 3, SampleType::U16}, {2, 3, 1}},
                                   {{7, 5, 5}, {1, 2, 2}},
                                   {{7, 5, 3}, {1, 2, 1}, "tif", true},
                                   {{7, 5, 5}, {}},
                                   {{7, 5, 3, SampleType::U16}, {}},
                                   {{7, 5}, {}, "tif", true}});
        haveItRead(python_, cases);
    }

    void imageJReadsWhatIsSaved() {
        PIXELSCOPE_NEEDS(hasImageJ(), "ImageJ or a JDK is not installed");
        haveItRead(imageJ_, imageJCases());
    }

    void composesAnimationsAsPillowDoes() {
        PIXELSCOPE_NEEDS(hasPython(), "tifffile or Pillow is not installed");
        const Folder folder;
        const std::vector<QJsonObject> lines = linesOf(python_ + QStringList{"animate", losslessText(folder.path())});
        QCOMPARE(lines.size(), 14);
        for (const QJsonObject& line : lines) {
            const QString name = line["file"].toString();
            const QByteArray shown = contentOf(pathFromText(name + ".rgba"));
            const Stack stack = ImageFile(pathFromText(name)).stack();
            QCOMPARE(4 * stack.layout.bounds().pixels() * stack.axes.pageCount(), shown.size());
            const char* theirs = shown.constData();
            for (int page = 1; page <= stack.axes.pageCount(); ++page) {
                const Picture picture = stack.read(page, {}).picture;
                for (int pixel = 0; pixel < stack.layout.bounds().pixels(); ++pixel, theirs += 4) {
                    const char alpha = picture.alpha ? picture.alpha->row<char>(0)[pixel] : '\xFF';
                    const bool same =
                        alpha == theirs[3] &&
                        (alpha == 0 ||
                         std::equal(theirs, theirs + 3, picture.image.row<char>(0) + std::ptrdiff_t{3} * pixel));
                    QVERIFY2(same, qPrintable(QStringLiteral("%1, page %2").arg(name).arg(page)));
                }
            }
        }
    }
};

PIXELSCOPE_SUITE(PeersTest)

} // namespace pixelscope::test

#include "peers_test.moc"
