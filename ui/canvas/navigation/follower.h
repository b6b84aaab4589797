#pragma once

#include "core/base/geometry.h"
#include "core/render/camera.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <map>
#include <set>

class QAction;

namespace vivarium {

/// Keeps the whole pattern in view while it moves and grows. Panning or zooming away from it ends that.
/// Going back to the start of a run brings back the view from there, if the pattern was followed or is out of sight.
class Follower : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Follower)

public:
    explicit Follower(Context& context);

    /// For the current document.
    void setFollowing(bool isFollowing);

private:
    void noteHome();
    void goHome();
    void follow();
    void stopIfLeft();

    Context& m_context;
    QAction* m_toggle;
    std::optional<BigRect> m_lastBounds;
    bool m_isMovingCamera = false;
    std::set<const QObject*> m_followed;
    std::map<const QObject*, Camera> m_homes;
};

} // namespace vivarium
