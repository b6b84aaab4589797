#include "ui/fields/field_view.h"

#include "core/session/fields/field_edits.h"
#include "ui/canvas/tool.h"
#include "ui/graphics/export/field_export.h"

#include <QDropEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace vivarium {

namespace {

constexpr double gripRadius = 5;

/// The grip that turns a piece stands off the middle of its top.
QLineF turningStalk(const QPolygonF& outline)
{
    const QPointF top = (outline[0] + outline[1]) / 2;
    QLineF stalk(top, top + (outline[0] - outline[3]));
    stalk.setLength(22);
    return stalk;
}

} // namespace

FieldView::FieldView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("fieldView");
    setAccessibleName(tr("Continuous world"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_NoMousePropagation);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setAcceptDrops(true);
    hide();
}

void FieldView::setDocument(FieldDocument* document)
{
    finishDrag();
    if (m_document)
        disconnect(m_document, &FieldDocument::frameChanged, this, nullptr);
    m_document = document;
    if (document == nullptr)
        return;
    if (m_sights.try_emplace(document).second)
        connect(document, &QObject::destroyed, this, [this](const QObject* gone) { m_sights.erase(gone); });
    connect(document, &FieldDocument::frameChanged, this, [this] {
        // The world must hold still under a piece that is being dragged.
        const FieldMeasures& centre = m_document->shown().measures;
        if (m_look.follows && centre.mass > 0 && (m_drag == Drag::None || m_document->isRunning()))
            m_sights[m_document].middle = {centre.x, centre.y};
        update();
    });
    FieldLook look = m_look;
    look.follows = m_sights[document].follows;
    setLook(look);
}

void FieldView::setTool(Tool tool)
{
    finishDrag();
    m_tool = tool;
    update();
    emit toolChanged();
}

void FieldView::setLook(const FieldLook& look)
{
    m_look = look;
    if (m_document) {
        Sight& sight = m_sights[m_document];
        if (!std::exchange(sight.follows, look.follows) && look.follows)
            sight.middle = {m_document->shown().measures.x, m_document->shown().measures.y};
        m_document->setQuantity(look.quantity);
    }
    update();
    emit lookChanged();
}

FieldCamera FieldView::camera() const
{
    const Field& field = m_document->world().field;
    const Sight& sight = m_sights.at(m_document);
    const double fitting = std::min(1.0 * width() / field.width, 1.0 * height() / field.height);
    return {sight.middle.value_or(FieldArea{0, 0, field.width, field.height}.middle()),
            std::max(sight.pixelsPerCell.value_or(0), fitting)};
}

void FieldView::fit()
{
    Sight& sight = m_sights[m_document];
    sight = {sight.follows ? sight.middle : std::nullopt, {}, sight.follows};
    update();
}

void FieldView::zoom(double factor, QPointF at)
{
    const FieldPoint held = cellAt(at);
    m_sights[m_document].pixelsPerCell = std::min(camera().pixelsPerCell * factor, 64.0);
    if (!m_look.follows)
        pan(at - positionOf(held));
    update();
}

void FieldView::pan(QPointF by)
{
    m_sights[m_document].middle = cellAt(QRectF(rect()).center() - by);
    FieldLook look = m_look;
    look.follows = false;
    setLook(look);
}

FieldPoint FieldView::cellAt(QPointF position) const
{
    const auto [middle, pixelsPerCell] = camera();
    const QPointF offset = (position - QRectF(rect()).center()) / pixelsPerCell;
    return {middle.x + offset.x(), middle.y + offset.y()};
}

QPointF FieldView::positionOf(FieldPoint cell) const
{
    const auto [middle, pixelsPerCell] = camera();
    const Field& field = m_document->world().field;
    const QPointF offset(std::remainder(cell.x - middle.x, field.width),
                         std::remainder(cell.y - middle.y, field.height));
    return QRectF(rect()).center() + (offset * pixelsPerCell);
}

QRect FieldView::worldRect() const
{
    const Field& field = m_document->world().field;
    const QSizeF spare =
        (QSizeF(size()) - (QSizeF(field.width, field.height) * camera().pixelsPerCell)).expandedTo({0, 0}) / 2;
    const auto [x, y] = std::pair(static_cast<int>(spare.width()), static_cast<int>(spare.height()));
    return rect().adjusted(x, y, -x, -y);
}

QImage FieldView::picture() const
{
    return fieldImage(*m_document->shown().picture, m_look, worldRect().size(), camera());
}

QPolygonF FieldView::pieceOutline() const
{
    const std::optional<FieldPiece>& piece = m_document->shown().entry.state.piece;
    if (!piece)
        return {};
    const QPointF middle = positionOf(piece->placement.middle);
    const double scale = piece->placement.scale * camera().pixelsPerCell;
    const QRectF box(-piece->cells->width / 2.0, -piece->cells->height / 2.0, piece->cells->width,
                     piece->cells->height);
    return QTransform::fromTranslate(middle.x(), middle.y())
        .rotate(piece->placement.degrees)
        .scale(scale, scale)
        .map(QPolygonF(box));
}

void FieldView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_document)
        return;
    QPainter painter(this);
    for (const QRect& margin : QRegion(rect()) - worldRect())
        painter.fillRect(margin, window()->isFullScreen() ? QBrush(Qt::black) : palette().window());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_look.isSmooth);
    painter.drawImage(worldRect(), picture());
    painter.setRenderHint(QPainter::Antialiasing);
    // Twice, so that it shows on the light and on the dark.
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        paintOverlay(painter);
    }
}

void FieldView::paintOverlay(QPainter& painter) const
{
    painter.setBrush(Qt::NoBrush);
    const Drag drag = m_drag == Drag::None && m_hover ? dragAt(*m_hover) : m_drag;
    if (m_hover && (drag == Drag::Paint || drag == Drag::Erase)) {
        const double radius = m_brush.radius * camera().pixelsPerCell;
        painter.drawEllipse(*m_hover, radius, radius);
    }
    if (m_drag == Drag::Frame)
        painter.drawRect(QRectF(m_pressed, m_last));
    if (const QPolygonF outline = pieceOutline(); !outline.isEmpty()) {
        painter.drawPolygon(outline);
        painter.drawLine(turningStalk(outline));
        painter.setBrush(palette().link());
        painter.drawEllipse(turningStalk(outline).p2(), gripRadius, gripRadius);
        for (const QPointF& corner : outline)
            painter.drawRect(QRectF(corner, QSizeF()).marginsAdded(QMarginsF() + (gripRadius - 1)));
    }
}

FieldView::Drag FieldView::dragAt(QPointF position) const
{
    if (const QPolygonF outline = pieceOutline(); !outline.isEmpty() && m_tool != Tool::Pan) {
        const auto isNear = [position](QPointF grip) { return QLineF(grip, position).length() <= 2 * gripRadius; };
        if (isNear(turningStalk(outline).p2()))
            return Drag::Turn;
        if (std::ranges::any_of(outline, isNear))
            return Drag::Scale;
        if (outline.containsPoint(position, Qt::OddEvenFill))
            return Drag::Move;
    }
    return std::array{Drag::Paint, Drag::Erase, Drag::Frame, Drag::Pan}.at(std::to_underlying(m_tool));
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag != Drag::None)
        return;
    m_pressed = m_last = event->position();
    m_drag = event->button() == Qt::LeftButton                             ? dragAt(m_pressed)
             : event->button() == Qt::RightButton && m_tool == Tool::Brush ? Drag::Erase
                                                                           : Drag::Pan;
    if (m_drag == Drag::Pan)
        return;
    // A click beside the world would wrap round to somewhere that the user is not looking.
    if ((m_drag == Drag::Paint || m_drag == Drag::Erase) && !worldRect().contains(m_pressed.toPoint())) {
        m_drag = Drag::None;
        return;
    }
    m_document->beginGesture();
    if (const std::optional<FieldPiece>& piece = m_document->shown().entry.state.piece)
        m_pressedPlacement = piece->placement;
    if (m_drag == Drag::Paint || m_drag == Drag::Erase)
        paintTo(m_pressed, true);
    else
        m_document->pause();
}

void FieldView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    m_hover = position;
    if (m_drag == Drag::Paint || m_drag == Drag::Erase)
        paintTo(position, false);
    else if (m_drag == Drag::Pan)
        pan(position - m_last);
    else if (m_drag >= Drag::Move)
        dragPiece(position, event->modifiers());
    m_last = position;
    const Drag drag = m_drag == Drag::None ? dragAt(position) : m_drag;
    setCursor(drag == Drag::Pan    ? Qt::OpenHandCursor
              : drag == Drag::Move ? Qt::SizeAllCursor
              : drag > Drag::Move  ? Qt::PointingHandCursor
                                   : Qt::CrossCursor);
    update();
}

void FieldView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    if (m_drag == Drag::Frame) {
        const QRectF frame = QRectF(m_pressed, event->position()).normalized() & QRectF(worldRect());
        const FieldPoint first = cellAt(frame.topLeft());
        const FieldPoint last = cellAt(frame.bottomRight());
        const FieldArea area{qRound(first.x), qRound(first.y), qRound(last.x) - qRound(first.x) + 1,
                             qRound(last.y) - qRound(first.y) + 1};
        m_document->edit(frame.width() + frame.height() < clickSlack ? field_edits::deselect()
                                                                     : field_edits::select(area));
    }
    finishDrag();
}

void FieldView::paintTo(QPointF position, bool isFirst)
{
    FieldBrush brush = m_brush;
    brush.erases = m_drag == Drag::Erase;
    if (brush.channel >= m_document->world().field.channels)
        brush.channel = -1;
    m_document->edit(
        field_edits::paint(brush, isFirst ? std::nullopt : std::optional(cellAt(m_last)), cellAt(position)));
}

void FieldView::dragPiece(QPointF position, Qt::KeyboardModifiers modifiers)
{
    Placement placement = m_pressedPlacement;
    const QLineF before(positionOf(placement.middle), m_pressed);
    const QLineF now(before.p1(), position);
    QString label = tr("Move");
    if (m_drag == Drag::Move) {
        const QPoint by = ((position - m_pressed) / camera().pixelsPerCell).toPoint();
        placement.middle = {placement.middle.x + by.x(), placement.middle.y + by.y()};
    } else if (m_drag == Drag::Turn) {
        const double notch = modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
        placement.degrees = notch * std::round((placement.degrees + now.angleTo(before)) / notch);
        label = tr("Rotate");
    } else {
        placement.scale = std::clamp(
            std::round(100 * placement.scale * now.length() / std::max(before.length(), 1.0)) / 100, 0.1, 8.0);
        label = tr("Scale");
    }
    m_document->edit(field_edits::movePiece(label, [placement](Placement& old) { old = placement; }));
}

void FieldView::finishDrag()
{
    if (std::exchange(m_drag, Drag::None) != Drag::None && m_document)
        m_document->endGesture();
    update();
}

void FieldView::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void FieldView::leaveEvent(QEvent* /*event*/)
{
    m_hover.reset();
    update();
}

/// Files are left to the window, which opens them.
void FieldView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasText() && !event->mimeData()->hasUrls());
}

void FieldView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit textDropped(event->mimeData()->text(), cellAt(event->position()));
}

} // namespace vivarium
