#pragma once

#include "core/rules/world.h"
#include "ui/shell/context.h"

#include <QObject>
#include <QTimer>

namespace vivarium {

/// Hands over the current document's world whenever it has changed, and during a run no more often than asked.
class WorldWatch : public QObject {
    Q_OBJECT

public:
    WorldWatch(Context& context, int milliseconds);

    /// Off, as at first, it costs nothing.
    void setActive(bool isActive);
    void lookSoon();

signals:
    void seen(const vivarium::World& world);

private:
    void look();

    Context& m_context;
    QTimer m_rest;
    bool m_isActive = false;
    bool m_isDue = false;
    int m_lastAsked = 0;
    bool m_isWaiting = false;
};

} // namespace vivarium
