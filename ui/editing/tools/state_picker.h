#pragma once

#include "core/rules/rule.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;
class QComboBox;

namespace vivarium {

/// Picks the state to draw, by name and colour. It shows only under a rule with more than two states.
class StatePicker : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StatePicker)

public:
    explicit StatePicker(Context& context);

private:
    void listStates();
    void moveBy(int states);

    Context& m_context;
    Rule m_rule;
    QComboBox* m_box;
    QAction* m_boxAction;
    QList<QAction*> m_commands;
    QList<QAction*> m_digits;
};

} // namespace vivarium
