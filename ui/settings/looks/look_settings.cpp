#include "ui/settings/looks/look_settings.h"

#include "ui/shell/theme/theme.h"

#include <QSettings>

#include <algorithm>
#include <cmath>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto colourSetting = "view/colours"_L1;
constexpr auto cosineSetting = "view/cosine"_L1;
constexpr auto trailSetting = "view/trails"_L1;
constexpr auto trailLengthSetting = "view/trailLength"_L1;
constexpr auto gridSetting = "view/gridLines"_L1;
constexpr auto iconsSetting = "view/icons"_L1;

CosinePalette cosineFrom(const QStringList& numbers)
{
    CosinePalette palette;
    qsizetype next = 0;
    for (CosinePalette::Channels* term : termsOf(palette)) {
        for (double& coefficient : *term) {
            bool isNumber = false;
            coefficient = numbers.value(next++).toDouble(&isNumber);
            if (!isNumber || !std::isfinite(coefficient) || std::abs(coefficient) > maxCoefficient)
                return {};
        }
    }
    return palette;
}

QStringList numbersOf(CosinePalette palette)
{
    QStringList numbers;
    for (const CosinePalette::Channels* term : termsOf(palette)) {
        for (const double coefficient : *term)
            numbers << QString::number(coefficient);
    }
    return numbers;
}

} // namespace

Look savedLook(const QSettings& settings)
{
    const Look look{.cosine = cosineFrom(settings.value(cosineSetting).toStringList()),
                    .isLight = savedTheme(settings) == Theme::Light,
                    .trail = settings.value(trailSetting).toBool() ? savedTrailLength(settings) : 0,
                    .hasGridLines = settings.value(gridSetting).toBool(),
                    .hasIcons = settings.value(iconsSetting, true).toBool()};
    return withColours(look, settings.value(colourSetting).toString().toStdString()).value_or(look);
}

int savedTrailLength(const QSettings& settings)
{
    const int length = settings.value(trailLengthSetting).toInt();
    return length >= 1 && length <= Look::maxTrail ? length : Look::usualTrail;
}

void saveLook(QSettings& settings, const Look& look)
{
    const std::span<const NamedScheme> schemes = namedSchemes();
    settings.setValue(colourSetting,
                      QString::fromUtf8(std::ranges::find(schemes, look.scheme, &NamedScheme::scheme)->id));
    settings.setValue(cosineSetting, numbersOf(look.cosine));
    settings.setValue(trailSetting, look.trail > 0);
    if (look.trail > 0)
        settings.setValue(trailLengthSetting, look.trail);
    settings.setValue(gridSetting, look.hasGridLines);
    settings.setValue(iconsSetting, look.hasIcons);
}

} // namespace vivarium
