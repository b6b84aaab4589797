#pragma once

#include "core/session/document_base.h"
#include "core/simulation/simulation.h"

#include <QDeadlineTimer>

#include <optional>

namespace vivarium {

/// A document that runs and has a history, whatever its cells are. Every request returns at once, and they take effect
/// in the order given.
class PlayableDocument : public DocumentBase {
    Q_OBJECT

public:
    /// Both pause first, which records the run so far.
    virtual void undo() = 0;
    virtual void redo() = 0;
    /// What they would take back and do again, in plain text. Nothing at the history's end.
    [[nodiscard]] virtual std::optional<QString> undoLabel() const = 0;
    [[nodiscard]] virtual std::optional<QString> redoLabel() const = 0;

    virtual void play() = 0;
    virtual void pause() = 0;
    /// Each pauses, goes there, and leaves one entry.
    virtual void advance(const BigInt& generations) = 0;
    virtual void stepBack(const BigInt& generations) = 0;
    virtual void seek(const BigInt& generation) = 0;
    /// A `seek` that takes the place of earlier ones that still wait. Scrubs in a row are one entry.
    virtual void scrub(const BigInt& generation) = 0;
    /// Pauses, and goes back to where the run began.
    virtual void reset() = 0;
    /// Ends an `advance`, `stepBack` or `seek` at the generation that it has reached, and drops those that wait.
    virtual void stopSteps() = 0;
    /// Also pauses, and gives up an edit that is under way.
    virtual void cancel() = 0;
    /// For a program that is about to end: pauses, and blocks until the history has all that was asked for.
    virtual void settleNow(QDeadlineTimer deadline) = 0;

    /// The step size stays as it is.
    virtual void setSpeed(Speed speed) = 0;
    virtual void setStepSize(const BigInt& generations) = 0;
    [[nodiscard]] virtual const BigInt& stepSize() const = 0;
    /// Nothing means automatic.
    virtual void setEngine(std::optional<EngineKind> kind) = 0;
    [[nodiscard]] virtual std::optional<EngineKind> engine() const = 0;

    /// As last asked for.
    [[nodiscard]] virtual bool isRunning() const = 0;
    /// Whether every request has taken effect.
    [[nodiscard]] virtual bool isSettled() const = 0;
    /// Whether an undo, redo or jump still waits its turn.
    [[nodiscard]] virtual bool isMovingInHistory() const = 0;
    /// What is taking long enough to show progress for; empty if nothing is.
    [[nodiscard]] virtual const QString& longWork() const = 0;

    /// The latest figures, and for cells a picture for each view.
    [[nodiscard]] virtual const Frame& frame() const = 0;
    /// Whether that frame shows the effect of every request that has been answered.
    [[nodiscard]] virtual bool isFrameCurrent() const = 0;

signals:
    void frameChanged();
    /// Stepping cannot go on.
    void stopped(const vivarium::Error& error);

protected:
    using DocumentBase::DocumentBase;
};

} // namespace vivarium
