#include "core/session/edits.h"

#include "core/editing/annotating.h"
#include "core/editing/floating.h"
#include "core/editing/placing.h"
#include "core/editing/rule_change.h"
#include "core/rules/parity.h"

#include <QCoreApplication>

#include <utility>

namespace vivarium::edits {

Edit changeRule(const Rule& rule)
{
    return {QCoreApplication::translate("Edits", "Change Rule to %1").arg(QString::fromStdString(rule.text()).left(40)),
            [rule](DocumentState state, const Job&) { return withRule(std::move(state), rule); }};
}

Edit clearAll()
{
    return {QCoreApplication::translate("Edits", "Clear All"), [](const DocumentState& state, const Job&) {
                const Metadata& kept = state.metadata;
                return DocumentState{{.rule = state.world.rule}, {}, {kept.name, kept.author, kept.comments}};
            }};
}

Edit setGeneration(const BigInt& generation)
{
    return {QCoreApplication::translate("Edits", "Set Generation"), [generation](DocumentState state, const Job&) {
                state.world.generation = generation;
                return state;
            }};
}

Edit annotate(const QString& label, std::function<void(Annotations&)> change)
{
    return {label, [change = std::move(change)](DocumentState state, const Job&) {
                return withAnnotations(std::move(state), change);
            }};
}

Edit revert(const PatternFile& file)
{
    return {QCoreApplication::translate("Edits", "Revert"),
            [file](const DocumentState&, const Job&) { return DocumentState{file.world, {}, file.metadata}; }};
}

Edit floatCells(const QString& label, const World& source, std::optional<Point> centre, PasteMode mode, Parity parity)
{
    const auto apply = [source, centre, mode, parity](DocumentState state, const Job& job) -> Result<DocumentState> {
        const Result<Pattern> cells = cellsInStepWith(state.world, source, parity, job.stop);
        if (!cells)
            return std::unexpected(cells.error());
        if (centre || cells->isEmpty())
            return floated(std::move(state), *cells, centre.value_or(Point()), mode, parity);
        const std::optional<Rect> box = boxOf(*cells);
        if (!box)
            return fail(ErrorCode::OverLimit,
                        translatable("Editing", "Cells this far from the origin cannot be moved."));
        const Topology& grid = state.world.rule.topology();
        const Point middle = grid.wrapsPlainly() ? *grid.cellSeenAt(centreOf(*box)) : centreOf(*box);
        return floated(std::move(state), *cells, middle, mode, parity);
    };
    return {label, apply, Edit::Kind::Piece};
}

Edit commitPiece()
{
    return {QCoreApplication::translate("Edits", "Place"),
            [](DocumentState state, const Job&) { return committed(std::move(state)); }, Edit::Kind::Settle};
}

Edit lifting(Edit edit, PasteMode mode)
{
    edit.apply = [apply = std::move(edit.apply), mode](DocumentState state, const Job& job) {
        Result<DocumentState> floating = lifted(std::move(state), mode);
        return floating ? apply(std::move(*floating), job) : floating;
    };
    return edit;
}

Edit movePiece(std::function<Point(Point)> where, Parity parity)
{
    const auto apply = [where = std::move(where), parity](DocumentState state, const Job&) {
        const Point centre = state.floating ? centreOf(boxOf(*state.floating)) : Point{};
        return movedBy(std::move(state), where(centre) - centre, parity);
    };
    return {QCoreApplication::translate("Edits", "Move"), apply, Edit::Kind::Move};
}

Edit carrying(Edit move)
{
    const auto apply = [apply = std::move(move.apply)](DocumentState state, const Job& job) {
        Result<DocumentState> moved = apply(std::move(state), job);
        if (moved && moved->floating)
            moved->floating->offset = {};
        return moved;
    };
    return {move.label, apply, Edit::Kind::Settle};
}

Edit setPieceCorner(Point corner, Parity parity)
{
    const auto apply = [corner, parity](DocumentState state, const Job&) {
        const Point now = state.floating ? boxOf(*state.floating).topLeft() : corner;
        return movedBy(std::move(state), corner - now, parity);
    };
    return {QCoreApplication::translate("Edits", "Move"), apply, Edit::Kind::Piece};
}

Edit setPieceOffset(Point offset, Parity parity)
{
    const auto apply = [offset, parity](DocumentState state, const Job&) {
        const Point now = state.floating ? state.floating->offset : offset;
        return movedBy(std::move(state), offset - now, parity);
    };
    return {QCoreApplication::translate("Edits", "Move"), apply, Edit::Kind::Piece};
}

Edit nudgePiece(Point offset, Parity parity)
{
    const auto apply = [offset, parity](DocumentState state, const Job&) {
        const bool isTooShort = parity == Parity::Keep && !keepsParity(state.world.rule, offset);
        return movedBy(std::move(state), isTooShort ? offset + offset : offset, parity);
    };
    return {QCoreApplication::translate("Edits", "Nudge"), apply, Edit::Kind::Nudge};
}

Edit slidePiece(std::int64_t periods)
{
    return {QCoreApplication::translate("Edits", "Slide"),
            [periods](DocumentState state, const Job& job) { return slid(std::move(state), periods, job.stop); },
            Edit::Kind::Nudge};
}

Edit turnPiece(const QString& label, Orientation orientation)
{
    return {label, [orientation](DocumentState state, const Job&) { return turned(std::move(state), orientation); },
            Edit::Kind::Piece};
}

Edit advancePiece(std::int64_t generations, Parity parity)
{
    Edit edit = setPhase(0);
    edit.apply = [generations, parity](DocumentState state, const Job& job) {
        const std::int64_t phase = state.floating ? state.floating->phase.generations : 0;
        const std::int64_t more = parity == Parity::Keep && state.world.rule.alternates() ? generations % 2 : 0;
        return rephased(std::move(state), phase + generations + more, job.stop);
    };
    return edit;
}

Edit setPhase(std::int64_t generations)
{
    return {QCoreApplication::translate("Edits", "Change Phase"),
            [generations](DocumentState state, const Job& job) {
                return rephased(std::move(state), generations, job.stop);
            },
            Edit::Kind::Rephase};
}

Edit setPasteMode(PasteMode mode)
{
    return {QCoreApplication::translate("Edits", "Change Paste Mode"),
            [mode](DocumentState state, const Job&) { return withMode(std::move(state), mode); },
            Edit::Kind::PasteMode};
}

} // namespace vivarium::edits
