#include "ui/canvas/navigation/follower.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

/// `now`, and where it will be if it goes on as it came from `before`. The next frame is drawn for the view that is
/// chosen now, so a fast pattern would otherwise always be just out of it.
BigRect withRoomToMove(const BigRect& now, const BigRect& before)
{
    const auto growth = [](const BigInt& outwards) { return std::max<BigInt>(2 * outwards, 0); };
    const BigInt left = growth(before.x - now.x);
    const BigInt up = growth(before.y - now.y);
    const BigInt right = growth(now.x + now.width - before.x - before.width);
    const BigInt down = growth(now.y + now.height - before.y - before.height);
    return {now.x - left, now.y - up, now.width + left + right, now.height + up + down};
}

/// How far to move `first`..`last` to bring it within `lowest`..`highest`.
double shiftInto(double first, double last, double lowest, double highest)
{
    return first < lowest ? lowest - first : std::min(highest - last, 0.0);
}

} // namespace

Follower::Follower(Context& context)
    : m_context(context)
    , m_toggle(context.cells.addToggle({"view.follow", tr("Follo&w the Pattern"), {Qt::SHIFT | Qt::Key_F}, "follow"},
                                       false, [this](bool isOn) { setFollowing(isOn); }))
{
    context.bars.add(MenuSection::ViewZoom, {m_toggle});
    context.bars.add(ToolBarSection::View, {m_toggle});
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] { m_lastBounds.reset(); });
    connect(&context.workspace, &Workspace::currentChanged, this,
            [this] { setFollowing(m_followed.contains(&m_context.cells.document())); });
    connect(&context.workspace, &Workspace::closed, this, [this](const DocumentBase* closed) {
        m_followed.erase(closed);
        m_homes.erase(closed);
    });
    connect(&context.canvas, &Canvas::cameraChanged, this, &Follower::noteHome);
    connect(context.actions.action(QStringLiteral("run.reset")), &QAction::triggered, this, &Follower::goHome);
    connect(&context.workspace, &Workspace::frameChanged, this, &Follower::follow);
    connect(&context.canvas, &Canvas::cameraChanged, this, &Follower::stopIfLeft);
}

void Follower::setFollowing(bool isFollowing)
{
    m_toggle->setChecked(isFollowing);
    m_lastBounds.reset();
    Document& document = m_context.cells.document();
    document.setReportsBounds(this, isFollowing);
    if (isFollowing)
        m_followed.insert(&document);
    else
        m_followed.erase(&document);
}

void Follower::noteHome()
{
    const Document& document = m_context.cells.document();
    if (!document.isAdvancing() &&
        document.frame().generation == document.history().current().lastEdit.world.generation)
        m_homes[&document] = m_context.canvas.camera();
}

void Follower::goHome()
{
    Document& document = m_context.cells.document();
    document.inspectAfterSteps([this, &document](const DocumentState& state) {
        const std::optional<BigRect> bounds = state.world.pattern.bounds();
        if (&document != &m_context.cells.document() || !bounds)
            return;
        Canvas& canvas = m_context.canvas;
        const auto isInSight = [&] {
            return canvas.outlineOf(*bounds).boundingRect().adjusted(0, 0, 1, 1).intersects(canvas.rect());
        };
        // Whoever has zoomed in on a collision wants to stay there for the next trial.
        if (!m_toggle->isChecked() && isInSight())
            return;
        m_lastBounds.reset();
        if (const auto home = m_homes.find(&document); home != m_homes.end()) {
            Camera camera = home->second;
            camera.setTiling(state.world.rule);
            camera.resize(canvas.camera().width(), canvas.camera().height(), canvas.devicePixelRatioF());
            canvas.setCamera(camera);
        }
        if (!isInSight())
            canvas.fit(state.world);
    });
}

void Follower::follow()
{
    const Document& document = m_context.cells.document();
    const std::optional<BigRect>& bounds = document.frame().bounds;
    if (!m_toggle->isChecked() || bounds == m_lastBounds)
        return;
    const std::optional<BigRect> before = std::exchange(m_lastBounds, bounds);
    if (!bounds)
        return;
    const BigRect area = before && document.isRunning() ? withRoomToMove(*bounds, *before) : *bounds;

    const Canvas& canvas = m_context.canvas;
    const double margin = std::min(canvas.width(), canvas.height()) / 8.0;
    const QRectF room = QRectF(canvas.rect()).adjusted(margin, margin, -margin, -margin);
    const QRectF shown = canvas.outlineOf(area).boundingRect().adjusted(0, 0, 0.5, 0.5); // Never without area.
    if (room.contains(shown))
        return;

    const double ratio = canvas.devicePixelRatioF();
    Camera camera = canvas.camera();
    if (shown.intersects(canvas.rect()) && shown.width() <= room.width() && shown.height() <= room.height()) {
        camera.pan(shiftInto(shown.left(), shown.right(), room.left(), room.right()) * ratio,
                   shiftInto(shown.top(), shown.bottom(), room.top(), room.bottom()) * ratio);
    } else {
        camera.fit(area, qRound(margin * ratio), camera.zoom().pixels);
    }
    const QScopedValueRollback guard(m_isMovingCamera, true);
    m_context.canvas.setCamera(camera);
}

void Follower::stopIfLeft()
{
    if (m_isMovingCamera || !m_lastBounds)
        return;
    const Canvas& canvas = m_context.canvas;
    const QRectF shown = canvas.outlineOf(*m_lastBounds).boundingRect();
    if (!canvas.rect().contains(shown.topLeft().toPoint()) || !canvas.rect().contains(shown.bottomRight().toPoint()))
        setFollowing(false);
}

} // namespace vivarium
