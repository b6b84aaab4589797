#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class Preferences;

/// The command search, the shortcut sheet, and the key that moves the focus from panel to panel.
class KeyboardHelp : public QObject {
    Q_DECLARE_TR_FUNCTIONS(KeyboardHelp)

public:
    KeyboardHelp(Context& context, Preferences& preferences);

private:
    void focusNextPanel();

    Context& m_context;
};

} // namespace vivarium
