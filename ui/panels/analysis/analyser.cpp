#include "ui/panels/analysis/analyser.h"

#include "core/editing/selection.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/analysis/analysis_panel.h"
#include "ui/panels/analysis/highlights.h"
#include "ui/panels/analysis/period_map_view.h"
#include "ui/panels/analysis/shared_catalogue.h"
#include "ui/panels/analysis/tally_table.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"

#include <QDockWidget>
#include <QMenu>

namespace vivarium {

namespace {

template <typename Answer>
Finding findingFrom(const Result<Answer>& answer, const World& world)
{
    return answer ? Finding::of(*answer, world) : Finding::of(answer.error(), world);
}

Finding identifySelection(const DocumentState& state, const Catalogue& catalogue, const Job& job, int effort)
{
    const bool hasSelection = !state.selection.isEmpty();
    const World world{excerptOf(state).world.pattern, state.world.rule, state.world.generation};
    if (world.pattern.isEmpty())
        return {.title =
                    hasSelection ? Analyser::tr("The selection has no cells") : Analyser::tr("There are no cells")};
    Result<MeasuredIdentity> found = identifyAndMeasure(world, catalogue, job, SearchLimits::usual().times(effort));
    // An excerpt lies near the origin, but the map belongs where the cells are.
    if (found && found->measures && hasSelection) {
        const Point shift = boundsOf(selectedPiece(state).cells).topLeft() - boundsOf(world.pattern).topLeft();
        found->measures = found->measures->movedBy(shift, world.rule.topology());
    }
    Finding finding = findingFrom(found, world);
    finding.facts.prepend(
        {Analyser::tr("Looked at"), hasSelection ? Analyser::tr("The selection") : Analyser::tr("The whole pattern")});
    return finding;
}

} // namespace

Analyser::Analyser(Context& context)
    : m_context(context)
    , m_catalogue(std::make_shared<SharedCatalogue>())
    , m_namer(context, m_catalogue)
{
    QAction* identifyAction = context.cells.add(
        {"analyse.identify", tr("&Identify"), {Qt::CTRL | Qt::Key_I}, "identify"}, [this] { identifyCurrent(); });
    QAction* censusAction =
        context.cells.add({"analyse.census", tr("&Census"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, "census"},
                          [this] { takeCensusOfCurrent(); });
    m_menu = context.bars.addMenu(tr("&Analyse"));
    m_menu->addActions({identifyAction, censusAction});
    m_menu->addSeparator();
    m_menu->addAction(m_namer.action());
    context.bars.add(ToolBarSection::View, {identifyAction});

    m_panel = new AnalysisPanel({identifyAction, censusAction}, context.canvas);
    m_dock = context.bars.addSpareDock("view.analysis", tr("Analysis"), {}, Qt::RightDockWidgetArea, m_panel);
    connect(&m_panel->table(), &TallyTable::rowChosen, this, &Analyser::chooseRow);

    connect(m_panel, &AnalysisPanel::goingOn, this, &Analyser::goOn);

    context.canvas.addOverlay([this](QPainter& painter) { paintPeriodMap(painter); });
    context.canvas.addOverlay([this](QPainter& painter) { paintChosen(painter); });
    connect(m_dock, &QDockWidget::visibilityChanged, this, [this] { m_context.canvas.updateOverlay(); });
    context.workspace.watch(Change::State | Change::Run, this, [this] {
        if (chosen() != nullptr || m_panel->periodMap().isVisible())
            m_context.canvas.updateOverlay();
    });
    connect(&context.workspace, &Workspace::currentChanged, this, &Analyser::showCurrent);
    connect(&context.canvas, &Canvas::lookChanged, this, [this] {
        if (m_context.canvas.look().isLight != m_isLight)
            showCurrent();
    });
    connect(&context.workspace, &Workspace::closed, this, [this](const DocumentBase* document) {
        if (auto analysis = m_analyses.extract(qobject_cast<const Document*>(document)))
            analysis.mapped().search.request_stop();
    });
    showCurrent();
}

void Analyser::identifyCurrent()
{
    Document& document = m_context.cells.document();
    document.inspect([this, &document](const DocumentState& state) {
        start(document, {state.selection.isEmpty() ? tr("Identifying the pattern") : tr("Identifying the selection"),
                         std::bind_front(identifySelection, state)});
    });
}

void Analyser::takeCensusOfCurrent()
{
    Document& document = m_context.cells.document();
    document.inspect([this, &document](const DocumentState& state) {
        const auto search = [world = state.world](const Catalogue& catalogue, const Job& job, int effort) -> Finding {
            if (world.pattern.isEmpty())
                return {.title = tr("There are no cells")};
            return findingFrom(takeCensus(world, catalogue, job, SearchLimits::patient().times(effort)), world);
        };
        start(document, {tr("Taking a census"), search});
    });
}

void Analyser::start(Document& document, Question question)
{
    if (!m_context.workspace.documents().contains(&document))
        return;
    Analysis& analysis = m_analyses[&document];
    analysis.search.request_stop();
    analysis = {.revision = document.history().current().lastEdit.number, .question = std::move(question)};
    run(document, analysis);
}

void Analyser::goOn()
{
    const auto found = m_analyses.find(&m_context.cells.document());
    if (found == m_analyses.end())
        return;
    found->second.question.effort *= 10;
    run(*found->first, found->second);
}

void Analyser::run(const Document& document, Analysis& analysis)
{
    const Question& question = analysis.question;
    analysis.finding = {.title = tr("%1…").arg(question.label), .detail = tr("Esc cancels.")};
    const auto token = std::make_shared<std::stop_token>();
    analysis.search = m_context.tasks.run(
        Tasks::Lane::Parallel, question.label,
        [catalogue = m_catalogue, question](const Job& job) {
            Finding finding = question.search(catalogue->get(), job, question.effort);
            finding.mayGoOn = finding.mayGoOn && question.effort < SearchLimits::mostTimes;
            return finding;
        },
        [this, document = &document, token](Finding finding) {
            const auto found = m_analyses.find(document);
            if (found == m_analyses.end() || found->second.search.get_token() != *token)
                return;
            found->second.finding = std::move(finding);
            if (document == &m_context.cells.document())
                showCurrent();
        });
    *token = analysis.search.get_token();

    showCurrent();
    m_dock->show();
    m_dock->raise();
}

void Analyser::showCurrent()
{
    m_row = -1;
    m_context.notices.dismiss(m_outdatedNotice);
    m_isLight = m_context.canvas.look().isLight;
    const auto found = m_analyses.find(&m_context.cells.document());
    const Finding invitation{.title = tr("What is this pattern?"),
                             .detail = tr("Identify tells what the selection or the whole pattern is. "
                                          "Census runs the pattern until it settles, and counts its objects.")};
    m_panel->setFinding(found == m_analyses.end() ? invitation : found->second.finding, m_isLight);
    m_context.canvas.updateOverlay();
}

void Analyser::chooseRow(int row)
{
    m_row = row;
    m_context.canvas.updateOverlay();
    const Analysis* analysis = chosen();
    if (analysis == nullptr)
        return;
    Document& document = m_context.cells.document();
    if (document.history().current().lastEdit.number != analysis->revision) {
        m_outdatedNotice =
            m_context.notices.post(Notices::Level::Info, tr("The pattern has been edited since this census."),
                                   {{tr("Take It Again"), [this] { takeCensusOfCurrent(); }}});
        return;
    }
    const BigInt& generation = *analysis->finding.tallyGeneration;
    if (document.isRunning() || document.state().world.generation != generation)
        document.seek(generation);
    bringIntoView(m_context.canvas, analysis->finding.tallies[row].places, document.rule().topology());
}

const Analyser::Analysis* Analyser::chosen() const
{
    const auto found = m_analyses.find(&m_context.cells.document());
    if (found == m_analyses.end() || !found->second.finding.tallyGeneration)
        return nullptr;
    return m_row >= 0 && m_row < std::ssize(found->second.finding.tallies) ? &found->second : nullptr;
}

void Analyser::paintPeriodMap(QPainter& painter) const
{
    // A run leaves the map true, but an edit may not.
    const Document& document = m_context.cells.document();
    const auto found = m_analyses.find(&document);
    if (found != m_analyses.end() && document.history().current().lastEdit.number == found->second.revision)
        m_panel->periodMap().paintOnCanvas(painter);
}

void Analyser::paintChosen(QPainter& painter) const
{
    const Analysis* analysis = chosen();
    const Document& document = m_context.cells.document();
    if (analysis != nullptr && m_dock->isVisible() && !document.isRunning() &&
        document.history().current().lastEdit.number == analysis->revision &&
        document.state().world.generation == analysis->finding.tallyGeneration)
        paintHighlights(painter, m_context.canvas, analysis->finding.tallies[m_row].places, document.rule().topology());
}

} // namespace vivarium
