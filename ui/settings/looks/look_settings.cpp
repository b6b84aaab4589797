#include "ui/settings/looks/look_settings.h"

#include "ui/shell/theme/theme.h"

#include <QColor>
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

constexpr auto backgroundSetting = "view/background"_L1;
constexpr auto youngSetting = "view/youngColour"_L1;
constexpr auto oldSetting = "view/oldColour"_L1;
constexpr auto trailColourSetting = "view/trailColour"_L1;
constexpr auto shapeSetting = "view/cellShape"_L1;
constexpr auto glowSetting = "view/glow"_L1;
constexpr auto ownLooksSetting = "looks"_L1;

std::optional<Colour> savedColour(const QSettings& settings, QLatin1StringView key)
{
    const QColor colour = QColor::fromString(settings.value(key).toString());
    return colour.isValid() ? std::optional(colour.rgb()) : std::nullopt;
}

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
    const auto* shape = std::ranges::find(cellShapeIds, settings.value(shapeSetting).toString().toStdString());
    const Look look{.cosine = cosineFrom(settings.value(cosineSetting).toStringList()),
                    .isLight = savedTheme(settings) == Theme::Light,
                    .trail = settings.value(trailSetting).toBool() ? savedTrailLength(settings) : 0,
                    .hasGridLines = settings.value(gridSetting).toBool(),
                    .hasIcons = settings.value(iconsSetting, true).toBool(),
                    .background = savedColour(settings, backgroundSetting),
                    .young = savedColour(settings, youngSetting).value_or(Look().young),
                    .old = savedColour(settings, oldSetting).value_or(Look().old),
                    .trailColour = savedColour(settings, trailColourSetting),
                    .shape = shape == cellShapeIds.end() ? CellShape::Square
                                                         : static_cast<CellShape>(shape - cellShapeIds.begin()),
                    .glow = std::clamp(settings.value(glowSetting).toInt(), 0, Look::maxGlow)};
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
    const auto saveColour = [&settings](QLatin1StringView key, std::optional<Colour> colour) {
        settings.setValue(key, colour ? QColor(*colour).name() : QString());
    };
    saveColour(backgroundSetting, look.background);
    saveColour(youngSetting, look.young);
    saveColour(oldSetting, look.old);
    saveColour(trailColourSetting, look.trailColour);
    settings.setValue(shapeSetting, QString::fromUtf8(cellShapeIds.at(std::to_underlying(look.shape))));
    settings.setValue(glowSetting, look.glow);
}

OwnLooks ownLooks(QSettings& settings)
{
    OwnLooks looks;
    for (int index = 0, count = settings.beginReadArray(ownLooksSetting); index < count; ++index) {
        settings.setArrayIndex(index);
        if (!settings.contains("name"_L1))
            break;
        looks.append({settings.value("name"_L1).toString(), savedLook(settings)});
    }
    settings.endArray();
    return looks;
}

void saveOwnLooks(QSettings& settings, const OwnLooks& looks)
{
    settings.remove(ownLooksSetting);
    settings.beginWriteArray(ownLooksSetting);
    for (int index = 0; index < looks.size(); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("name"_L1, looks[index].first);
        saveLook(settings, looks[index].second);
    }
    settings.endArray();
}

} // namespace vivarium
