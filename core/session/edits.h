#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/editing/document_state.h"

#include <QString>

namespace vivarium {

/// One undoable step: a pure function of the document's state, with its name.
struct Edit {
    /// It may run on another thread, so it must capture by value.
    using Function = std::function<Result<DocumentState>(DocumentState, const Job&)>;

    enum class Kind {
        Whole, ///< Any floating piece is committed first. All the other kinds float a piece, or work on one.
        Piece,
        // Several in a row of one of these are one entry in the history.
        Move,
        Nudge,
        Rephase,
        PasteMode,
        Settle ///< Joins whatever was last done to the piece.
    };

    QString label;
    Function apply;
    Kind kind = Kind::Whole;
};

/// The edits that have more to them than one call into core/editing.
namespace edits {

/// Drops the cells that do not fit, and asks nothing.
[[nodiscard]] Edit changeRule(const Rule& rule);
/// Keeps the rule, the name, the author and the comments, and goes to generation 0.
[[nodiscard]] Edit clearAll();
[[nodiscard]] Edit setGeneration(const BigInt& generation);
/// `change` runs on another thread. It is refused past the limits of Annotations.
[[nodiscard]] Edit annotate(const QString& label, std::function<void(Annotations&)> change);
[[nodiscard]] Edit revert(const PatternFile& file);

/// Floats the cells of `source` that the document's rule has states for: with no `centre`, where they are.
[[nodiscard]] Edit floatCells(const QString& label, const World& source, std::optional<Point> centre, PasteMode mode,
                              Parity parity = Parity::Keep);
[[nodiscard]] Edit commitPiece();

/// `edit`, after the selection has been floated if no piece floats yet.
[[nodiscard]] Edit lifting(Edit edit, PasteMode mode);
/// `where` gives the cell for the piece's centre, and is called when the edit runs.
[[nodiscard]] Edit movePiece(std::function<Point(Point centre)> where, Parity parity = Parity::Keep);
/// A move that is still part of bringing the piece in, so its offset counts from there.
[[nodiscard]] Edit carrying(Edit move);
[[nodiscard]] Edit setPieceCorner(Point corner, Parity parity = Parity::Keep);
[[nodiscard]] Edit setPieceOffset(Point offset, Parity parity = Parity::Keep);
/// Goes twice as far where that keeps parity, and so does `advancePiece`.
[[nodiscard]] Edit nudgePiece(Point offset, Parity parity = Parity::Keep);
[[nodiscard]] Edit slidePiece(std::int64_t periods);
[[nodiscard]] Edit turnPiece(const QString& label, Orientation orientation);
[[nodiscard]] Edit advancePiece(std::int64_t generations, Parity parity = Parity::Keep);
[[nodiscard]] Edit setPhase(std::int64_t generations);
[[nodiscard]] Edit setPasteMode(PasteMode mode);

} // namespace edits

} // namespace vivarium
