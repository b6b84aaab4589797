#pragma once

#include "core/analysis/why.h"
#include "core/session/task_runner.h"
#include "ui/canvas/stencil.h"
#include "ui/learning/world_watch.h"

#include <QCoreApplication>

class QAction;
class QLabel;

namespace vivarium {

/// Marks the cells that are about to be born and to die, with their counts, and explains the one under the pointer.
class WhyView : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WhyView)

public:
    explicit WhyView(Context& context);

    struct Numeral {
        Point cell;
        int count = 0;
        bool isAlive = false;
    };

    struct Forecast {
        std::shared_ptr<const Explainer> explainer;
        BigInt generation;
        Pattern born;
        Pattern dying;
        Pattern changing; ///< From one state of a table to another.
        std::vector<Numeral> numerals;
    };

    [[nodiscard]] const Forecast& forecast() const { return m_forecast; }

private:
    void setOn(bool isOn);
    void foresee(const World& world);
    void show(Forecast forecast);
    void explainPointed();
    void say(const QString& text);
    void paint(QPainter& painter);
    void paintMarks(QPainter& painter);

    Context& m_context;
    QAction* m_toggle;
    QLabel* m_label;
    WorldWatch m_watch;
    World m_world;
    Forecast m_forecast;
    Stencil m_born;
    Stencil m_dying;
    Stencil m_changing;
    Stencil m_neighbourhood;
    TaskRunner m_foreseeing{TaskRunner::Order::NewestOnly};
    TaskRunner m_explaining{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
