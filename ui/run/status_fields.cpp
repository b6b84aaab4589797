#include "ui/run/status_fields.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/run/engine_names.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/plain_text.h"
#include "ui/shell/status_field.h"

#include <QLocale>
#include <QMainWindow>

#include <cmath>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

void showCount(StatusField& field, const BigInt& count)
{
    field.setValue(formatNumber(count), formatNumber(count, 7));
    field.setToolTip(formatNumber(count, 120));
}

QString formatRate(double generationsPerSecond)
{
    if (generationsPerSecond < 9.95 || !std::isfinite(generationsPerSecond))
        return QLocale().toString(generationsPerSecond, 'f', 1);
    return formatNumber(BigInt(std::round(generationsPerSecond)), 7);
}

} // namespace

StatusFields::StatusFields(Context& context)
    : m_context(context)
    , m_generation(new StatusField(*context.window.statusBar(), "generation", tr("Generation"), 6))
    , m_population(new StatusField(*context.window.statusBar(), "population", tr("Population"), 7))
    , m_mass(new StatusField(*context.window.statusBar(), "mass", tr("Mass"), 7))
    , m_rule(new StatusField(*context.window.statusBar(), "rule", tr("Rule"), 6))
    , m_engine(new StatusField(*context.window.statusBar(), "engine", tr("Engine"), 7))
    , m_speed(new StatusField(*context.window.statusBar(), "realSpeed", tr("Speed"), 10))
    , m_step(new StatusField(*context.window.statusBar(), "step", tr("Step"), 2))
    , m_zoom(new StatusField(*context.window.statusBar(), "zoom", tr("Zoom"), 4))
    , m_cell(new StatusField(*context.window.statusBar(), "cell", tr("Cell"), 10))
{
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(80);
    connect(&m_throttle, &QTimer::timeout, this, &StatusFields::showFigures);
    connect(&context.workspace, &Workspace::frameChanged, this, &StatusFields::onFrame);
    context.workspace.watch(Change::Rule | Change::Engine | Change::Run | Change::StepSize, this,
                            &StatusFields::showFigures);
    connect(&context.canvas, &Canvas::lookChanged, this, &StatusFields::showFigures);
    connect(&context.canvas, &Canvas::cameraChanged, this, &StatusFields::showZoom);
    connect(&context.canvas, &Canvas::hoveredCellChanged, this, &StatusFields::showHoveredCell);
    showFigures();
}

void StatusFields::onFrame()
{
    // Nobody reads sixty figures a second, and drawing them takes time from the cells.
    if (m_context.cells.playable().frame().generationsPerSecond < 20)
        showFigures();
    else if (!m_throttle.isActive())
        m_throttle.start();
}

void StatusFields::showCellFigures()
{
    const Document& document = m_context.cells.document();
    const Frame& frame = document.frame();
    showCount(*m_population, frame.livePopulation);
    if (frame.livePopulation != frame.population) {
        m_population->setToolTip(tr("%1 alive, or %2 with trails, marks and walls")
                                     .arg(formatNumber(frame.livePopulation, 60), formatNumber(frame.population, 60)));
    }
    const QString rule = QString::fromStdString(document.rule().text());
    m_rule->setValue(rule);
    m_rule->setToolTip(asToolTip(rule.left(160)));
}

void StatusFields::showFigures()
{
    const PlayableDocument& document = m_context.cells.playable();
    const Frame& frame = document.frame();
    showCount(*m_generation, frame.generation);
    showCount(*m_step, document.stepSize());
    m_step->setVisible(document.stepSize() > 1);

    const auto* field = qobject_cast<const FieldDocument*>(&document);
    m_mass->setVisible(field != nullptr);
    for (StatusField* ofCells : {m_population, m_zoom, m_cell})
        ofCells->setVisible(field == nullptr);
    if (field != nullptr) {
        const FieldWorld& world = field->world();
        m_mass->setValue(QLocale().toString(field->shown().measures.mass, 'f', 1));
        m_rule->setValue(u"%1, %2 × %3"_s.arg(std::holds_alternative<LeniaRule>(world.rule) ? u"Lenia" : u"SmoothLife")
                             .arg(world.field.width)
                             .arg(world.field.height));
        m_rule->setToolTip({});
    } else {
        showCellFigures();
    }

    QString engine = engineName(document.engine().value_or(frame.engine));
    if (document.engine())
        engine = tr("%1, forced").arg(engine);
    const bool lacksAges = frame.engine == EngineKind::HashLife && m_context.canvas.look().usesAges();
    m_engine->setValue(lacksAges ? tr("%1 (no ages)").arg(engine) : engine);
    m_engine->setToolTip(lacksAges ? tr("HashLife skips generations, so cells are coloured by state, not by age.")
                                   : QString());

    const bool isMoving = document.isRunning() || frame.generationsPerSecond > 0;
    m_speed->setValue(isMoving ? tr("%1 gen/s").arg(formatRate(frame.generationsPerSecond)) : tr("paused"));
}

void StatusFields::showZoom()
{
    const auto [whole, shift, eighths] = m_context.canvas.camera().zoom();
    const QString pixels = QLocale().toString(whole + (eighths / 8.0), 'f', eighths > 0 ? 1 : 0);
    m_zoom->setValue(shift <= 16 ? u"%1:%2"_s.arg(pixels).arg(1 << shift) : u"%1:2^%2"_s.arg(pixels).arg(shift));
    m_zoom->setToolTip(tr("Pixels to cells"));
}

void StatusFields::showHoveredCell()
{
    const std::optional<BigPoint>& cell = m_context.canvas.hoveredCell();
    m_cell->setValue(cell ? u"x %1   y %2"_s.arg(formatNumber(cell->x, 12), formatNumber(cell->y, 12)) : QString());
}

} // namespace vivarium
