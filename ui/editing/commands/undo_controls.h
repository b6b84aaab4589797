#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;

namespace vivarium {

/// Undo and Redo, named after the step that they take.
class UndoControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(UndoControls)

public:
    explicit UndoControls(Context& context);

private:
    void refresh();

    Context& m_context;
    QAction* m_undo;
    QAction* m_redo;
};

} // namespace vivarium
