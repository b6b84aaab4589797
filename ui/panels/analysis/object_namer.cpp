#include "ui/panels/analysis/object_namer.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/analysis/finding.h"
#include "ui/panels/analysis/shared_catalogue.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/cell_access.h"

#include <QGuiApplication>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto namingSetting = "view/nameObjects"_L1;

} // namespace

ObjectNamer::ObjectNamer(Context& context, std::shared_ptr<SharedCatalogue> catalogue)
    : m_context(context)
    , m_catalogue(std::move(catalogue))
    , m_action(context.cells.addToggle({"analyse.nameObjects", tr("&Name Objects under the Pointer")},
                                       context.settings.value(namingSetting, true).toBool(),
                                       [this](bool isOn) {
                                           m_context.settings.setValue(namingSetting, isOn);
                                           startOver();
                                       }))
    , m_label(new QLabel(&context.canvas))
{
    m_label->setObjectName("objectName");
    m_label->setTextFormat(Qt::PlainText);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->hide();
    m_rest.setSingleShot(true);
    m_rest.setInterval(200);
    connect(&m_rest, &QTimer::timeout, this, &ObjectNamer::lookUp);
    connect(&context.canvas, &Canvas::hoveredCellChanged, this, &ObjectNamer::onPointerMoved);
    connect(&context.canvas, &Canvas::cameraChanged, this, &ObjectNamer::startOver);
    context.workspace.watch(Change::State | Change::Run | Change::Work, this, &ObjectNamer::startOver);
}

std::optional<Point> ObjectNamer::pointedCell() const
{
    const Document& document = m_context.cells.document();
    const std::optional<BigPoint>& hovered = m_context.canvas.hoveredCell();
    const std::optional<Point> centre = hovered ? toPoint(*hovered) : std::nullopt;
    // A name would hide the counts of the Why view.
    if (!centre || !m_action->isChecked() || m_context.actions.action(u"view.why"_s)->isChecked() ||
        document.isRunning() || !document.isSettled() || m_context.window.isFullScreen() ||
        QGuiApplication::mouseButtons() != Qt::NoButton)
        return std::nullopt;

    // A few pixels, or at least the hole in a beehive.
    const auto reach =
        static_cast<std::int64_t>(std::clamp(4 / m_context.canvas.camera().zoom().pixelsPerCell(), 1., 16.));
    const std::vector<Cell> near = document.state().world.pattern.cells(Rect{centre->x, centre->y, 1, 1}.grown(reach));
    const auto nearest = std::ranges::min_element(near, {}, [&](const Cell& cell) {
        const Point offset = cell.position - *centre;
        return (offset.x * offset.x) + (offset.y * offset.y);
    });
    return nearest == near.end() ? std::nullopt : std::optional(nearest->position);
}

void ObjectNamer::onPointerMoved()
{
    if (const std::optional<Point> cell = pointedCell(); !cell || m_named.at(*cell) == 0)
        startOver();
}

void ObjectNamer::startOver()
{
    m_task.cancel();
    m_named = {};
    m_label->hide();
    m_rest.stop();
    if (pointedCell())
        m_rest.start();
}

void ObjectNamer::lookUp()
{
    const std::optional<Point> cell = pointedCell();
    if (!cell)
        return;
    m_task.run([catalogue = m_catalogue, cell = *cell, world = m_context.cells.document().state().world](
                   const Job&) { return objectAt(world, cell, catalogue->get()); },
               [this, cell = *cell](const FoundObject& object) { show(object, cell); });
}

void ObjectNamer::show(const FoundObject& object, Point cell)
{
    m_named = object.cells;
    const QString caption = Finding::captionOf(object.identity);
    if (caption.isEmpty() || object.cells.isEmpty())
        return;
    m_label->setText(caption);
    m_label->adjustSize();

    // Above the object where there is room, and else just above the pointer.
    constexpr int gap = 8;
    const Canvas& canvas = m_context.canvas;
    const QRectF box = canvas.outlineOf(*object.cells.bounds()).boundingRect();
    const QPointF pointer = canvas.middleOf(cell);
    const bool fitsAbove = box.top() > m_label->height() + gap && std::abs(box.center().x() - pointer.x()) < 400;
    const QPointF anchor = fitsAbove ? QPointF(box.center().x(), box.top()) : pointer - QPointF(0, 2 * gap);
    m_label->move(qMax(qMin(qRound(anchor.x()) - (m_label->width() / 2), canvas.width() - m_label->width()), 0),
                  qMax(qRound(anchor.y()) - m_label->height() - gap, 0));
    m_label->show();
}

} // namespace vivarium
