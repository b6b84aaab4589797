#pragma once

class QSettings;

namespace vivarium {

enum class Theme { Dark, Light };

/// Sets the application's style, palette and style sheet. `QPalette::Link` is the accent colour.
void applyTheme(Theme theme);

[[nodiscard]] Theme savedTheme(const QSettings& settings);
void saveTheme(QSettings& settings, Theme theme);

} // namespace vivarium
