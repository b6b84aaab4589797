#pragma once

#include "core/editing/finding/replacing.h"
#include "core/session/task_runner.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

class QCheckBox;
class QLabel;
class QMenu;
class QPushButton;
class QSpinBox;

namespace vivarium {

class Lookout;
class Opener;
class PatternWell;
class PlaceList;

/// Find and Replace. One pattern is looked for in whichever tab is current, and again after each change.
class Finder : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    Finder(Context& context, Opener& opener);

    [[nodiscard]] QMenu& menu() const { return *m_menu; }

private:
    struct Found {
        Matches matches;
        std::vector<Match> listed;
    };

    [[nodiscard]] QWidget* makeReplaceBox(Opener& opener);
    void open(bool replaces);
    void step(bool isForwards);
    void search(const World& world);
    void showFound(const Result<Found>& found);
    void showNothing(const QString& summary, const QString& detail = {});

    [[nodiscard]] std::optional<Replacement> replacement() const;
    void replace(bool replacesAll);
    void previewReplacement();
    void paint(QPainter& painter);

    Context& m_context;
    QMenu* m_menu;
    PatternWell* m_part;
    QLabel* m_summary;
    QLabel* m_detail;
    PlaceList* m_list = nullptr;
    Lookout* m_lookout = nullptr;
    std::shared_ptr<const Found> m_found;
    std::optional<bool> m_stepWhenFound; ///< Forwards or not.

    QCheckBox* m_replaces = nullptr;
    PatternWell* m_replacement = nullptr;
    std::array<QSpinBox*, 2> m_offset{};
    std::array<QPushButton*, 2> m_replaceButtons{};
    Stencil m_preview;
    TaskRunner m_previewer{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
