#include "ui/graphics/export/svg_writer.h"
#include "core/render/layout.h"
#include "ui/graphics/export/film.h"
#include "ui/graphics/export/reel.h"

#include <QBuffer>

#include <map>
#include <set>

namespace vivarium {
namespace {

QByteArray svgNumber(double value)
{
    return QByteArray::number(value, 'g', 8);
}

QByteArray svgColour(Colour colour)
{
    return QColor::fromRgb(colour).name().toLatin1();
}

QByteArray rectangleOutline(const Rect& area)
{
    const auto text = [](std::int64_t value) { return QByteArray::number(static_cast<qlonglong>(value)); };
    return 'M' + text(area.x) + ' ' + text(area.y) + 'h' + text(area.width) + 'v' + text(area.height) + 'h' +
           text(-area.width) + 'z';
}

QByteArray filledPath(const QByteArray& outline, Colour colour, const QByteArray& attributes = {})
{
    if (outline.isEmpty())
        return {};
    return "<path fill=\"" + svgColour(colour) + '"' + attributes + " d=\"" + outline + "\"/>\n";
}

QByteArray embeddedImage(const QImage& image, const QByteArray& id)
{
    QBuffer png;
    image.save(&png, "PNG");
    return "<image id=\"" + id + "\" width=\"" + svgNumber(image.width()) + "\" height=\"" + svgNumber(image.height()) +
           R"(" xlink:href="data:image/png;base64,)" + png.data().toBase64() + "\"/>";
}

/// Labels stay text, which can be searched and edited.
QByteArray svgMarks(Film& film)
{
    const QByteArray ink = svgColour(MarkPainter::ink(film.shot().look.isOnLight()).rgb());
    QByteArray shapes;
    QByteArray labels;
    for (const PlacedMark& mark : film.marks()) {
        if (mark.kind != Mark::Kind::Label) {
            shapes += mark.kind == Mark::Kind::Filled ? QByteArray(R"(<polygon fill-opacity="0.16" fill=")" + ink + '"')
                                                      : QByteArray("<polyline fill=\"none\"");
            shapes += " stroke=\"" + ink + "\" stroke-width=\"" + svgNumber(MarkPainter::lineWidth) +
                      R"(" stroke-linejoin="round" points=")";
            for (const QPointF point : mark.line)
                shapes += svgNumber(point.x()) + ',' + svgNumber(point.y()) + ' ';
            shapes += "\"/>\n";
            continue;
        }
        const QRect plate = mark.plate.toRect();
        labels += filledPath(rectangleOutline({plate.x(), plate.y(), plate.width(), plate.height()}),
                             MarkPainter::paper(film.shot().look.isOnLight()).rgb());
        const QStringList lines = MarkPainter::linesOf(film.shot().marks[mark.index]);
        const double lineHeight = (mark.plate.height() - 4) / static_cast<double>(lines.size());
        for (int line = 0; line < lines.size(); ++line) {
            labels += R"(<text font-family="sans-serif" text-anchor="middle" font-size=")" +
                      svgNumber(MarkPainter::textSize) + "\" fill=\"" + ink + "\" x=\"" +
                      svgNumber(mark.plate.center().x()) + "\" y=\"" +
                      svgNumber(mark.plate.y() + 2 + ((line + 0.78) * lineHeight)) + "\">" +
                      lines[line].toHtmlEscaped().toUtf8() + "</text>\n";
        }
    }
    return shapes + labels;
}

/// Shapes where the painter has pixels: a path for each colour in each row.
class SvgDrawing {
public:
    explicit SvgDrawing(Film& film)
        : m_raster(film.raster())
        , m_layout(film.camera(), film.topology(), m_raster, film.palette())
        , m_lattice(m_layout.lattice)
        , m_palette(film.palette())
        , m_cells(m_layout.grid.intersected({0, 0, m_raster.viewport.width, m_raster.viewport.height}))
        , m_icons(m_palette.icons(m_lattice.cellWidth))
        , m_drawsDeadCells(m_lattice.tiling != Tiling::Square &&
                           (!film.topology().isUnbounded() || m_palette.gap() != m_palette.background()))
    {
    }

    [[nodiscard]] const Rect& cells() const { return m_cells; }
    [[nodiscard]] bool glows() const { return m_layout.glow > 0; }

    [[nodiscard]] QByteArray backdrop() const
    {
        const Rect view{0, 0, m_layout.width, m_layout.height};
        if (m_lattice.tiling != Tiling::Square)
            return filledPath(rectangleOutline(view), m_drawsDeadCells ? m_palette.outside() : m_palette.background());
        const Rect inside = m_layout.gridPixels.intersected(view);
        QByteArray text;
        if (inside != view) {
            text += filledPath(rectangleOutline(view), m_palette.outside());
            text += filledPath(rectangleOutline(m_layout.gridPixels.grown(1)), m_palette.edge());
        }
        text += filledPath(rectangleOutline(inside), m_palette.background());
        if (m_lattice.hasGaps() && m_palette.majorGap() != m_palette.background())
            text += filledPath(lines(inside, false), m_palette.gap()) +
                    filledPath(lines(inside, true), m_palette.majorGap());
        return text;
    }

    [[nodiscard]] QByteArray row(std::int64_t y)
    {
        std::map<Colour, QByteArray> outlines;
        QByteArray text;
        for (std::int64_t x = m_cells.x; x < m_cells.right(); ++x) {
            const Sample sample = m_raster.at(static_cast<int>(x), static_cast<int>(y));
            const Colour colour = m_palette.colour(sample, m_raster.hasAges);
            if (m_icons && sample.state != 0)
                text += icon(cornerOf(x, y), sample.state, colour);
            else if (glows() ? sample.state != 0 : colour != m_palette.background() || m_drawsDeadCells)
                outlines[colour] += outlineOf(x, y);
        }
        const bool isStroked = m_lattice.tiling != Tiling::Square && m_lattice.hasGaps();
        const QByteArray stroke =
            isStroked ? QByteArray(" stroke=\"" + svgColour(m_palette.gap()) + '"') : QByteArray();
        for (const auto& [colour, outline] : outlines)
            text += filledPath(outline, colour, stroke);
        return text;
    }

private:
    [[nodiscard]] Point cornerOf(std::int64_t x, std::int64_t y) const
    {
        const std::int64_t slant = m_lattice.tiling == Tiling::Hexagonal ? y * m_lattice.cellWidth / 2 : 0;
        return {(x * m_lattice.cellWidth) - slant - m_lattice.offsetX, (y * m_lattice.cellHeight) - m_lattice.offsetY};
    }

    /// A small picture, defined where it is first used.
    [[nodiscard]] QByteArray icon(Point corner, State state, Colour colour)
    {
        const QByteArray id = "s" + QByteArray::number(state) + '-' + svgColour(colour).mid(1);
        QByteArray text;
        if (m_definedIcons.insert(id).second) {
            QImage image(m_icons->side, m_icons->side, QImage::Format_RGB32);
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    image.setPixel(x, y, m_palette.iconColour(*m_icons, state, colour, x, y));
            }
            text = "<defs>" + embeddedImage(image, id) + "</defs>\n";
        }
        return text + "<use xlink:href=\"#" + id + "\" x=\"" + svgNumber(static_cast<double>(corner.x)) + "\" y=\"" +
               svgNumber(static_cast<double>(corner.y)) + "\"/>\n";
    }

    [[nodiscard]] QByteArray outlineOf(std::int64_t x, std::int64_t y) const
    {
        if (m_lattice.tiling == Tiling::Square)
            return square(x, y);
        return m_lattice.tiling == Tiling::Hexagonal ? hexagon(x, y) : triangle(x, y);
    }

    [[nodiscard]] QByteArray triangle(std::int64_t x, std::int64_t y) const
    {
        const bool pointsDown = (x + y) % 2 == 0;
        const Point corner = cornerOf(x, pointsDown ? y : y + 1);
        return 'M' + svgNumber(static_cast<double>(corner.x) - (m_lattice.cellWidth / 2.0)) + ' ' +
               svgNumber(static_cast<double>(corner.y)) + 'h' + svgNumber(2 * m_lattice.cellWidth) + 'l' +
               svgNumber(-m_lattice.cellWidth) + ' ' +
               svgNumber(pointsDown ? m_lattice.cellHeight : -m_lattice.cellHeight) + 'z';
    }

    [[nodiscard]] QByteArray square(std::int64_t x, std::int64_t y) const
    {
        const Point corner = cornerOf(x, y);
        const int side = m_lattice.cellWidth - (m_lattice.hasGaps() ? 1 : 0);
        if (!m_layout.isRound)
            return rectangleOutline({corner.x, corner.y, side, side});
        const QByteArray arc = 'a' + svgNumber(side / 2.0) + ' ' + svgNumber(side / 2.0) + " 0 0 0 ";
        return 'M' + svgNumber(static_cast<double>(corner.x)) + ' ' +
               svgNumber(static_cast<double>(corner.y) + (side / 2.0)) + arc + svgNumber(side) + " 0" + arc +
               svgNumber(-side) + " 0z";
    }

    [[nodiscard]] QByteArray hexagon(std::int64_t x, std::int64_t y) const
    {
        const Point corner = cornerOf(x, y);
        const QByteArray half = svgNumber(m_lattice.cellWidth / 2.0);
        const QByteArray slope = svgNumber(m_lattice.cellHeight / 3.0);
        const QByteArray side = svgNumber(m_lattice.cellHeight * 2 / 3.0);
        return 'M' + svgNumber(static_cast<double>(corner.x) + (m_lattice.cellWidth / 2.0)) + ' ' +
               svgNumber(static_cast<double>(corner.y)) + 'l' + half + ' ' + slope + 'v' + side + "l-" + half + ' ' +
               slope + "l-" + half + '-' + slope + "v-" + side + 'z';
    }

    [[nodiscard]] QByteArray lines(const Rect& inside, bool areMajor) const
    {
        QByteArray outline;
        for (std::int64_t x = m_cells.x; x < m_cells.right(); ++x) {
            if (m_layout.isMajorColumn(x) == areMajor)
                outline += rectangleOutline({cornerOf(x + 1, 0).x - 1, inside.y, 1, inside.height});
        }
        for (std::int64_t y = m_cells.y; y < m_cells.bottom(); ++y) {
            if (m_layout.isMajorRow(y) == areMajor)
                outline += rectangleOutline({inside.x, cornerOf(0, y + 1).y - 1, inside.width, 1});
        }
        return outline;
    }

    Raster m_raster;
    Layout m_layout;
    Lattice m_lattice;
    const Palette& m_palette;
    Rect m_cells;
    std::shared_ptr<const IconSheet> m_icons;
    std::set<QByteArray> m_definedIcons;
    bool m_drawsDeadCells;
};

} // namespace

Result<void> writeSvg(Film& film, const ByteSink& sink, const Job& job)
{
    const auto put = [&](const QByteArray& text) {
        return sink({text.constData(), static_cast<std::size_t>(text.size())});
    };
    const QString opening =
        QStringLiteral(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                       R"(width="%1" height="%2" viewBox="0 0 %1 %2">)")
            .arg(film.size().width())
            .arg(film.size().height());
    SvgDrawing drawing(film);
    // SVG's filters differ from one program to the next, so a glow is a picture under the cells.
    const QByteArray backdrop =
        drawing.glows() ? QByteArray(embeddedImage(film.cellsImage(), "glow") + '\n') : drawing.backdrop();
    Result<void> written = put(opening.toUtf8() + "\n<title>" + plainTitle(film.shot().title).toHtmlEscaped().toUtf8() +
                               "</title>\n" + backdrop);
    const Rect& cells = drawing.cells();
    for (std::int64_t y = cells.y; written && y < cells.bottom(); ++y) {
        written = job.isCancelled() ? cancelled() : put(drawing.row(y));
        job.report(static_cast<double>(y + 1 - cells.y) / static_cast<double>(cells.height));
    }
    return written ? put(svgMarks(film) + "</svg>\n") : written;
}

} // namespace vivarium
