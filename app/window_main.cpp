#include "app/system.h"
#include "core/doctor/diagnosis.h"
#include "core/support/message.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QFontDatabase>
#include <QLoggingCategory>
#include <QSettings>

#include <span>
#include <string_view>

using namespace pixelscope;

namespace {

/// --help and --version must work where there is no display.
bool onlyAsksForText(std::span<char*> arguments) {
    const auto files = std::ranges::find(arguments, std::string_view("--"));
    return std::any_of(arguments.begin(), files, [](std::string_view argument) {
        return argument.starts_with("--help") || argument == "-h" || argument == "--version" || argument == "-v";
    });
}

/// The archive for Linux brings one, for a system that has none.
void addBundledFonts() {
    for (const QFileInfo& font :
         QDir(QApplication::applicationDirPath() + "/../share/pixelscope/fonts").entryInfoList({"*.ttf"})) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

} // namespace

int main(int argc, char** argv) {
    if (onlyAsksForText({argv, static_cast<std::size_t>(argc)})) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt would complain of a desktop that is not needed.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("pixelscope");
    QApplication::setApplicationName("pixelscope");
    QApplication::setApplicationDisplayName("Pixelscope");
    QApplication::setApplicationVersion(PIXELSCOPE_VERSION);
    // A file, in the format of every other system, and not the registry.
    QSettings::setDefaultFormat(onWindows ? QSettings::IniFormat : QSettings::NativeFormat);
    addBundledFonts();
    // The one style that honours a light or dark palette on every system.
    QApplication::setStyle("Fusion");
    const Language language(chosenLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Measures, corrects and compares images exactly, on any OpenCL device."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"no-opencl", Tr::tr("Do not load OpenCL.")});
    parser.addPositionalArgument("FILE", Tr::tr("Images"), "[FILE...]");
    if (!parser.parse(losslessArguments(argc, argv))) {
        qCritical().noquote() << parser.errorText();
        return 2;
    }
    parser.process(losslessArguments(argc, argv));

    raiseOpenFileLimit();
    MainWindow window(parser.isSet("no-opencl") ? withoutOpenCl : doctor::discoverDevices);
    std::vector<Path> files;
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(files), pathFromText);
    window.files().open(files);
    window.show();
    return QApplication::exec();
}
