#pragma once

#include "core/base/geometry.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class StatusField;

/// Under a rule with more than two states, names the state under the pointer, and takes it up on Alt+click.
class StatePointer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StatePointer)

public:
    explicit StatePointer(Context& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pick(const BigPoint& cell);
    void showState();

    Context& m_context;
    StatusField* m_field = nullptr;
};

} // namespace vivarium
