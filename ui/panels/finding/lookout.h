#pragma once

#include "core/rules/world.h"
#include "ui/shell/context.h"
#include "ui/shell/tasks.h"

#include <stop_token>

class QDockWidget;

namespace vivarium {

/// Keeps a dock's answer true. While the dock is in front, it says when the current document has come to rest with
/// other cells, and sees that only the newest work is heard of.
class Lookout : public QObject {
    Q_OBJECT

public:
    Lookout(Context& context, QDockWidget& dock);

    /// Brings the dock to the front, pauses the document, and looks again even if nothing has changed.
    void open();
    /// For when the question has changed.
    void lookAgain();

    /// As `Tasks::run`, in place of earlier work. `done` is not called if the cells have changed meanwhile.
    template <typename Work, typename Done>
    void run(const QString& label, Work work, Done done)
    {
        drop();
        m_work = m_context.tasks.run(Tasks::Lane::Parallel, label, std::move(work),
                                     [this, ticket = m_ticket, done = std::move(done)](auto result) {
                                         if (ticket != m_ticket)
                                             return;
                                         m_isAnswered = true;
                                         done(std::move(result));
                                     });
    }

    /// Whether the dock is in front, and the last work that was done is about the cells on the canvas.
    [[nodiscard]] bool isAnswered() const { return m_isInFront && m_isAnswered; }

signals:
    void due(const vivarium::World& world);
    /// The last answer is no guide to the next: the document runs, or another is current.
    void lost(bool isRunning);

private:
    void check();
    void drop();

    Context& m_context;
    QDockWidget& m_dock;
    std::optional<World> m_seen;
    std::stop_source m_work{std::nostopstate};
    int m_ticket = 0;
    bool m_isInFront = false;
    bool m_isAnswered = false;
};

} // namespace vivarium
