#pragma once

#include "core/editing/history.h"
#include "core/render/camera.h"
#include "core/session/request_queue.h"
#include "core/session/saving.h"
#include "core/simulation/simulation.h"

#include <QDeadlineTimer>
#include <QObject>

#include <atomic>

namespace vivarium {

/// One open pattern: its history, its file, and the simulation that runs it.
///
/// Every request returns at once and takes effect in the order given, paused or running. A request waits in a queue
/// until the simulation has answered the one before it, so it always starts from an up-to-date history.
class Document : public QObject {
    Q_OBJECT

public:
    /// A pure function. It runs on the simulation's thread, so it must capture by value.
    using Edit = std::function<Result<DocumentState>(DocumentState, const Job&)>;
    /// Gives the cells to set, knowing the world in which the stroke began.
    using Brush = std::function<std::vector<Cell>(const World&)>;

    /// When an edit of a floating piece becomes part of the piece's last entry.
    enum class Merge { Never, IfSameLabel, Always };

    struct Options {
        Simulation::Options simulation;
        std::size_t historyBudget = std::size_t{512} << 20;
    };

    Document(const PatternFile& file, QString title, Options options);
    ~Document() override;

    // Editing. An edit ends a long step, as by `stopSteps`, and is refused if no file could hold its result.

    /// One named, undoable step. An error changes nothing and comes as `failed`; an edit without effect leaves no
    /// entry. A floating piece is committed first.
    void edit(const QString& label, Edit edit);
    /// The same for an edit that floats a piece or works on one. It pauses first.
    void editPiece(const QString& label, Edit edit, Merge merge = Merge::Never);
    /// Undoes every step of the floating piece, if there is one.
    void putPieceBack();
    /// Sets cells as part of a stroke, which is one entry. `endStroke` or any request that records ends it.
    void paint(const QString& label, Brush brush);
    void endStroke();
    /// Calls in a row with the same label are one entry. It does not stop a run.
    void setMetadata(const QString& label, Metadata metadata);
    /// For a new document: records an edit of it made during a run, and that run going on to `latest`.
    void restore(const World& edited, const World& latest);
    /// These three pause first, which records the run so far.
    void undo();
    void redo();
    void jumpTo(std::size_t historyIndex);
    /// Calls `use` on this thread with the state after all earlier requests. It does not stop a run. When there is
    /// nothing to wait for, the call comes before this returns; so `use` must not delete the document. A step that
    /// keeps it waiting for long is ended, as by `stopSteps`.
    void inspect(std::function<void(const DocumentState&)> use);
    /// The same, but it lets steps finish, however long they take.
    void inspectAfterSteps(std::function<void(const DocumentState&)> use);
    /// Like `inspectAfterSteps` with the cells' ages, always later. Nothing means that every cell is newborn.
    void inspectWithAges(std::function<void(const DocumentState&, const std::optional<Ages>&)> use);

    // Running

    void play();
    void pause();
    /// Each pauses, goes there, and leaves one entry. See Simulation.
    void advance(const BigInt& generations);
    void stepBack(const BigInt& generations);
    void seek(const BigInt& generation);
    /// A `seek` that takes the place of earlier ones that still wait. Scrubs in a row are one entry.
    void scrub(const BigInt& generation);
    /// Pauses, and goes back to where the run began.
    void reset();
    /// Ends an `advance`, `stepBack` or `seek` at the generation that it has reached, and drops those that wait.
    void stopSteps();
    /// Also pauses, and gives up an edit that is under way.
    void cancel();
    /// For a program that is about to end: pauses, and blocks until the history has all that was asked for.
    void settleNow(QDeadlineTimer deadline);

    void setSpeed(Speed speed);
    void setViewport(const Viewport& viewport);
    void setReportsBounds(bool reportsBounds);
    /// Nothing means automatic.
    void setEngine(std::optional<EngineKind> kind);
    [[nodiscard]] std::optional<EngineKind> engine() const { return m_engine; }

    /// As last asked for.
    [[nodiscard]] bool isRunning() const { return m_wantsToRun; }
    /// Running, or on a long way to another generation.
    [[nodiscard]] bool isAdvancing() const
    {
        return isRunning() || (!longWork().isEmpty() && m_requests.awaitedKind() == Kind::Step);
    }
    /// Whether a stroke is open, whose cells are not in the history yet.
    [[nodiscard]] bool isPainting() const { return m_wantsStroke; }
    /// Whether every request has taken effect.
    [[nodiscard]] bool isSettled() const { return m_requests.isEmpty(); }
    /// Whether an undo, redo or jump still waits its turn.
    [[nodiscard]] bool isMovingInHistory() const { return m_requests.hasWaiting(Kind::HistoryMove); }
    /// What is taking long enough to show progress for; empty if nothing is.
    [[nodiscard]] const QString& longWork() const { return m_requests.longWork(); }
    /// The latest picture and figures.
    [[nodiscard]] const Frame& frame() const { return m_frame; }
    /// Whether that frame shows the effect of every request that has been answered.
    [[nodiscard]] bool isFrameCurrent() const { return m_frame.ticket >= m_requests.lastAnswered(); }

    // State

    /// The last recorded state. During a run its cells and generation are those at the run's last entry.
    [[nodiscard]] const DocumentState& state() const { return m_history.current().state; }
    [[nodiscard]] const Rule& rule() const { return state().world.rule; }
    [[nodiscard]] const History& history() const { return m_history; }

    /// Where the canvas looks at this document from. Nothing until it has been shown.
    [[nodiscard]] const std::optional<Camera>& camera() const { return m_camera; }
    void setCamera(const Camera& camera) { m_camera = camera; }

    // File

    /// Empty until the document has a file.
    [[nodiscard]] const QString& fileName() const { return m_fileName; }
    /// Plain text.
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const Saved& saved() const { return m_saved; }
    void setSaved(const QString& fileName, Saved saved);
    /// Running on and selecting do not count.
    [[nodiscard]] bool isModified() const;
    /// No edit is unsaved, and none can be on its way.
    [[nodiscard]] bool isSafeToClose() const { return isSettled() && !isPainting() && !isModified(); }

signals:
    /// The history, the file, the engine, `isRunning`, `isSettled` or `longWork` may have changed. It follows every
    /// request, so a listener that makes one must check that it has cause to.
    void changed();
    void frameChanged();
    /// Plain text.
    void failed(const QString& reason);

private:
    using Kind = RequestQueue::Kind;

    struct Stroke {
        QString label;
        World start;
        bool isRefused = false;
    };

    void startEdit(const QString& label, const Edit& edit, const DocumentState& start, bool amends);
    void enqueue(std::function<void()> start) { m_requests.add(Kind::Other, std::move(start)); }
    void enqueueEdit(std::function<void()> start) { m_requests.add(Kind::Urgent, std::move(start)); }
    void startStroke(const QString& label);
    void withWorld(std::function<void(const World&)> use);
    void withState(Kind kind, std::function<void(const DocumentState&)> use);
    void onRequestsChanged();
    void travel(std::function<Ticket()> command);
    void moveInHistory(std::function<void()> move);
    void recordMerging(const QString& kind, const std::function<void()>& record);
    void takeNews();
    [[nodiscard]] QString explainStop(const Error& error) const;
    [[nodiscard]] DocumentState stateWith(const World& world) const;
    void catchUp(const World& world);

    History m_history;
    QString m_mergingKind;
    std::uint64_t m_mergingSerial = 0;
    QString m_fileName;
    QString m_title;
    Saved m_saved;
    std::optional<Camera> m_camera;
    std::optional<EngineKind> m_engine;
    Frame m_frame;
    bool m_hasToldOfLostShader = false;

    RequestQueue m_requests;

    // Each pair is the state after the last request queued, and after the last one started.
    bool m_wantsToRun = false;
    bool m_isPlaying = false;
    bool m_wantsStroke = false;
    std::optional<Stroke> m_stroke;

    std::atomic<bool> m_hasNews = false;
    std::unique_ptr<Simulation> m_simulation;
};

} // namespace vivarium
