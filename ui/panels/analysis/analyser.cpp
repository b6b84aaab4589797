#include "ui/panels/analysis/analyser.h"

#include "core/editing/selection.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/analysis/analysis_panel.h"
#include "ui/panels/analysis/highlights.h"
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
    QMenu* menu = context.bars.addMenu(tr("&Analyse"));
    menu->addActions({identifyAction, censusAction});
    menu->addSeparator();
    menu->addAction(m_namer.action());
    context.bars.add(ToolBarSection::View, {identifyAction});

    m_panel = new AnalysisPanel({identifyAction, censusAction});
    m_dock = context.bars.addSpareDock("view.analysis", tr("Analysis"), {}, Qt::RightDockWidgetArea, m_panel);
    connect(&m_panel->table(), &TallyTable::rowChosen, this, &Analyser::chooseRow);

    context.canvas.addOverlay([this](QPainter& painter) { paintChosen(painter); });
    connect(m_dock, &QDockWidget::visibilityChanged, this, [this] { m_context.canvas.updateOverlay(); });
    context.workspace.watch(Change::State | Change::Run, this, [this] {
        if (chosen() != nullptr)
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
        const bool hasSelection = !state.selection.isEmpty();
        const QString label = hasSelection ? tr("Identifying the selection") : tr("Identifying the pattern");
        start(document, label, [state, hasSelection](const Catalogue& catalogue, const Job& job) -> Finding {
            const World world{excerptOf(state).world.pattern, state.world.rule, state.world.generation};
            if (world.pattern.isEmpty())
                return {.title = hasSelection ? tr("The selection has no cells") : tr("There are no cells")};
            Finding finding = findingFrom(identify(world, catalogue, job), world);
            finding.facts.prepend({tr("Looked at"), hasSelection ? tr("The selection") : tr("The whole pattern")});
            return finding;
        });
    });
}

void Analyser::takeCensusOfCurrent()
{
    Document& document = m_context.cells.document();
    document.inspect([this, &document](const DocumentState& state) {
        start(document, tr("Taking a census"),
              [world = state.world](const Catalogue& catalogue, const Job& job) -> Finding {
                  if (world.pattern.isEmpty())
                      return {.title = tr("There are no cells")};
                  return findingFrom(takeCensus(world, catalogue, job), world);
              });
    });
}

void Analyser::start(Document& document, const QString& label, Search search)
{
    if (!m_context.workspace.documents().contains(&document))
        return;
    Analysis& analysis = m_analyses[&document];
    analysis.search.request_stop();
    analysis = {{.title = tr("%1…").arg(label), .detail = tr("Esc cancels.")},
                document.history().current().lastEdit.number};

    const auto token = std::make_shared<std::stop_token>();
    analysis.search = m_context.tasks.run(
        Tasks::Lane::Parallel, label,
        [catalogue = m_catalogue, search = std::move(search)](const Job& job) { return search(catalogue->get(), job); },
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
