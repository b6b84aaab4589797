#pragma once

class QColor;
class QSettings;

namespace vivarium {

enum class Theme { Dark, Light };

/// Sets the application's style, palette and style sheet. `QPalette::Link` is the accent colour.
void applyTheme(Theme theme);

/// For text that tells of a mistake, in the theme that is applied.
[[nodiscard]] QColor errorColour();

[[nodiscard]] Theme savedTheme(const QSettings& settings);
void saveTheme(QSettings& settings, Theme theme);

} // namespace vivarium
