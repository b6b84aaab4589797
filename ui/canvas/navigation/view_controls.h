#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

/// Fit, zoom and pan, from the menu and the keyboard.
class ViewControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ViewControls)

public:
    explicit ViewControls(Context& context);

private:
    void fit();
    void zoom(int steps);

    Context& m_context;
};

} // namespace vivarium
