#pragma once

// Small widgets that dialogs and docks have in common.

#include <QString>

#include <initializer_list>

class QHBoxLayout;
class QLabel;
class QWidget;

namespace vivarium {

/// Plain text in one of the label styles of resources/themes/style.qss: "muted", "mistake", "heading" or "keyCap".
[[nodiscard]] QLabel* makeLabel(const QString& text, const char* style = nullptr);
/// Shows the label in the theme's error colour, or as it was.
void markAsMistake(QLabel& label, bool isMistake);

/// Dimmed plain text that wraps.
[[nodiscard]] QLabel* makeHint(const QString& text = {});
[[nodiscard]] QLabel* makeHeading(const QString& text);
/// The widgets side by side, at the left.
[[nodiscard]] QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

} // namespace vivarium
