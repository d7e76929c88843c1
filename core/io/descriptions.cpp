// What the descriptions share, and ImageJ's and tifffile's.

#include "core/io/descriptions.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

namespace pixelscope::io {
namespace {

constexpr quint32 imageJMagic = 0x494A494A;  // IJIJ
constexpr quint32 imageJLabels = 0x6C61626C; // labl
constexpr quint32 imageJRanges = 0x72616E67; // rang
constexpr quint32 imageJTables = 0x6C757473; // luts

/// They are written as Java's properties are.
QHash<QString, QString> imageJSettings(const QString& description) {
    static const QRegularExpression escape(QStringLiteral(R"(\\u([[:xdigit:]]{4}))"));
    QHash<QString, QString> settings;
    for (const QString& line : description.split(u'\n', Qt::SkipEmptyParts)) {
        QString value = line.section(u'=', 1).trimmed();
        for (auto match = escape.match(value); match.hasMatch();
             match = escape.match(value, match.capturedStart() + 1)) {
            value = QString(value).replace(match.capturedStart(), match.capturedLength(),
                                           QChar(match.captured(1).toUShort(nullptr, 16)));
        }
        settings.insert(line.section(u'=', 0, 0).trimmed(), value);
    }
    return settings;
}

std::optional<PixelSize> imageJPixelSize(const QHash<QString, QString>& settings, Density density) {
    const QString unit = unitNamed(settings["unit"]);
    const std::optional<double> spacing = positiveNumber(std::abs(settings["spacing"].toDouble()));
    if (unit.isEmpty() || unit.startsWith("pixel")) {
        return {};
    }
    // Micro-Manager counts pixels to the centimetre, and ImageJ knows its files by this spelling.
    const double units = density.unit == Density::Unit::Centimetre && settings["unit"] == "um" ? 10'000 : 1;
    const auto side = [&](double pixels) { return pixels > 0 ? units / pixels : 1; };
    const auto converted = [&](double length, const char* key) {
        const QString own = unitNamed(settings.value(key, unit));
        return own == unit ? length : length * (metresIn(own).value_or(qQNaN()) / metresIn(unit).value_or(qQNaN()));
    };
    const std::optional<double> height = positiveNumber(converted(side(density.y), "yunit"));
    if (!height) {
        return {};
    }
    return PixelSize{side(density.x), *height, positiveNumber(converted(spacing.value_or(0), "zunit")), unit};
}

/// Returns the labels of the pages, and adds what else the tag holds to `rest`.
QStringList readImageJLabels(const TiffDirectory& first, std::vector<Metadata>& rest) {
    const QByteArray lengths = first.bytes(imageJLengthsTag, first.count(imageJLengthsTag));
    const QByteArray data = first.bytes(imageJDataTag, first.count(imageJDataTag));
    const auto number = [&](const QByteArray& bytes, qsizetype index) {
        return static_cast<qsizetype>(numberFrom(bytes.mid(4 * index, 4), first.order()));
    };
    // The first part lists the kinds of the others, and how many there are of each.
    const QByteArray kinds = number(data, 0) == imageJMagic ? data.left(number(lengths, 0)) : QByteArray();
    QStringList labels;
    qsizetype part = 1;
    qsizetype at = kinds.size();
    for (qsizetype index = 1; index + 1 < kinds.size() / 4; index += 2) {
        const qsizetype kind = number(kinds, index);
        if (kind != imageJLabels && kind != imageJRanges) {
            rest.push_back(kind == imageJTables ? Metadata::DisplayTable : Metadata::ImageJ);
        }
        for (const qsizetype end = std::min(part + number(kinds, index + 1), lengths.size() / 4); part < end; ++part) {
            if (kind == imageJLabels) {
                labels << QStringDecoder(first.order() == std::endian::big
                                             ? QStringDecoder::Utf16BE
                                             : QStringDecoder::Utf16LE)(data.mid(at, number(lengths, part)));
            }
            at += number(lengths, part);
        }
    }
    return labels;
}

/// Labels name channels where all pages of a channel have the same one, of one line, and not all channels do.
QStringList channelNamesIn(const QStringList& labels, const Axes& axes) {
    // As Bio-Formats numbers the planes that it imports.
    static const QRegularExpression noName(QStringLiteral(R"(\Ac:\d+/\d+|\n)"));
    if (labels.size() != axes.pageCount() && labels.size() != axes.size.c) {
        return {};
    }
    QStringList names;
    for (int c = 1; c <= axes.size.c; ++c) {
        names << labels[(labels.size() == axes.size.c ? c : axes.pageAt({.c = c})) - 1];
    }
    for (int page = 1; labels.size() == axes.pageCount() && page <= labels.size(); ++page) {
        if (labels[page - 1] != names[axes.positionOf(page).c - 1]) {
            return {};
        }
    }
    const bool allSame = names.size() > 1 && names.count(names.front()) == names.size();
    return allSame || names.join(QString()).isEmpty() || !names.filter(noName).isEmpty() ? QStringList() : names;
}

} // namespace

bool spans(const Position& size, int count) {
    return std::min({size.c, size.z, size.t}) > 0 && 1.0 * size.c * size.z * size.t == count;
}

std::vector<Position> placesInOrder(const Position& size, const QString& order) {
    const QString letters = order.toLower();
    const QString usual = "czt";
    if (!std::ranges::is_permutation(letters, usual)) {
        return {};
    }
    std::vector<Position> places(static_cast<std::size_t>(size.c * size.z * size.t));
    for (int index = 0; Position & place : places) {
        for (int rest = index++; const QChar letter : letters) {
            const auto axis = static_cast<Axis>(usual.indexOf(letter));
            place[axis] = rest % size[axis] + 1;
            rest /= size[axis];
        }
    }
    return places;
}

void StackDescription::refuse(const Message& cause) {
    notice = cause + " " + Tr::bilingual("Its pages are read as a plain list, without axes.");
}

void StackDescription::setAxes(Axes described, const TiffContents& contents, const Message& source) {
    const bool fits = spans(described.size, contents.pageCount) && contents.pagesAreAlike &&
                      std::ssize(described.places) == contents.pageCount;
    if (!fits) {
        refuse(Tr::bilingual("The file's %1 does not match its pages.").arg(source));
        return;
    }
    if (described.places == placesInOrder(described.size, "czt")) {
        described.places.clear();
    }
    axes = std::move(described);
}

int imageJPlaneCount(const QString& description) {
    return imageJSettings(description).value("images").toInt();
}

StackDescription readImageJ(const QString& description, const TiffDirectory& first, const TiffContents& contents) {
    const QHash<QString, QString> settings = imageJSettings(description);
    const auto count = [&](const char* key) { return settings.value(key, "1").toInt(); };
    Axes axes{{count("channels"), count("slices"), count("frames")}};
    int images = settings.value("images", QString::number(contents.pageCount)).toInt();
    if (axes.size == Position()) {
        axes.size.z = images;
    } else if (axes.size.c > 1 && std::cmp_equal(axes.size.c, contents.samplesPerPixel) &&
               spans({1, axes.size.z, axes.size.t}, contents.pageCount)) {
        // Some programs count the colours of a page as channels.
        axes.size.c = 1;
        images = contents.pageCount;
    }
    if (images == contents.pageCount && spans(axes.size, images)) {
        axes.places = placesInOrder(axes.size, settings.value("order", "czt"));
    }
    axes.frameSeconds = positiveNumber(settings["finterval"].toDouble() *
                                       secondsIn(unitNamed(settings.value("tunit", "s"))).value_or(0));

    StackDescription read;
    read.pixelSize = imageJPixelSize(settings, densityOf(first));
    read.setAxes(axes, contents, titleOf(Metadata::ImageJ));
    const QStringList labels = readImageJLabels(first, read.rest);
    const QStringList names = read.axes ? read.axes->channelNames = channelNamesIn(labels, *read.axes) : QStringList();

    // How the stack was last shown does not count.
    QSet<QString> known{"ImageJ", "images", "channels", "slices", "frames", "hyperstack",
                        "order",  "mode",   "loop",     "fps",    "min",    "max"};
    known += read.pixelSize ? QSet<QString>{"unit", "yunit"} : QSet<QString>();
    known += read.pixelSize && read.pixelSize->z ? QSet<QString>{"spacing", "zunit"} : QSet<QString>();
    known += axes.frameSeconds ? QSet<QString>{"finterval", "tunit"} : QSet<QString>();
    if (!read.axes || (names.isEmpty() && !labels.join(QString()).isEmpty()) ||
        !known.contains(QSet<QString>(settings.keyBegin(), settings.keyEnd()))) {
        read.rest.push_back(Metadata::ImageJ);
    }
    return read;
}

StackDescription readShape(const QString& json, const TiffContents& contents) {
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    const QString letters = document["axes"].toString().toLower();
    Axes axes;
    QString order = "czt";
    // The slowest comes first, and those of a page last.
    for (qsizetype index = 0; index < letters.indexOf(u'y'); ++index) {
        if (const qsizetype axis = QStringView(u"czt").indexOf(letters[index]); axis >= 0) {
            axes.size[static_cast<Axis>(axis)] = document["shape"][index].toInt();
            order.remove(letters[index]).prepend(letters[index]);
        }
    }
    StackDescription read;
    if (spans(axes.size, contents.pageCount) && contents.pagesAreAlike) {
        axes.places = placesInOrder(axes.size, order);
        read.setAxes(axes, contents, Message("shape"));
    }
    return read;
}

QByteArray imageJDescriptionOf(const Axes& axes, const std::optional<PixelSize>& size) {
    QByteArray text = "ImageJ=1.53t\n";
    const auto add = [&](const char* key, double value) {
        text += key + ("=" + QByteArray::number(value, 'f', QLocale::FloatingPointShortest)) + '\n';
    };
    add("images", axes.pageCount());
    int longAxes = 0;
    for (const auto& [key, count] :
         {std::pair("channels", axes.size.c), {"slices", axes.size.z}, {"frames", axes.size.t}}) {
        if (count > 1) {
            add(key, count);
            ++longAxes;
        }
    }
    text += longAxes > 1 ? "hyperstack=true\n" : "";
    // ImageJ composes at most seven channels.
    text += axes.size.c > 7 ? "mode=grayscale\n" : axes.size.c > 1 ? "mode=composite\n" : "";
    if (size) {
        text += "unit=";
        for (const QChar letter : size->unit == "µm" ? QStringLiteral("um") : size->unit) {
            const bool isPlain = letter >= u' ' && letter <= u'~' && letter != u'\\';
            text += isPlain ? QByteArray(1, letter.toLatin1())
                            : "\\u" + QByteArray::number(letter.unicode(), 16).toUpper().rightJustified(4, '0');
        }
        text += '\n';
    }
    if (size && size->z) {
        add("spacing", *size->z);
    }
    if (axes.frameSeconds) {
        add("finterval", *axes.frameSeconds);
    }
    return text;
}

QByteArrayList imageJLabelsOf(const Axes& axes) {
    const std::array kinds{imageJMagic, imageJLabels, static_cast<quint32>(axes.pageCount())};
    QByteArrayList parts{QByteArray(reinterpret_cast<const char*>(kinds.data()), sizeof kinds)};
    for (int index = 0; index < axes.pageCount(); ++index) {
        const QString name = axes.channelNames.value(index % axes.size.c).replace(u'\n', u' ');
        parts << QByteArray(reinterpret_cast<const char*>(name.utf16()), 2 * name.size());
    }
    return parts;
}

} // namespace pixelscope::io
