#pragma once

#include <QListView>

class QSortFilterProxyModel;

namespace vivarium {

/// The named rules that match what is being typed, listed under the field. It never takes the focus.
class PresetMatches : public QListView {
public:
    PresetMatches(QAbstractItemModel* presets, QWidget* field);

    /// Hides itself if there are none.
    void showFor(const QString& text);
    void moveBy(int rows);
    /// The notation of the rule that is marked; empty if none is.
    [[nodiscard]] QString marked() const;

private:
    QSortFilterProxyModel* m_matches;
};

} // namespace vivarium
