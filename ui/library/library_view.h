#pragma once

#include "ui/library/library_model.h"

#include <QTreeView>

namespace vivarium {

/// The list of entries, each with its thumbnail, name, facts and finder.
class LibraryView : public QTreeView {
    Q_OBJECT

public:
    explicit LibraryView(LibraryModel* model, QWidget* parent = nullptr);

signals:
    /// By a double click or Enter, whatever the platform's habit: a single click must be free to start a drag.
    void openRequested(const QModelIndex& index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void startDrag(Qt::DropActions actions) override;

private:
    LibraryModel* m_model;
};

} // namespace vivarium
