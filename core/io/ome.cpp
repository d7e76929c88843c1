// OME-XML, as far as it describes the planes of one TIFF file.

#include "core/io/descriptions.h"

#include <QLocale>
#include <QSet>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace pixelscope::io {
namespace {

/// A TiffData element: which directories hold which planes.
struct PlaneRun {
    Position first;
    int directory;
    std::optional<int> count; ///< without it, as many as there are
};

int wholeNumber(const QXmlStreamAttributes& attributes, const char* name, int fallback) {
    bool isNumber = true;
    const int value = attributes.hasAttribute(name) ? attributes.value(name).toInt(&isNumber) : fallback;
    return isNumber && value >= 0 && value < std::numeric_limits<int>::max() ? value : -1;
}

QString unitIn(const QXmlStreamAttributes& attributes, const QString& quantity, const QString& fallback) {
    const QString unit = unitNamed(attributes.value(quantity + "Unit").toString());
    return unit.isEmpty() ? fallback : unit;
}

std::optional<PixelSize> omePixelSize(const QXmlStreamAttributes& pixels) {
    const QString unit = unitIn(pixels, "PhysicalSizeX", "µm");
    const auto side = [&](const QString& quantity) {
        const double scale =
            metresIn(unitIn(pixels, quantity, "µm")).value_or(qQNaN()) / metresIn(unit).value_or(qQNaN());
        return positiveNumber(pixels.value(quantity).toDouble() * scale);
    };
    const std::optional<double> width = side("PhysicalSizeX");
    const std::optional<double> height = pixels.hasAttribute("PhysicalSizeY") ? side("PhysicalSizeY") : width;
    return width && height ? std::optional(PixelSize{*width, *height, side("PhysicalSizeZ"), unit}) : std::nullopt;
}

/// The elements that matter here. Channels and runs are of use only if there is one image.
struct OmeDocument {
    explicit OmeDocument(const QString& text) {
        static const QStringList carried{"OME", "Image", "Pixels", "Channel", "LightPath", "TiffData", "UUID"};
        QXmlStreamReader xml(text.trimmed());
        xml.setNamespaceProcessing(false);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            const QString name = xml.qualifiedName().toString().section(u':', -1);
            const QXmlStreamAttributes attributes = xml.attributes();
            holdsMore |= !carried.contains(name);
            if (name == "OME" && attributes.hasAttribute("UUID")) {
                files << attributes.value("UUID").toString();
            } else if (name == "Pixels") {
                images.push_back(attributes);
            } else if (name == "Channel") {
                addChannel(attributes);
            } else if (name == "TiffData") {
                addRun(attributes);
            } else if (name == "UUID") {
                const QString id = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
                files << (id.isEmpty() ? attributes.value("FileName").toString() : id);
            } else if (name == "BinaryOnly") {
                isElsewhere = true;
            } else if (name == "StructuredAnnotations") {
                xml.skipCurrentElement(); // other programs' XML may use the same names
            }
        }
        isWhole = !xml.hasError();
    }

    void addChannel(const QXmlStreamAttributes& attributes) {
        channelNames << attributes.value("Name").toString();
        holdsMore |= std::ranges::any_of(attributes, [](const QXmlStreamAttribute& attribute) {
            const QStringView name = attribute.qualifiedName();
            return name != u"ID" && name != u"Name" && name != u"SamplesPerPixel";
        });
    }

    void addRun(const QXmlStreamAttributes& attributes) {
        const auto first = [&](const char* name) { return wholeNumber(attributes, name, 0) + 1; };
        // NumPlanes is its name in the schemas before 2010.
        const int count = wholeNumber(attributes, "PlaneCount",
                                      wholeNumber(attributes, "NumPlanes", attributes.hasAttribute("IFD") ? 1 : -1));
        runs.push_back({{first("FirstC"), first("FirstZ"), first("FirstT")},
                        wholeNumber(attributes, "IFD", 0),
                        count >= 0 ? std::optional(count) : std::nullopt});
    }

    std::vector<QXmlStreamAttributes> images; ///< of each one's Pixels
    QStringList channelNames;
    std::vector<PlaneRun> runs;
    QSet<QString> files; ///< that hold planes, and this one
    bool isElsewhere = false;
    bool isWhole = false;
    bool holdsMore = false;
};

/// The place of each page. Empty unless the runs give each page a plane of its own.
std::vector<Position> placesByRuns(const std::vector<PlaneRun>& runs, const Position& size, const QString& order,
                                   const TiffContents& contents) {
    std::vector<Position> planes = placesInOrder(size, order);
    if (planes.empty() || runs.empty()) {
        return planes;
    }
    const Axes usual{size};
    const auto indexOf = [&](const Position& place) { return static_cast<std::size_t>(usual.pageAt(place) - 1); };
    std::vector<std::size_t> ranks(planes.size());
    for (std::size_t rank = 0; rank < planes.size(); ++rank) {
        ranks[indexOf(planes[rank])] = rank;
    }
    const Position nowhere{0, 0, 0};
    std::vector<Position> places(planes.size(), nowhere);
    std::vector<bool> isPlaced(planes.size());
    for (const PlaneRun& run : runs) {
        if (run.directory < 0 ||
            std::ranges::any_of(
                allAxes, [&](Axis axis) { return run.first[axis] < 1 || run.first[axis] > size[axis]; })) {
            return {};
        }
        std::size_t rank = ranks[indexOf(run.first)];
        auto directory = static_cast<std::size_t>(run.directory);
        for (int left = run.count.value_or(static_cast<int>(planes.size() - rank)); left > 0;
             --left, ++rank, ++directory) {
            const int page = directory < contents.pageOfDirectory.size() ? contents.pageOfDirectory[directory] : 0;
            if (page == 0 || rank >= planes.size() || isPlaced[rank]) {
                return {};
            }
            isPlaced[rank] = true;
            places[static_cast<std::size_t>(page - 1)] = planes[rank];
        }
    }
    return std::ranges::count(places, nowhere) == 0 ? places : std::vector<Position>();
}

bool hasSizeOf(const QXmlStreamAttributes& pixels, const TiffContents& contents) {
    return std::cmp_equal(wholeNumber(pixels, "SizeX", 0), contents.width) &&
           std::cmp_equal(wholeNumber(pixels, "SizeY", 0), contents.height);
}

Axes omeAxes(const OmeDocument& document, const TiffContents& contents) {
    const QXmlStreamAttributes& pixels = document.images.front();
    Axes axes{{wholeNumber(pixels, "SizeC", 1), wholeNumber(pixels, "SizeZ", 1), wholeNumber(pixels, "SizeT", 1)}};
    // SizeC counts each sample of a pixel.
    const auto samples = static_cast<int>(std::min<std::uint64_t>(contents.samplesPerPixel, 0xFFFF));
    axes.size.c /= axes.size.c % samples == 0 ? samples : 1;
    const QString order = pixels.value("DimensionOrder").toString();
    if (spans(axes.size, contents.pageCount) && hasSizeOf(pixels, contents) && order.startsWith("XY")) {
        axes.places = placesByRuns(document.runs, axes.size, order.mid(2), contents);
    }
    if (document.channelNames.size() == axes.size.c && !document.channelNames.join(QString()).isEmpty()) {
        axes.channelNames = document.channelNames;
    }
    axes.frameSeconds = positiveNumber(pixels.value("TimeIncrement").toDouble() *
                                       secondsIn(unitIn(pixels, "TimeIncrement", "s")).value_or(0));
    return axes;
}

/// XML 1.0 cannot hold control characters.
QString printable(QString text) {
    std::ranges::replace_if(text, [](QChar letter) { return letter < u' '; }, QChar(u' '));
    return text;
}

} // namespace

StackDescription readOme(const QString& xml, const TiffContents& contents) {
    const OmeDocument document(xml);
    StackDescription read;
    if (document.isElsewhere || document.files.size() > 1) {
        read.refuse(Tr::bilingual("The file is one of a set of OME-TIFF files, and the others are not read."));
    } else if (!document.isWhole || document.images.empty()) {
        read.refuse(Tr::bilingual("The file's OME-XML cannot be read."));
    } else if (document.images.size() > 1) {
        read.refuse(Tr::bilingual("The file holds %n OME series.", nullptr, static_cast<int>(document.images.size())));
    } else {
        read.setAxes(omeAxes(document, contents), contents, titleOf(Metadata::Ome));
    }
    // Whichever series a page belongs to, a size that all of them share is its own.
    const auto holdsForAll = [&](const QXmlStreamAttributes& pixels) {
        return hasSizeOf(pixels, contents) && omePixelSize(pixels) == omePixelSize(document.images.front());
    };
    if (document.isWhole && !document.images.empty() && contents.pagesAreAlike &&
        std::ranges::all_of(document.images, holdsForAll)) {
        read.pixelSize = omePixelSize(document.images.front());
    }
    if (!read.axes || document.holdsMore || (!read.pixelSize && xml.contains("PhysicalSize"))) {
        read.rest.push_back(Metadata::Ome);
    }
    return read;
}

QByteArray omeXmlOf(const Layout& layout, const Axes& axes, const std::optional<PixelSize>& size) {
    const QString schema = "http://www.openmicroscopy.org/Schemas/OME/2016-06";
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto number = [&](const QString& name, double value) {
        xml.writeAttribute(name, QString::number(value, 'f', QLocale::FloatingPointShortest));
    };
    const auto length = [&](const QString& name, double value) {
        number(name, value);
        xml.writeAttribute(name + "Unit", size->unit == "inch" ? "in" : size->unit);
    };
    xml.writeStartDocument();
    xml.writeStartElement("OME");
    xml.writeDefaultNamespace(schema);
    xml.writeAttribute("xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance");
    xml.writeAttribute("xsi:schemaLocation", schema + " " + schema + "/ome.xsd");
    xml.writeStartElement("Image");
    xml.writeAttribute("ID", "Image:0");
    xml.writeStartElement("Pixels");
    xml.writeAttribute("ID", "Pixels:0");
    xml.writeAttribute("DimensionOrder", "XYCZT");
    xml.writeAttribute("Type", layout.type == SampleType::U8    ? "uint8"
                               : layout.type == SampleType::U16 ? "uint16"
                                                                : "float");
    xml.writeAttribute("BigEndian", std::endian::native == std::endian::big ? "true" : "false");
    xml.writeAttribute("Interleaved", layout.channels > 1 ? "true" : "false");
    number("SizeX", layout.width);
    number("SizeY", layout.height);
    number("SizeC", axes.size.c * layout.channels);
    number("SizeZ", axes.size.z);
    number("SizeT", axes.size.t);
    if (size) {
        length("PhysicalSizeX", size->x);
        length("PhysicalSizeY", size->y);
    }
    if (size && size->z) {
        length("PhysicalSizeZ", *size->z);
    }
    if (axes.frameSeconds) {
        number("TimeIncrement", *axes.frameSeconds);
        xml.writeAttribute("TimeIncrementUnit", "s");
    }
    for (int channel = 0; channel < axes.size.c; ++channel) {
        xml.writeEmptyElement("Channel");
        xml.writeAttribute("ID", QStringLiteral("Channel:0:%1").arg(channel));
        if (const QString name = axes.channelNames.value(channel); !name.isEmpty()) {
            xml.writeAttribute("Name", printable(name));
        }
        number("SamplesPerPixel", layout.channels);
    }
    xml.writeEmptyElement("TiffData");
    number("IFD", 0);
    number("PlaneCount", axes.pageCount());
    xml.writeEndDocument();
    return bytes;
}

} // namespace pixelscope::io
