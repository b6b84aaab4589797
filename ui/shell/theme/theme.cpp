#include "ui/shell/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QSettings>

#include <map>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto themeSetting = "view/theme"_L1;

/// The colours that resources/themes/style.qss names with an @.
using Swatches = std::map<QString, QColor>;

Swatches swatchesOf(Theme theme)
{
    const auto pick = [theme](QRgb dark, QRgb light) { return QColor(theme == Theme::Dark ? dark : light); };
    return {
        {u"window"_s, pick(0x1b1d24, 0xf4f5f7)},   {u"base"_s, pick(0x13151a, 0xffffff)},
        {u"raised"_s, pick(0x262932, 0xffffff)},   {u"hover"_s, pick(0x30343f, 0xe4e7ec)},
        {u"line"_s, pick(0x2e323c, 0xd9dce3)},     {u"outline"_s, pick(0x434856, 0xbfc4ce)},
        {u"text"_s, pick(0xdfe2e9, 0x22262e)},     {u"muted"_s, pick(0x939aab, 0x636b7a)},
        {u"disabled"_s, pick(0x595f6d, 0xa9afba)}, {u"accent"_s, pick(0x3cb4c8, 0x0b7a8e)},
        {u"onAccent"_s, pick(0x08181c, 0xffffff)}, {u"selected"_s, pick(0x21424c, 0xcde8ee)},
        {u"warning"_s, pick(0xe6a03c, 0xb26a00)},  {u"error"_s, pick(0xf07178, 0xc62f3a)},
    };
}

QPalette paletteOf(const Swatches& swatches)
{
    QPalette palette(swatches.at(u"raised"_s), swatches.at(u"window"_s));
    const auto set = [&](const QString& swatch, std::initializer_list<QPalette::ColorRole> roles) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, swatches.at(swatch));
    };
    set(u"base"_s, {QPalette::Base});
    set(u"window"_s, {QPalette::AlternateBase});
    set(u"raised"_s, {QPalette::ToolTipBase});
    set(u"outline"_s, {QPalette::Mid});
    set(u"hover"_s, {QPalette::Midlight});
    set(u"text"_s,
        {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText});
    set(u"muted"_s, {QPalette::PlaceholderText});
    set(u"selected"_s, {QPalette::Highlight});
    set(u"accent"_s, {QPalette::Link, QPalette::LinkVisited});
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, swatches.at(u"disabled"_s));
    return palette;
}

QString styleSheetOf(const Swatches& swatches)
{
    QFile file(u":/themes/style.qss"_s);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, colour] : swatches)
        sheet.replace(u'@' + name, colour.name());
    return sheet;
}

} // namespace

void applyTheme(Theme theme)
{
    const Swatches swatches = swatchesOf(theme);
    const QString sheet = styleSheetOf(swatches);
    if (qApp->styleSheet() == sheet)
        return;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(paletteOf(swatches));
    qApp->setStyleSheet(sheet);
}

bool isLightPalette(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() > palette.color(QPalette::Text).lightness();
}

QColor errorColour()
{
    static const QColor onLight = swatchesOf(Theme::Light).at(u"error"_s);
    static const QColor onDark = swatchesOf(Theme::Dark).at(u"error"_s);
    return isLightPalette(QApplication::palette()) ? onLight : onDark;
}

Theme savedTheme(const QSettings& settings)
{
    return settings.value(themeSetting).toString() == u"light" ? Theme::Light : Theme::Dark;
}

void saveTheme(QSettings& settings, Theme theme)
{
    settings.setValue(themeSetting, theme == Theme::Light ? u"light"_s : u"dark"_s);
}

} // namespace vivarium
