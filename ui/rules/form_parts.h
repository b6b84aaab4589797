#pragma once

// Small widgets that the rule dialog's panels have in common.

#include <QString>

#include <initializer_list>

class QHBoxLayout;
class QLabel;
class QSpinBox;
class QWidget;

namespace vivarium {

/// Reports a typed number once it is complete, since each of its beginnings would be another rule.
[[nodiscard]] QSpinBox* makeNumberBox(const QString& accessibleName, int lowest, int highest);
/// Dimmed plain text that wraps.
[[nodiscard]] QLabel* makeHint(const QString& text = {});
[[nodiscard]] QLabel* makeHeading(const QString& text);
/// The widgets side by side, at the left.
[[nodiscard]] QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

} // namespace vivarium
