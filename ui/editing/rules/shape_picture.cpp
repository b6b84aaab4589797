#include "ui/editing/rules/shape_picture.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vivarium {

namespace {

/// Where the cells of a shape lie in an area.
class ShapeLayout {
public:
    ShapeLayout(const QRectF& area, const RangeRule& rule)
        : m_tiling(rule.tiling())
        , m_centre(area.center())
    {
        const double rows = (2 * rule.range) + 1;
        const double overhang = m_tiling == Tiling::Triangular            ? 1
                                : rule.weightsTiling == Tiling::Hexagonal ? rule.range
                                                                          : 0;
        const double aspect =
            m_tiling == Tiling::Square ? 1 : std::numbers::sqrt3 / (m_tiling == Tiling::Hexagonal ? 2 : 1);
        m_width = std::min(area.width() / ((2 * rule.columns()) + 1 + overhang), area.height() / (rows * aspect));
        m_height = m_width * aspect;
    }

    [[nodiscard]] double cellWidth() const { return m_width; }

    [[nodiscard]] QPointF middleOf(QPoint cell) const
    {
        const double slant = m_tiling == Tiling::Hexagonal ? cell.y() / 2.0 : 0;
        const double lean = m_tiling != Tiling::Triangular ? 0 : pointsDown(cell) ? -1.0 / 6 : 1.0 / 6;
        return m_centre + QPointF((cell.x() - slant) * m_width, (cell.y() + lean) * m_height);
    }

    /// `gap` pixels smaller than the cell.
    [[nodiscard]] QPolygonF outlineOf(QPoint cell, double gap) const
    {
        const int corners = m_tiling == Tiling::Square ? 4 : m_tiling == Tiling::Hexagonal ? 6 : 3;
        const double toSide = (m_tiling == Tiling::Triangular ? m_height / 3 : m_width / 2) - (gap / 2);
        const double radius = toSide / std::cos(std::numbers::pi / corners);
        const double first = m_tiling == Tiling::Square                           ? 45
                             : m_tiling == Tiling::Triangular && pointsDown(cell) ? 270
                                                                                  : 90;
        QPolygonF outline;
        for (int corner = 0; corner < corners; ++corner)
            outline << middleOf(cell) + QLineF::fromPolar(radius, first + (corner * 360.0 / corners)).p2();
        return outline;
    }

private:
    static bool pointsDown(QPoint cell) { return (cell.x() + cell.y()) % 2 == 0; }

    Tiling m_tiling;
    QPointF m_centre;
    double m_width;
    double m_height;
};

/// Of a vast shape, every few cells are enough for a picture.
template <typename Visit>
void forEachShapeCell(const RangeRule& rule, int step, const Visit& visit)
{
    for (int dy = -rule.range / step * step; dy <= rule.range; dy += step) {
        for (int dx = -rule.columns() / step * step; dx <= rule.columns(); dx += step) {
            if (rule.tiling() != Tiling::Hexagonal || rule.hasOwnWeights() || std::abs(dx - dy) <= rule.range)
                visit(QPoint(dx, dy), rule.weight(dx, dy));
        }
    }
}

} // namespace

void paintShape(QPainter& painter, const QRectF& area, const RangeRule& rule, const QPalette& palette)
{
    const ShapeLayout layout(area, rule);
    const int step = (rule.columns() / 40) | 1;
    const bool isLarge = area.width() > 100;
    int heaviest = 1;
    forEachShapeCell(rule, step, [&](QPoint, int weight) { heaviest = std::max(heaviest, std::abs(weight)); });

    painter.setRenderHint(QPainter::Antialiasing);
    forEachShapeCell(rule, step, [&](QPoint cell, int weight) {
        QColor colour =
            weight < 0 ? QColor(229, 72, 77) : palette.color(weight > 0 ? QPalette::Link : QPalette::ButtonText);
        if (weight != 0)
            colour.setAlpha(heaviest == 1 ? 255 : 70 + (120 * std::abs(weight) / heaviest));
        else if (!cell.isNull())
            colour.setAlpha(isLarge ? 25 : 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(layout.outlineOf(cell, layout.cellWidth() >= 4 ? 1 : (1 - step) * layout.cellWidth()));
        if (weight != 0 && (heaviest > 1 || rule.shape == RangeRule::Shape::Weighted) && layout.cellWidth() >= 17) {
            painter.setPen(palette.color(QPalette::Text));
            painter.drawText(QRectF(layout.middleOf(cell) - QPointF(20, 20), QSizeF(40, 40)), Qt::AlignCenter,
                             QString::number(weight));
        }
    });
}

ShapePicture::ShapePicture(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Picture of the neighbourhood"));
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(160, 160);
}

void ShapePicture::setRule(const RangeRule& rule)
{
    m_rule = rule;
    m_cursor = {std::clamp(m_cursor.x(), -rule.columns(), rule.columns()),
                std::clamp(m_cursor.y(), -rule.range, rule.range)};
    setCursor(rule.columns() <= widestEdited ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void ShapePicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintShape(painter, rect(), m_rule, palette());
    if (hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::Text), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(ShapeLayout(rect(), m_rule).outlineOf(m_cursor, 2));
    }
}

void ShapePicture::mousePressEvent(QMouseEvent* event)
{
    if (m_rule.columns() > widestEdited)
        return;
    const ShapeLayout layout(rect(), m_rule);
    std::optional<QPoint> hit;
    forEachShapeCell(m_rule, 1, [&](QPoint cell, int) {
        if (layout.outlineOf(cell, 0).containsPoint(event->position(), Qt::OddEvenFill))
            hit = cell;
    });
    if (hit) {
        m_cursor = *hit;
        emit cellChanged(*hit, event->button() == Qt::RightButton ? -1 : 1);
    }
}

void ShapePicture::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        m_cursor += QPoint((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
        setRule(m_rule);
    } else if ((key == Qt::Key_Space || key == Qt::Key_Plus || key == Qt::Key_Minus) &&
               m_rule.columns() <= widestEdited) {
        emit cellChanged(m_cursor, key == Qt::Key_Minus ? -1 : 1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace vivarium
