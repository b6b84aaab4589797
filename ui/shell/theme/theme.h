#pragma once

class QColor;
class QPalette;
class QSettings;

namespace vivarium {

enum class Theme { Dark, Light };

/// Sets the application's style, palette and style sheet. `QPalette::Link` is the accent colour.
void applyTheme(Theme theme);

[[nodiscard]] bool isLightPalette(const QPalette& palette);
/// For text that tells of a mistake, in the theme that is applied.
[[nodiscard]] QColor errorColour();

[[nodiscard]] Theme savedTheme(const QSettings& settings);
void saveTheme(QSettings& settings, Theme theme);

} // namespace vivarium
