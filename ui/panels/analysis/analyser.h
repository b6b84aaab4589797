#pragma once

#include "ui/panels/analysis/finding.h"
#include "ui/panels/analysis/object_namer.h"
#include "ui/shell/context.h"

#include <QPointer>

#include <map>
#include <stop_token>

class QDockWidget;
class QMenu;
class QPainter;

namespace vivarium {

class AnalysisPanel;
class Document;

/// Identify and Census. The dock shows the last finding for the current document.
class Analyser : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Analyser)

public:
    explicit Analyser(Context& context);

    [[nodiscard]] QMenu& menu() const { return *m_menu; }
    [[nodiscard]] const std::shared_ptr<SharedCatalogue>& catalogue() const { return m_catalogue; }

private:
    struct Question {
        QString label;
        /// Goes `effort` times as far as its usual limits.
        std::function<Finding(const Catalogue&, const Job&, int effort)> search;
        int effort = 1;
    };
    struct Analysis {
        Finding finding;
        std::uint64_t revision = 0; ///< Of the pattern that was analysed.
        Question question;
        std::stop_source search{std::nostopstate};
    };

    void identifyCurrent();
    void takeCensusOfCurrent();
    void start(Document& document, Question question);
    void goOn();
    void run(const Document& document, Analysis& analysis);
    void showCurrent();
    void chooseRow(int row);
    /// The current document's analysis if a row of it is chosen, and else null.
    [[nodiscard]] const Analysis* chosen() const;
    void paintChosen(QPainter& painter) const;
    void paintPeriodMap(QPainter& painter) const;

    Context& m_context;
    std::shared_ptr<SharedCatalogue> m_catalogue;
    ObjectNamer m_namer;
    AnalysisPanel* m_panel = nullptr;
    QMenu* m_menu = nullptr;
    QDockWidget* m_dock = nullptr;
    std::map<const Document*, Analysis> m_analyses;
    QPointer<QWidget> m_outdatedNotice;
    int m_row = -1;
    bool m_isLight = false;
};

} // namespace vivarium
