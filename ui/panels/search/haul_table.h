#pragma once

#include <QTreeView>

namespace vivarium {

/// Shows a HaulModel in rows of two lines: the name over the code, and the count over the mark.
class HaulTable : public QTreeView {
    Q_OBJECT

public:
    static constexpr int portraitSide = 36;

    explicit HaulTable(QAbstractItemModel* model);

    /// Makes room for the counts, of which this is the widest.
    void fitCounts(const QString& widest);
};

} // namespace vivarium
