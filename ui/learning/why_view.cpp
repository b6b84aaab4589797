#include "ui/learning/why_view.h"

#include "core/engines/engines.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/session/explaining.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/notices.h"

#include <QAction>
#include <QLabel>
#include <QPainter>

namespace vivarium {

namespace {

/// In logical pixels a cell.
constexpr int leastZoomForNumerals = 16;
/// Nobody follows marks that change more often than this in a second.
constexpr int fastestExplainedRun = 12;

Pattern livingIn(const Pattern& cells, const Rule& rule)
{
    StateMap alive{};
    for (int state = 1; state < rule.stateCount(); ++state)
        alive.at(state) = rule.isAlive(static_cast<State>(state)) ? 1 : 0;
    return withStatesMapped(cells, alive);
}

std::vector<WhyView::Numeral> numeralsIn(const World& world, const Rect& area, const Explainer& explainer,
                                         const Job& job)
{
    constexpr std::int64_t mostLookUps = 20'000'000;
    const std::int64_t side = (2 * world.rule.range()) + 1;
    std::vector<WhyView::Numeral> numerals;
    if (area.width * area.height * side * side > mostLookUps)
        return numerals;
    for (std::int64_t y = area.y; y < area.bottom() && !job.isCancelled(); ++y) {
        for (std::int64_t x = area.x; x < area.right(); ++x) {
            const Reason reason = explainer.explain(world.pattern, world.generation, {x, y});
            if (const bool isAlive = world.rule.isAlive(reason.now);
                reason.hasCount() && (reason.count != 0 || isAlive))
                numerals.push_back({{x, y}, reason.count, isAlive});
        }
    }
    return numerals;
}

WhyView::Forecast forecastOf(World world, const Rect& area, bool hasNumerals,
                             std::shared_ptr<const Explainer> explainer, const Job& job)
{
    if (!explainer || explainer->rule() != world.rule)
        explainer = std::make_shared<const Explainer>(world.rule);
    WhyView::Forecast forecast{explainer, world.generation};
    if (area.isEmpty())
        return forecast;
    if (hasNumerals)
        forecast.numerals = numeralsIn(world, area, *explainer, job);
    // Across a seam, any cell may be a neighbour.
    if (const Rect near = area.grown(2 * std::int64_t{world.rule.range()});
        near.intersected(world.rule.topology().area()) == near)
        world.pattern = cropped(world.pattern, near);
    const Result<World> next = advanced(world, 1, job.stop);
    if (!next)
        return forecast;
    const Pattern before = cropped(world.pattern, area);
    const Pattern after = cropped(next->pattern, area);
    forecast.born = combined(livingIn(after, world.rule), livingIn(before, world.rule), Blend::KeepOutside);
    forecast.dying = combined(livingIn(before, world.rule), livingIn(after, world.rule), Blend::KeepOutside);
    if (world.rule.annotated() == nullptr) {
        const Pattern lasting = combined(livingIn(before, world.rule), forecast.dying, Blend::KeepOutside);
        forecast.changing = combined(combined(before, after, Blend::Difference), lasting, Blend::KeepInside);
    }
    return forecast;
}

} // namespace

WhyView::WhyView(Context& context)
    : m_context(context)
    , m_toggle(context.cells.addToggle({.id = "view.why",
                                        .text = tr("Why? Show Births and Deaths"),
                                        .shortcuts = {Qt::Key_Question},
                                        .keywords = tr("explain neighbours count")},
                                       false, [](bool) {}))
    , m_label(makeLabel({}))
    , m_watch(context, 30)
    , m_born(context.canvas)
    , m_dying(context.canvas)
    , m_changing(context.canvas)
    , m_neighbourhood(context.canvas)
{
    m_label->setObjectName("reason");
    QFont large = m_label->font();
    large.setPointSizeF(std::max(large.pointSizeF(), 9.0) * 1.2);
    m_label->setFont(large);
    m_label->setParent(&context.canvas);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->hide();
    context.bars.add(MenuSection::ViewLook, {m_toggle});
    context.canvas.addOverlay([this](QPainter& painter) { paint(painter); });
    connect(m_toggle, &QAction::toggled, this, &WhyView::setOn);
    connect(&m_watch, &WorldWatch::seen, this, &WhyView::foresee);
    connect(&context.canvas, &Canvas::cameraChanged, &m_watch, &WorldWatch::lookSoon);
    connect(&context.canvas, &Canvas::hoveredCellChanged, this, &WhyView::explainPointed);
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        m_foreseeing.cancel();
        show({});
    });
    connect(&context.workspace, &Workspace::frameChanged, this, [this] {
        if (m_toggle->isChecked() && m_forecast.generation != m_context.cells.document().frame().generation)
            m_context.canvas.updateOverlay();
    });
}

void WhyView::setOn(bool isOn)
{
    m_watch.setActive(isOn);
    m_foreseeing.cancel();
    show({});
}

void WhyView::foresee(const World& world)
{
    const Canvas& canvas = m_context.canvas;
    if (const Document& document = m_context.cells.document();
        document.isRunning() && document.frame().generationsPerSecond > fastestExplainedRun) {
        m_foreseeing.cancel();
        show({});
        say(tr("Pause, or slow down, to see why cells live and die."));
        return;
    }
    const Rect visible =
        canvas.camera().zoom().shift == 0 ? toRect(canvas.camera().visibleCells()).value_or(Rect()) : Rect();
    const bool hasNumerals = canvas.camera().zoom().pixels >= leastZoomForNumerals * canvas.devicePixelRatioF();
    m_foreseeing.run([=, area = visible.intersected(world.rule.topology().area()), explainer = m_forecast.explainer](
                         const Job& job) { return forecastOf(world, area, hasNumerals, explainer, job); },
                     [this, world](Forecast forecast) {
                         m_world = world;
                         show(std::move(forecast));
                     });
}

void WhyView::show(Forecast forecast)
{
    m_forecast = std::move(forecast);
    m_born.setPattern(m_forecast.born);
    m_dying.setPattern(m_forecast.dying);
    m_changing.setPattern(m_forecast.changing);
    if (!m_forecast.explainer)
        say({});
    explainPointed();
    m_context.canvas.updateOverlay();
}

void WhyView::explainPointed()
{
    m_explaining.cancel();
    const Canvas& canvas = m_context.canvas;
    const std::optional<Point> cell = canvas.hoveredCell() ? toPoint(*canvas.hoveredCell()) : std::nullopt;
    const bool isNear = canvas.camera().zoom().shift == 0;
    if (!m_forecast.explainer || !cell || !isNear || !m_world.rule.topology().area().contains(*cell)) {
        m_neighbourhood.setPattern({});
        if (m_forecast.explainer)
            say(isNear ? tr("Green cells are born next, and red ones die. Point at a cell to see why.")
                       : tr("Zoom in to see why cells live and die."));
        return;
    }
    const auto explain = [explainer = m_forecast.explainer, world = m_world, cell](const Job&) {
        const Reason reason = explainer->explain(world.pattern, world.generation, *cell);
        std::vector<Cell> near;
        near.reserve(reason.neighbourhood.size());
        for (const Point position : reason.neighbourhood)
            near.push_back({position});
        return std::pair(reasonInWords(reason, world.rule), Pattern::fromCells(near));
    };
    m_explaining.run(explain, [this](const std::pair<QString, Pattern>& found) {
        m_neighbourhood.setPattern(found.second);
        say(found.first);
        m_context.canvas.updateOverlay();
    });
}

/// At the top, since beside the cell it would hide the counts.
void WhyView::say(const QString& text)
{
    const Canvas& canvas = m_context.canvas;
    m_label->setVisible(!text.isEmpty());
    m_label->setText(text);
    m_label->setWordWrap(false);
    const int width = std::min(m_label->sizeHint().width() + 2, canvas.width() - 20);
    m_label->setWordWrap(true);
    const int top = m_context.notices.isVisible() ? m_context.notices.geometry().bottom() : 12;
    m_label->setGeometry((canvas.width() - width) / 2, top, width, m_label->heightForWidth(width));
}

void WhyView::paintMarks(QPainter& painter)
{
    const Canvas& canvas = m_context.canvas;
    const QColor born(40, 200, 90, 130);
    const QColor dying(190, 10, 40, 225);
    const QPen changing(canvas.look().isOnLight() ? Qt::black : Qt::white, 1);
    const QPen near(selectionColour(canvas), 2);
    const bool isSquare = canvas.camera().tiling() == Tiling::Square && canvas.look().shape != CellShape::Round;
    if (isSquare || canvas.camera().zoom().pixels < leastZoomForNumerals * canvas.devicePixelRatioF()) {
        m_born.paintFill(painter, born);
        m_dying.paintFill(painter, dying);
        m_changing.paintOutline(painter, changing);
        m_neighbourhood.paintOutline(painter, near);
        QColor tint = near.color();
        tint.setAlpha(36);
        m_neighbourhood.paintFill(painter, tint);
        return;
    }
    const auto paintDiscs = [&painter](Stencil& cells, const QPen& pen, const QBrush& brush) {
        painter.setPen(pen);
        painter.setBrush(brush);
        cells.paintDiscs(painter, 0.88);
    };
    paintDiscs(m_born, Qt::NoPen, born);
    paintDiscs(m_dying, Qt::NoPen, dying);
    paintDiscs(m_changing, changing, Qt::NoBrush);
    paintDiscs(m_neighbourhood, near, Qt::NoBrush);
}

void WhyView::paint(QPainter& painter)
{
    if (!m_forecast.explainer || m_forecast.generation != m_context.cells.document().frame().generation)
        return;
    const Canvas& canvas = m_context.canvas;
    const double cell = canvas.camera().zoom().pixels / canvas.devicePixelRatioF();
    const bool isLight = canvas.look().isOnLight();
    paintMarks(painter);
    if (cell < leastZoomForNumerals)
        return;

    QFont font = painter.font();
    for (const auto& [position, count, isAlive] : m_forecast.numerals) {
        const QString text = QString::number(count);
        const bool changes = m_forecast.born.at(position) != 0 || m_forecast.dying.at(position) != 0;
        font.setPixelSize(qRound(cell * std::min(0.55, 1.3 / static_cast<double>(text.size()))));
        font.setBold(changes);
        painter.setFont(font);
        painter.setPen(isAlive   ? QColor(changes ? Qt::white : Qt::black)
                       : changes ? QColor(isLight ? Qt::black : Qt::white)
                                 : QColor(128, 134, 150));
        painter.drawText(QRectF(canvas.middleOf(position) - QPointF(cell, cell), QSizeF(2 * cell, 2 * cell)),
                         Qt::AlignCenter, text);
    }
}

} // namespace vivarium
