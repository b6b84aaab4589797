#pragma once

// The named rules as items of a list.

#include "core/rules/rule.h"

#include <QStyledItemDelegate>

namespace vivarium {

/// A preset's names and its description, in one text.
inline constexpr int presetSearchRole = Qt::UserRole + 1;

/// One row for each of `rulePresets()`. Its text is the name, and its user data the rule.
[[nodiscard]] QAbstractItemModel* makePresetModel(QObject* parent);
/// -1 if the rule is no preset.
[[nodiscard]] int presetRow(const Rule& rule);

/// Draws a preset's name and notation above its description.
class PresetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Wide enough for every description.
    [[nodiscard]] static int preferredWidth(const QFontMetrics& metrics);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace vivarium
