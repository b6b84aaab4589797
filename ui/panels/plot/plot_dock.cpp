#include "ui/panels/plot/plot_dock.h"

#include "core/formats/files/files.h"
#include "core/session/population/population_csv.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/files/exporting.h"
#include "ui/files/file_dialogs.h"
#include "ui/panels/plot/population_plot.h"
#include "ui/panels/plot/population_replay.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/theme/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>

namespace vivarium {

using namespace Qt::StringLiterals;

PlotDock::PlotDock(Context& context)
    : m_context(context)
    , m_plot(new PopulationPlot)
{
    QDockWidget* dock = context.bars.addSpareDock("view.plot", tr("Population"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                                                  Qt::BottomDockWidgetArea, makePanel());
    context.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QAction* toggle = context.actions.action(u"view.plot"_s);
    toggle->setIcon(themedIcon("plot"));
    context.bars.add(ToolBarSection::View, {toggle});
    context.bars.add(
        MenuSection::FileExport,
        {context.cells.add({"file.exportPopulation", tr("Expor&t Population as CSV…")}, [this] { exportCsv(); })});

    m_throttle.setSingleShot(true);
    m_throttle.setInterval(100);
    connect(&m_throttle, &QTimer::timeout, this, [this] {
        m_plot->setSamples(currentCourse());
        fillGaps();
    });
    connect(dock, &QDockWidget::visibilityChanged, this, &PlotDock::refreshSoon);
    connect(&context.workspace, &Workspace::frameChanged, this, &PlotDock::refreshSoon);
    context.workspace.watch(Change::State | Change::Run | Change::Work, this, &PlotDock::refreshSoon);

    context.cells.govern(dock->widget());
    context.workspace.forEach<Document>(this, [this](Document* document) { watch(document); });
    connect(&context.workspace, &Workspace::closed, this, [this](DocumentBase* document) {
        document->disconnect(this);
        m_logs.erase(qobject_cast<Document*>(document));
        m_replayTask.cancel();
        m_lastReplay.reset();
    });
}

QWidget* PlotDock::makePanel()
{
    static constexpr auto logSetting = "plot/logScale"_L1;
    QLabel* reading = makeHint();
    connect(m_plot, &PopulationPlot::readingChanged, reading, &QLabel::setText);

    auto* logScale = new QCheckBox(tr("Log scale"));
    logScale->setAccessibleName(logScale->text());
    logScale->setChecked(m_context.settings.value(logSetting).toBool());
    m_plot->setLogarithmic(logScale->isChecked());
    connect(logScale, &QCheckBox::toggled, this, [this](bool isOn) {
        m_context.settings.setValue(logSetting, isOn);
        m_plot->setLogarithmic(isOn);
    });
    auto* exportButton = new QPushButton(tr("Export CSV…"));
    connect(exportButton, &QPushButton::clicked, this, &PlotDock::exportCsv);
    // Space stays with Play after a click on either.
    logScale->setFocusPolicy(Qt::TabFocus);
    exportButton->setFocusPolicy(Qt::TabFocus);

    auto* side = new QVBoxLayout;
    reading->setFixedWidth(26 * reading->fontMetrics().averageCharWidth());
    side->addWidget(reading, 1);
    side->addWidget(logScale);
    side->addWidget(exportButton);
    auto* panel = new QWidget;
    panel->setAccessibleName(tr("Population"));
    auto* row = new QHBoxLayout(panel);
    row->addWidget(m_plot, 1);
    row->addLayout(side);
    return panel;
}

void PlotDock::fillGaps()
{
    const Document& document = m_context.cells.document();
    if (document.isRunning() || !document.isSettled() || !m_logs.contains(&document))
        return;
    const History::Revision& revision = document.history().current().lastEdit;
    const Replay replay{&document, revision.number, document.state().world.generation};
    // A single step has a frame of its own.
    const bool isSameRun =
        m_lastReplay && m_lastReplay->document == &document && m_lastReplay->revision == replay.revision;
    const BigInt known = isSameRun ? m_lastReplay->end : revision.world.generation;
    if (replay.end <= known + 1) {
        if (isSameRun)
            m_lastReplay->end = std::max(known, replay.end);
        return;
    }
    m_lastReplay = replay;
    m_replayTask.run([start = revision.world,
                      end = replay.end](const Job& job) { return replayedPopulations(start, end, job.stop); },
                     [this, replay](const std::vector<PopulationSample>& samples) {
                         m_logs[replay.document].fillIn(replay.revision, samples);
                         refreshSoon();
                     });
}

void PlotDock::watch(Document* document)
{
    // While a request is under way a frame may belong to either side of it, unless it is that request's progress.
    connect(document, &Document::frameChanged, this, [this, document] {
        if (document->isSettled() || document->frame().progress)
            record(*document);
    });
    connect(document, &Document::changed, this, [this, document] {
        // Until the first frame has come there is no log, and no population to put in it.
        if (document->isSettled() && m_logs.contains(document))
            record(*document);
    });
}

void PlotDock::record(const Document& document)
{
    if (document.isFrameCurrent())
        m_logs[&document].record(document.history(), {document.frame().generation, document.frame().livePopulation});
}

void PlotDock::refreshSoon()
{
    if (m_plot->isVisible() && !m_throttle.isActive())
        m_throttle.start();
}

std::vector<PopulationSample> PlotDock::currentCourse()
{
    const Document& document = m_context.cells.document();
    const auto log = m_logs.find(&document);
    return log == m_logs.end() ? std::vector<PopulationSample>() : log->second.course(document.history());
}

void PlotDock::exportCsv()
{
    const Document& document = m_context.cells.document();
    const auto write = [samples = currentCourse(), name = patternName(document)](const std::filesystem::path& path,
                                                                                 const Job&) {
        return saveFile(path, [&](const ByteSink& sink) { return sink(populationCsv(samples, name)); });
    };
    chooseFileToExport(m_context, m_context.window, {tr("CSV table"), u".csv"_s, document.title()},
                       [this, write](const QString& fileName) { exportInBackground(m_context, fileName, write); });
}

} // namespace vivarium
