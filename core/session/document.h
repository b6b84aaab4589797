#pragma once

#include "core/session/playable_document.h"
#include "core/session/request_queue.h"
#include "core/session/session.h"
#include "core/simulation/simulation.h"

#include <QDeadlineTimer>

#include <atomic>
#include <map>
#include <set>
#include <tuple>

namespace vivarium {

/// An open pattern of cells: a Session's front for a window, which must never wait.
///
/// Every request returns at once and takes effect in the order given, paused or running. Its slow part runs on the
/// simulation's thread, and the session records the result on this one. A request waits in a queue until the one
/// before it has been answered, so it always starts from an up-to-date history.
class Document : public PlayableDocument {
    Q_OBJECT

public:
    /// Gives the cells to set, knowing the world in which the stroke began.
    using Brush = std::function<std::vector<Cell>(const World&)>;

    struct Options {
        Simulation::Options simulation;
        std::size_t historyBudget = Session::usualHistoryBudget;
    };

    Document(const PatternFile& file, QString title, Options options);
    ~Document() override;

    // Editing. An edit ends a long step, as by `stopSteps`. An error comes as `failed`. See Session.

    /// One that floats a piece, or works on one, pauses first.
    void edit(Edit edit);
    void edit(const QString& label, Edit::Function apply) { edit({label, std::move(apply)}); }
    void putPieceBack();
    /// Shows the file's contents again, as a step that can be undone.
    void revert(const LoadedFile& loaded);
    /// Sets cells as part of a stroke, which is one entry. `endStroke` or any request that records ends it.
    void paint(const QString& label, Brush brush);
    void endStroke();
    /// It does not stop a run.
    void setMetadata(Session::Field field, Metadata metadata);
    void restore(const World& edited, const World& latest);
    void undo() override;
    void redo() override;
    /// Pauses first, like `undo`.
    void jumpTo(std::size_t historyIndex);
    [[nodiscard]] std::optional<QString> undoLabel() const override;
    [[nodiscard]] std::optional<QString> redoLabel() const override;
    /// Calls `use` on this thread with the state after all earlier requests. It does not stop a run. When there is
    /// nothing to wait for, the call comes before this returns; so `use` must not delete the document. A step that
    /// keeps it waiting for long is ended, as by `stopSteps`.
    void inspect(std::function<void(const DocumentState&)> use);
    /// The same, but it lets steps finish, however long they take.
    void inspectAfterSteps(std::function<void(const DocumentState&)> use);
    /// Like `inspectAfterSteps` with the cells' ages, always later. Nothing means that every cell is newborn.
    void inspectWithAges(std::function<void(const DocumentState&, const std::optional<Ages>&)> use);

    // Lending to a script. Until `giveBack`, requests that would change the history are refused.

    /// Pauses, and calls `use` with the state after all earlier requests. The whole loan is one entry with this label.
    void lend(const QString& label, std::function<void(const Handover&)> use);
    void takeOver(Handover work);
    /// Unless it `keepsWork`, the document is as it was before the loan.
    void giveBack(bool keepsWork);
    /// Edits that are asked for during `steps` are let through, and join the loan's entry.
    void editForBorrower(const std::function<void()>& steps);
    /// For a document that has no file. Undoing the loan brings the old title back.
    void setTitle(const QString& title);
    [[nodiscard]] bool isLent() const { return m_isLent; }

    // Running

    void play() override;
    void pause() override;
    void advance(const BigInt& generations) override;
    void stepBack(const BigInt& generations) override;
    void seek(const BigInt& generation) override;
    void scrub(const BigInt& generation) override;
    void reset() override;
    void stopSteps() override;
    void cancel() override;
    void settleNow(QDeadlineTimer deadline) override;

    void setSpeed(Speed speed) override;
    void setStepSize(const BigInt& generations) override;
    [[nodiscard]] const BigInt& stepSize() const override { return m_speed.stepSize; }
    /// Frames have the pattern's bounds while anyone asks for them.
    void setReportsBounds(const QObject* asker, bool reportsBounds);
    void setEngine(std::optional<EngineKind> kind) override;
    [[nodiscard]] std::optional<EngineKind> engine() const override { return m_engine; }

    [[nodiscard]] bool isRunning() const override { return m_wantsToRun; }
    /// Running, or on a long way to another generation.
    [[nodiscard]] bool isAdvancing() const
    {
        return isRunning() || (!longWork().isEmpty() && m_requests.awaitedKind() == Kind::Step);
    }
    /// Whether a stroke is open, whose cells are not in the history yet.
    [[nodiscard]] bool isPainting() const { return m_wantsStroke; }
    [[nodiscard]] bool isSettled() const override { return m_requests.isEmpty(); }
    [[nodiscard]] bool isMovingInHistory() const override { return m_requests.hasWaiting(Kind::HistoryMove); }
    [[nodiscard]] const QString& longWork() const override { return m_requests.longWork(); }

    [[nodiscard]] const Frame& frame() const override { return m_frame; }
    [[nodiscard]] bool isFrameCurrent() const override { return m_frame.ticket >= m_requests.lastAnswered(); }

    // State

    /// The last recorded state. During a run its cells and generation are those at the run's last entry.
    [[nodiscard]] const DocumentState& state() const { return m_session.state(); }
    [[nodiscard]] const Rule& rule() const { return state().world.rule; }
    [[nodiscard]] const History& history() const { return m_session.history(); }

    // File

    [[nodiscard]] const Saved& saved() const { return m_session.saved(); }
    void setSaved(const QString& fileName, Saved saved);
    void markAsOpened(const LoadedFile& loaded);
    /// Running on and selecting do not count.
    [[nodiscard]] bool isModified() const override { return m_session.isModified(); }
    [[nodiscard]] bool isSafeToClose() const override
    {
        return isSettled() && !isPainting() && !isLent() && !isModified();
    }

signals:
    /// From the simulation's thread, for this object alone.
    void newsCame(QPrivateSignal);

private:
    friend class View;
    using Kind = RequestQueue::Kind;

    struct Stroke {
        QString label;
        World start;
        bool isRefused = false;
    };

    /// What listeners last heard, with a member for each Change.
    struct Outline {
        std::pair<std::uint64_t, std::size_t> state;
        Rule rule;
        std::tuple<QString, QString, bool> file;
        std::optional<EngineKind> engine;
        BigInt stepSize;
        bool isRunning = false;
        std::tuple<bool, bool, bool, QString> work;
    };

    [[nodiscard]] ViewId newViewId() { return ++m_lastViewId; }
    void setViewport(ViewId view, const Viewport& viewport) { m_simulation->setViewport(viewport, view); }
    [[nodiscard]] Outline outline() const;
    void announce();
    void startEdit(const Edit& edit);
    void enqueue(std::function<void()> start) { m_requests.add(Kind::Other, std::move(start)); }
    void enqueueEdit(std::function<void()> start) { m_requests.add(Kind::Urgent, std::move(start)); }
    void startStroke(const QString& label);
    void withWorld(std::function<void(const World&)> use);
    void withState(Kind kind, std::function<void(const DocumentState&)> use);
    void onRequestsChanged();
    void travel(std::function<Ticket()> command);
    void moveInHistory(std::function<void()> move);
    void showChange(const std::function<void()>& change);
    void moveWithTitles(std::function<void()> move);
    void followTitles(std::size_t fromIndex);
    /// Tells the user, if so.
    [[nodiscard]] bool refusesChange();
    [[nodiscard]] bool refusesEdit() { return !m_takesBorrowersEdits && refusesChange(); }
    void takeNews();
    void catchUp(const World& world);

    Session m_session;
    Outline m_announced;
    ViewId m_lastViewId = 0;
    std::optional<EngineKind> m_engine;
    Speed m_speed;
    std::set<const QObject*> m_boundsAskers;
    Frame m_frame;
    bool m_hasToldOfLostShader = false;

    RequestQueue m_requests;

    // Each pair is the state after the last request queued, and after the last one started.
    bool m_wantsToRun = false;
    bool m_isPlaying = false;
    bool m_wantsStroke = false;
    std::optional<Stroke> m_stroke;

    bool m_isLent = false;
    bool m_takesBorrowersEdits = false;
    QString m_titleBeforeLoan;
    /// The titles before and after each entry that changed it, by the entry's serial.
    std::map<std::uint64_t, std::pair<QString, QString>> m_retitlings;

    std::atomic<bool> m_hasNews = false;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace vivarium
