#pragma once

#include "core/base/geometry.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QAction;

namespace vivarium {

/// Keeps the whole pattern in view while it moves and grows. Panning or zooming away from it ends that.
class Follower : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Follower)

public:
    explicit Follower(Context& context);

private:
    void setFollowing(bool isFollowing);
    void follow();
    void stopIfLeft();

    Context& m_context;
    QAction* m_toggle;
    std::optional<BigRect> m_lastBounds;
    bool m_isMovingCamera = false;
};

} // namespace vivarium
