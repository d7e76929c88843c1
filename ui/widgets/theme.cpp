#include "ui/widgets/theme.h"

#include "core/support/file_system.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QStyleHints>
#include <QSvgRenderer>

namespace pixelscope {
namespace {

QPalette paletteFrom(const QColor& window, const QColor& base, const QColor& button, const QColor& text) {
    QPalette palette(button, window);
    const auto mostlyText = [](int behind, int ink) { return (behind + 2 * ink) / 3; };
    const QColor faint(mostlyText(window.red(), text.red()), mostlyText(window.green(), text.green()),
                       mostlyText(window.blue(), text.blue()));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x85888E));
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x2F6FC4));
    palette.setColor(QPalette::Link, QColor(isDark(palette) ? 0x8AB4F8 : 0x1A55B8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(svg_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray svg_;
};

} // namespace

void applyTheme(Theme theme) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // For what no palette reaches, such as the title bar on Windows.
    QApplication::styleHints()->setColorScheme(theme == Theme::Dark    ? Qt::ColorScheme::Dark
                                               : theme == Theme::Light ? Qt::ColorScheme::Light
                                                                       : Qt::ColorScheme::Unknown);
#endif
    if (theme == Theme::Dark) {
        QApplication::setPalette(paletteFrom(QColor(0x2B2D31), QColor(0x1F2124), QColor(0x303338), QColor(0xE6E7E9)));
        // Fusion outlines a check box with a darker shade of the window, which is invisible here.
        QPalette outlined = QApplication::palette();
        outlined.setColor(QPalette::Window, QColor(0xA0A4AC));
        QApplication::setPalette(outlined, "QCheckBox");
        QApplication::setPalette(outlined, "QRadioButton");
    } else if (theme == Theme::Light) {
        QApplication::setPalette(paletteFrom(QColor(0xF2F3F5), Qt::white, QColor(0xF2F3F5), QColor(0x1B1D21)));
    } else {
        // A palette that sets nothing lets the platform's through.
        QApplication::setPalette(QPalette());
    }
}

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    if (onWindows) {
        // Qt's choice there is Courier New, whose strokes are too thin to carry a colour.
        font.setFamilies({"Consolas", font.family()});
    }
    return font;
}

QFont scaledFont(QFont font, double factor) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * factor);
    } else {
        font.setPixelSize(qRound(font.pixelSize() * factor));
    }
    return font;
}

QIcon themedIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    return QIcon(new ThemedIconEngine(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()));
}

} // namespace pixelscope
