#pragma once

#include "core/session/population/population_log.h"
#include "core/session/task_runner.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QTimer>

namespace vivarium {

class Document;
class PopulationPlot;

/// Logs every document's population, whether or not the dock is open, and plots and exports the current one's.
class PlotDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PlotDock)

public:
    explicit PlotDock(Context& context);

private:
    struct Replay {
        const Document* document = nullptr;
        std::uint64_t revision = 0;
        BigInt end;
    };

    [[nodiscard]] QWidget* makePanel();
    void fillGaps();
    void watch(Document* document);
    void record(const Document& document);
    void refreshSoon();
    [[nodiscard]] std::vector<PopulationSample> currentCourse();
    void exportCsv();

    Context& m_context;
    std::map<const Document*, PopulationLog> m_logs;
    PopulationPlot* m_plot;
    QTimer m_throttle;
    std::optional<Replay> m_lastReplay;
    TaskRunner m_replayTask{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
