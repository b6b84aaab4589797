#pragma once

#include "core/base/job.h"
#include "core/continuous/field_runner.h"
#include "core/continuous/field_tools.h"

#include <QString>

#include <deque>
#include <map>

namespace vivarium {

/// A selection. It keeps its cells as they were lifted, so turning it again and again does not blur it.
struct FieldPiece {
    std::shared_ptr<const Field> under;
    std::shared_ptr<const Field> cells;
    Placement placement;
};

/// All that an undo brings back.
struct FieldState {
    SharedFieldWorld world; ///< It shows the piece in place.
    std::optional<FieldPiece> piece;
};

struct FieldEdit {
    QString label;
    std::function<Result<FieldState>(const FieldState&)> apply;
    /// Edits in a row with the same number but 0 are one entry, together with the steps between them.
    std::uint64_t gesture = 0;
};

/// A continuous world with its history and its timeline. It is synchronous, and belongs to one thread at a time.
class FieldSession {
public:
    /// A world as an edit left it. Running on keeps the number.
    struct Revision {
        std::uint64_t number = 0;
        SharedFieldWorld world;
    };

    struct Entry {
        QString label;
        FieldState state;
        Revision lastEdit;
        Revision runStart; ///< Earlier than `lastEdit` if that was made during a run.
        std::uint64_t gesture = 0;
    };

    struct Options {
        FieldShaderFactory shader;
        std::size_t historyBudget = std::size_t{256} << 20;
        std::size_t timelineBudget = std::size_t{256} << 20;
    };

    FieldSession(SharedFieldWorld world, Options options);

    [[nodiscard]] const Entry& current() const { return m_entries[m_index]; }
    [[nodiscard]] const SharedFieldWorld& world() const { return current().state.world; }
    [[nodiscard]] std::optional<QString> undoLabel() const;
    [[nodiscard]] std::optional<QString> redoLabel() const;
    /// The furthest that the run from the last edit has been.
    [[nodiscard]] std::int64_t timelineEnd() const { return m_timelineEnd; }
    [[nodiscard]] FieldRunner& runner() { return m_runner; }

    /// It refuses a world that could not run.
    [[nodiscard]] Result<void> edit(const FieldEdit& edit, bool isDuringRun = false);
    void undo();
    void redo();
    void reset(const QString& label);
    /// Records a later generation of this run that is already known.
    void runTo(const SharedFieldWorld& later, const QString& label, std::uint64_t gesture = 0);
    /// Forwards, or back as far as the last edit. Interrupted, it stays where it has got to, or where it was if it
    /// was going back.
    [[nodiscard]] Result<void> seek(std::int64_t generation, const QString& label, std::uint64_t gesture,
                                    const Interrupt& interrupt = {},
                                    const std::function<void(double)>& onProgress = {});

private:
    void record(Entry entry);
    void followLastEdit();
    void keepCheckpoint(const SharedFieldWorld& world, double seconds);

    Options m_options;
    FieldRunner m_runner;
    std::deque<Entry> m_entries;
    std::size_t m_index = 0;
    std::uint64_t m_lastRevision = 0;
    std::map<std::int64_t, SharedFieldWorld> m_checkpoints; ///< The first is the last edit.
    std::int64_t m_timelineEnd = 0;
    double m_checkpointSeconds = 0;
    double m_secondsSinceCheckpoint = 0;
};

} // namespace vivarium
