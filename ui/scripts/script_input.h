#pragma once

#include "ui/shell/context.h"

#include <QObject>

namespace vivarium {

/// Turns the canvas's keys and clicks into Golly's events, such as "key a shift" and "click 3 -7 left none", and back.
class ScriptInput : public QObject {
    Q_OBJECT

public:
    explicit ScriptInput(Context& context);

    /// While it does, they come as `happened`, and do nothing else.
    void setDiverts(bool diverts);
    /// Does what the event would have done.
    void perform(const QString& event);
    /// The cell under the pointer, as in "3 -7". Empty if there is none.
    [[nodiscard]] QString pointer() const;

signals:
    void happened(const QString& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void performKey(const QString& name, Qt::KeyboardModifiers modifiers);
    void performClick(const QStringList& words);

    Context& m_context;
    bool m_diverts = false;
    bool m_isPerforming = false;
    bool m_isDragging = false; ///< The canvas has been given a press, and is owed the release.
    int m_wheelTurn = 0;
};

} // namespace vivarium
