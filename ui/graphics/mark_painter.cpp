#include "ui/graphics/mark_painter.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace vivarium {

namespace {

QFont labelFont()
{
    QFont font;
    font.setPixelSize(MarkPainter::textSize);
    return font;
}

/// From cells, counted from `centre`, to logical pixels. One transform saves big numbers for each mark.
QTransform cellsToView(const Camera& camera, Point centre, double pixelRatio)
{
    const std::int64_t stride = std::int64_t{2} << std::min(camera.zoom().shift, 50);
    const auto at = [&](Point offset) {
        const Pixel pixel = camera.middleOf(toBig(centre + offset));
        return QPointF(pixel.x, pixel.y) / pixelRatio;
    };
    const QPointF origin = at({});
    const QPointF across = (at({stride, 0}) - origin) / static_cast<double>(stride);
    const QPointF down = (at({0, stride}) - origin) / static_cast<double>(stride);
    return {across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()};
}

void addArrowHead(QPolygonF& line)
{
    const QPointF tip = line.last();
    const QLineF shaft(tip, line.first());
    const auto barb = [&](double turn) {
        return tip + QLineF::fromPolar(std::min(10.0, shaft.length() / 2), shaft.angle() + turn).p2();
    };
    line << barb(25) << tip << barb(-25);
}

/// Which small squares of the view have a label on them.
class Crowding {
public:
    explicit Crowding(QSizeF view)
        : m_squares(0, 0, (qRound(view.width()) / side) + 1, (qRound(view.height()) / side) + 1)
        , m_isTaken(static_cast<std::size_t>(m_squares.width()) * m_squares.height())
    {
    }

    /// Takes the room if it is free.
    bool claim(const QRectF& plate)
    {
        const QRect part = m_squares & QRectF(plate.topLeft() / side, plate.size() / side).toRect();
        const auto row = [&](int y) { return m_isTaken.begin() + (std::ptrdiff_t{y} * m_squares.width()) + part.x(); };
        for (int y = part.top(); y <= part.bottom(); ++y) {
            if (std::count(row(y), row(y) + part.width(), 1) > 0)
                return false;
        }
        for (int y = part.top(); y <= part.bottom(); ++y)
            std::fill_n(row(y), part.width(), 1);
        return true;
    }

private:
    static constexpr int side = 6;

    QRect m_squares;
    std::vector<std::uint8_t> m_isTaken;
};

} // namespace

bool PlacedMark::isAt(QPointF position) const
{
    if (kind == Mark::Kind::Label)
        return plate.contains(position);
    QPainterPath path;
    path.addPolygon(line);
    return QPainterPathStroker(QPen(Qt::black, 10)).createStroke(path).contains(position);
}

void MarkPainter::setMarks(const std::vector<Mark>& marks)
{
    if (marks == m_marks)
        return;
    m_marks = marks;
    m_sizes.assign(marks.size(), {});
    m_plates.clear();
}

std::vector<PlacedMark> MarkPainter::placed(const Camera& camera, double pixelRatio, bool keepsInside)
{
    const std::optional<Point> middle = toPoint(camera.centre());
    if (m_marks.empty() || !middle)
        return {};
    const QTransform toView = cellsToView(camera, *middle, pixelRatio);
    const auto positionOf = [&](const Spot& spot) {
        const QPointF cells(static_cast<double>(spot.x) / Spot::perCell, static_cast<double>(spot.y) / Spot::perCell);
        return toView.map(cells - QPointF(static_cast<double>(middle->x), static_cast<double>(middle->y)));
    };
    const QRectF view(0, 0, camera.width() / pixelRatio, camera.height() / pixelRatio);
    Crowding crowding(view.size());

    std::vector<PlacedMark> inView;
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        const Mark& mark = m_marks[index];
        PlacedMark place{index, mark.kind};
        if (mark.kind == Mark::Kind::Label) {
            const QPointF centre = positionOf(mark.spots.front());
            if (!(keepsInside ? view : view.adjusted(-500, -200, 500, 200)).contains(centre))
                continue;
            const QSizeF size = plateSize(index);
            QPointF corner = centre - (QPointF(size.width(), size.height()) / 2);
            if (keepsInside) {
                corner = {std::max(std::min(corner.x(), view.width() - size.width()), 0.0),
                          std::max(std::min(corner.y(), view.height() - size.height()), 0.0)};
            }
            place.plate = {corner.toPoint(), size};
            if (!place.plate.intersects(view) || !crowding.claim(place.plate))
                continue;
        } else {
            for (const Spot& spot : mark.spots)
                place.line << positionOf(spot);
            if (!place.line.boundingRect().adjusted(-1, -1, 1, 1).intersects(view))
                continue;
            if (mark.kind == Mark::Kind::Arrow)
                addArrowHead(place.line);
        }
        inView.push_back(std::move(place));
    }
    return inView;
}

void MarkPainter::paint(QPainter& painter, const std::vector<PlacedMark>& placed, bool isLight)
{
    const double pixelRatio = painter.device()->devicePixelRatioF();
    constexpr int mostPlates = 4000;
    if (std::exchange(m_platesLook, {pixelRatio, isLight}) != std::pair(pixelRatio, isLight) ||
        m_plates.size() > mostPlates)
        m_plates.clear();

    QColor tint = ink(isLight);
    tint.setAlpha(40);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink(isLight), lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(tint);
    for (const PlacedMark& mark : placed) {
        if (mark.kind == Mark::Kind::Filled)
            painter.drawPolygon(mark.line);
        else if (mark.kind != Mark::Kind::Label)
            painter.drawPolyline(mark.line);
    }
    for (const PlacedMark& mark : placed) {
        if (mark.kind == Mark::Kind::Label)
            painter.drawImage(mark.plate.topLeft(), plateImage(mark.index, pixelRatio, isLight));
    }
}

QStringList MarkPainter::linesOf(const Mark& label)
{
    constexpr int mostLines = 20;
    constexpr int widest = 1000;
    const QFontMetrics metrics(labelFont());
    QStringList lines = QString::fromStdString(label.text)
                            .left(4 * Annotations::longestText)
                            .split(QStringLiteral("\\n"))
                            .mid(0, mostLines);
    for (QString& line : lines) {
        line.removeIf(
            [](QChar character) { return character.category() == QChar::Other_Control || character.isNonCharacter(); });
        line = metrics.elidedText(line.replace(QStringLiteral("\\\""), QStringLiteral("\"")), Qt::ElideRight, widest);
    }
    return lines;
}

QSizeF MarkPainter::plateSize(std::size_t index)
{
    if (!m_sizes[index].isValid())
        m_sizes[index] = QFontMetrics(labelFont()).size(0, linesOf(m_marks[index]).join(u'\n')) + QSize(10, 4);
    return m_sizes[index];
}

/// Copying a picture is many times as fast as drawing text.
QImage MarkPainter::plateImage(std::size_t index, double pixelRatio, bool isLight)
{
    QImage& image = m_plates[index];
    if (image.isNull()) {
        const QRectF plate({}, plateSize(index));
        image = QImage((plate.size() * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(paper(isLight));
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(ink(isLight));
        painter.setFont(labelFont());
        painter.drawText(plate, Qt::AlignCenter, linesOf(m_marks[index]).join(u'\n'));
    }
    return image;
}

} // namespace vivarium
