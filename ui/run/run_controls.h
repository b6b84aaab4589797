#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;

namespace vivarium {

/// Play, pause, step, reset and the choice of engine.
class RunControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RunControls)

public:
    explicit RunControls(Context& context);

private:
    void addEngineMenu();
    void playOrPause();

    void refresh();

    Context& m_context;
    QAction* m_play;
};

} // namespace vivarium
