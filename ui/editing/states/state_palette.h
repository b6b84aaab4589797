#pragma once

#include "core/rules/rule.h"
#include "core/session/task_runner.h"
#include "ui/shell/context.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace vivarium {

/// A dock with each state's picture, name and number of cells. A click draws with that state.
class StatePalette : public QWidget {
    Q_OBJECT

public:
    /// The window owns it.
    explicit StatePalette(Context& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listStates();
    void followDrawingState();
    void filter();
    void countSoon();
    void count();

    Context& m_context;
    Rule m_rule;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QTimer m_countTimer;
    bool m_isWaitingForCells = false;
    TaskRunner m_counter{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
