#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QTableView;

namespace vivarium {

class HistoryModel;

/// Lists the current document's undo entries, and jumps to the one that is chosen.
class HistoryDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HistoryDock)

public:
    explicit HistoryDock(Context& context);

private:
    void refresh();

    Context& m_context;
    QTableView* m_view;
    HistoryModel* m_model;
    bool m_isRefreshing = false;
};

} // namespace vivarium
