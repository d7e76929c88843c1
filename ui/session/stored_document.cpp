#include "ui/session/stored_document.h"

#include "ui/session/preparing.h"
#include "ui/widgets/settings.h"

namespace pixelscope {
namespace {

QJsonValue rangeJson(const std::optional<DisplayRange>& range) {
    return range ? QJsonArray{range->low, range->high} : QJsonValue();
}

std::optional<DisplayRange> rangeFrom(const QJsonValue& json) {
    const DisplayRange range{json[0].toDouble(), json[1].toDouble()};
    return range.high > range.low ? std::optional(range) : std::nullopt;
}

QJsonObject displayJson(const Display& display) {
    QJsonArray looks;
    for (const ChannelLook& look : display.looks) {
        looks << QJsonObject{
            {"colour", QColor(look.colour).name()}, {"shown", look.shown}, {"range", rangeJson(look.range)}};
    }
    return {{"range", rangeJson(display.range)},
            {"channel", display.channel ? *display.channel + 1 : QJsonValue()},
            {"heat_map", display.map != ColourMap::None},
            {"gamma", display.gamma},
            {"composite", display.composite},
            {"channels", looks}};
}

/// As far as it still suits the document, whose file may have changed.
Display displayFrom(const QJsonValue& json, const Document& document) {
    Display display = document.display;
    display.range = rangeFrom(json["range"]).value_or(display.range);
    if (const int channel = json["channel"].toInt(); channel >= 1 && channel <= document.image().channels()) {
        display.channel = channel - 1;
    }
    display.map = json["heat_map"].toBool() ? document.heatMap() : ColourMap::None;
    display.gamma = json["gamma"].toDouble() > 0 ? json["gamma"].toDouble() : display.gamma;
    display.composite = json["composite"].toBool(true);
    const QJsonArray looks = json["channels"].toArray();
    for (qsizetype index = 0; looks.size() == std::ssize(display.looks) && index < looks.size(); ++index) {
        const QJsonValue look = looks[index];
        display.looks.begin()[index] = {QColor(look["colour"].toString()).rgb() & 0xFFFFFFU, look["shown"].toBool(),
                                        rangeFrom(look["range"])};
    }
    return display;
}

Document atPage(const Document& document, int page, const Progress& progress) {
    const Axes& axes = document.source.axes();
    return document.source.planes ? movedTo(document, axes.positionOf(std::clamp(page, 1, axes.pageCount())), progress)
                                  : document;
}

RecipeStep storedStep(const QJsonObject& stored) {
    return stepWithoutInputs(stored["step"].toObject(), stored["id"].toInt());
}

Document remade(const QJsonObject& stored, const std::map<DocumentId, Document>& earlier, const Steps::Make& make,
                const Progress& progress) {
    const RecipeStep step = storedStep(stored);
    Making making{step.operation, PerInput<Source>(step.operation.inputs.size()), step.arguments,
                  stored["whole_stack"].toBool(true)};
    for (qsizetype index = 0; index < std::ssize(making.inputs); ++index) {
        const QJsonValue input = stored["inputs"][index];
        if (const auto found = earlier.find(DocumentId{input["id"].toInt()}); found != earlier.end()) {
            making.inputs.begin()[index] = atPage(found->second, input["page"].toInt(), progress.part(0, 0)).source;
        } else if (input.isObject() || index == 0 || !step.operation.making) {
            throw InputError(Tr::bilingual("“%1” was not made again, because one of its images is missing.")
                                 .arg(stored["name"].toString()));
        }
    }
    return make(making, nullptr, progress);
}

} // namespace

QJsonObject storedForm(const Document& document) {
    const Source& source = document.source;
    QJsonObject stored{{"id", static_cast<int>(source.id)}, {"name", source.label()}, {"page", source.page}};
    if (document.display != document.firstDisplay || document.derivation) {
        stored["display"] = displayJson(document.display);
    }
    if (document.derivation) {
        const Making& making = document.derivation->making;
        QJsonArray inputs;
        for (const std::optional<Source>& input : making.inputs) {
            inputs << (input ? QJsonObject{{"id", static_cast<int>(input->id)}, {"page", input->page}} : QJsonValue());
        }
        stored["step"] = argumentsJson(making.operation, making.arguments);
        stored["inputs"] = inputs;
        stored["whole_stack"] = making.wholeStack;
    } else if (source.path) {
        stored["file"] = storedPath(*source.path);
    }
    return stored;
}

std::vector<DocumentId> inputsOfStored(const QJsonObject& stored) {
    std::vector<DocumentId> ids;
    for (const auto& input : stored["inputs"].toArray()) {
        ids.push_back(DocumentId{input.toObject()["id"].toInt()});
    }
    return ids;
}

std::vector<KernelCode> codeInStored(const QJsonObject& stored) {
    std::vector<KernelCode> code;
    // A step that cannot be read is reported when its turn comes.
    failureOf({}, [&] { code = stored.contains("step") ? codeIn({storedStep(stored)}) : code; });
    return code;
}

Document restoredDocument(const QJsonObject& stored, const std::map<DocumentId, Document>& earlier,
                          const Steps::Make& make, const std::shared_ptr<PlaneCache>& cache, const Progress& progress) {
    if (!stored.contains("step") && !stored.contains("file")) {
        throw InputError(Tr::bilingual("“%1” was in no file, and cannot be reopened.").arg(stored["name"].toString()));
    }
    Document document = stored.contains("step")
                            ? remade(stored, earlier, make, progress.part(0, 0.9))
                            : loadDocument(pathFromStored(stored["file"].toString()), 1, cache, progress.part(0, 0.9));
    if (stored.contains("display")) {
        document.display = displayFrom(stored["display"], document);
    }
    return atPage(document, stored["page"].toInt(), progress.part(0.9, 1));
}

} // namespace pixelscope
