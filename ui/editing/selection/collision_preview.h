#pragma once

#include "core/rules/world.h"
#include "core/session/task_runner.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/context.h"

#include <QTimer>

class QAction;
class QMenu;

namespace vivarium {

class SelectionEditor;

/// While a piece floats, shows as a ghost what it and its surroundings will become.
class CollisionPreview : public QObject {
    Q_OBJECT

public:
    static constexpr int maxGenerations = 100'000;

    CollisionPreview(Context& context, SelectionEditor& editor, QMenu& menu);

    [[nodiscard]] int generations() const { return m_generations; }
    void setGenerations(int generations);
    /// Plain text: how many cells the ghost has, that it is on its way, or why there is none.
    [[nodiscard]] const QString& outcome() const { return m_outcome; }

signals:
    void changed();

private:
    struct Question {
        NodePtr cells;
        NodePtr area;
        Rule rule;
        int generations = 0;

        friend bool operator==(const Question&, const Question&) = default;
    };

    void refresh();
    void show(const Pattern& ghost, const QString& outcome);

    Context& m_context;
    SelectionEditor& m_editor;
    QAction* m_toggle;
    int m_generations;
    std::optional<Question> m_question;
    Stencil m_ghost;
    QString m_outcome;
    QTimer m_staleTimer;
    TaskRunner m_task{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
