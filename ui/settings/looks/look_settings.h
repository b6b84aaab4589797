#pragma once

#include "core/render/look.h"

#include <QList>
#include <QString>

#include <array>

class QSettings;

namespace vivarium {

/// The bound on each of a cosine palette's coefficients, either side of 0.
inline constexpr double maxCoefficient = 8;

/// A setting that is missing or makes no sense has its default. The look is light if the theme is.
[[nodiscard]] Look savedLook(const QSettings& settings);
/// The last length above 0, for when trails are turned on again.
[[nodiscard]] int savedTrailLength(const QSettings& settings);
void saveLook(QSettings& settings, const Look& look);

/// The looks that the user has saved under names. None of them is light, which is up to the theme.
using OwnLooks = QList<std::pair<QString, Look>>;
[[nodiscard]] OwnLooks ownLooks(QSettings& settings);
void saveOwnLooks(QSettings& settings, const OwnLooks& looks);

/// The offsets, amplitudes, frequencies and phases.
[[nodiscard]] inline std::array<CosinePalette::Channels*, 4> termsOf(CosinePalette& palette)
{
    return {&palette.offset, &palette.amplitude, &palette.frequency, &palette.phase};
}

} // namespace vivarium
