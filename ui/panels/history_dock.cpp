#include "ui/panels/history_dock.h"

#include "core/session/workspace.h"
#include "ui/panels/history_model.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace vivarium {

HistoryDock::HistoryDock(Context& context)
    : m_context(context)
    , m_view(new QTableView)
    , m_model(new HistoryModel(m_view))
{
    // Unlike a list, a table with fixed rows never lays out the ones that it does not show.
    m_view->setObjectName("history");
    m_view->setAccessibleName(tr("History"));
    m_view->setModel(m_model);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(m_view->fontMetrics().height() + 10);
    context.bars.addSpareDock("view.history", tr("History"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                              Qt::RightDockWidgetArea, m_view);
    context.cells.govern(m_view);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& entry) {
        if (entry.isValid() && !m_isRefreshing)
            m_context.cells.document().jumpTo(entry.row());
    });
    // During a run the cells have moved on from the current entry, so a click on it is a jump too.
    connect(m_view, &QAbstractItemView::clicked, this, [this](const QModelIndex& entry) {
        if (m_context.cells.document().isRunning())
            m_context.cells.document().jumpTo(entry.row());
    });
    context.workspace.watch(Change::State | Change::Work, this, &HistoryDock::refresh);
    refresh();
}

void HistoryDock::refresh()
{
    const QScopedValueRollback guard(m_isRefreshing, true);
    const Document& document = m_context.cells.document();
    m_model->follow(document);
    const QModelIndex current = m_model->index(static_cast<int>(document.history().index()));
    if (!document.isMovingInHistory() && m_view->currentIndex() != current)
        m_view->setCurrentIndex(current);
}

} // namespace vivarium
