#include "ui/editing/selection/selection_editor.h"

#include "core/editing/floating.h"
#include "core/editing/placing.h"
#include "core/session/workspace.h"
#include "ui/shell/tasks.h"

#include <mutex>
#include <utility>

namespace vivarium {

/// The pointer moves faster than a large piece can. So a move that has not started yet is given the newer cell.
struct SelectionEditor::Destination {
    std::mutex mutex;
    std::optional<Point> cell;

    Point take()
    {
        const std::scoped_lock lock(mutex);
        return *std::exchange(cell, std::nullopt);
    }

    bool replace(Point newer)
    {
        const std::scoped_lock lock(mutex);
        if (cell)
            cell = newer;
        return cell.has_value();
    }
};

SelectionEditor::SelectionEditor(Context& context)
    : m_context(context)
{
    connect(&context.workspace, &Workspace::documentChanged, this, &SelectionEditor::followDocument);
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        m_expected.reset();
        m_isCarrying = false;
        m_nextMove.reset();
    });
}

SelectionEditor::Holding SelectionEditor::holding() const
{
    const DocumentState& state = document().state();
    const Holding now = floating() != nullptr                         ? Holding::Piece
                        : state.floating || state.selection.isEmpty() ? Holding::Nothing
                                                                      : Holding::Selection;
    return m_expected.value_or(now);
}

const Floating* SelectionEditor::floating() const
{
    // The history hears of a run only when it pauses.
    const std::optional<Floating>& floating = document().state().floating;
    return floating && !document().isRunning() ? &*floating : nullptr;
}

void SelectionEditor::select(const QString& label, std::function<Pattern(const World&)> mask, Selecting how)
{
    edit(label, [mask = std::move(mask), how](const DocumentState& state, const Job&) {
        return withSelected(state, mask(state.world), how);
    });
    expect(Holding::Selection);
}

void SelectionEditor::selectObject(Point cell, Selecting how)
{
    select(tr("Select Object"), [cell](const World& world) { return objectMask(world, cell); }, how);
}

void SelectionEditor::deselect()
{
    if (holding() == Holding::Piece) {
        commit();
    } else if (holding() == Holding::Selection) {
        edit(tr("Deselect"),
             [](const DocumentState& state, const Job&) { return withSelected(state, {}, Selecting::Replace); });
        expect(Holding::Nothing);
    }
}

void SelectionEditor::edit(const QString& label, Document::Edit edit)
{
    if (holding() == Holding::Piece)
        document().editPiece(label, std::move(edit));
    else
        document().edit(label, std::move(edit));
}

void SelectionEditor::excerpt(std::function<void(const PatternFile&)> use)
{
    document().inspect([this, use = std::move(use)](const DocumentState& state) {
        m_context.tasks.run(
            Tasks::Lane::Files, tr("Reading the selection"), [state](const Job&) { return excerptOf(state); }, use);
    });
}

void SelectionEditor::floatCells(const QString& label, const World& source, Point centre, bool isCarried)
{
    if (holding() == Holding::Piece)
        commit();
    document().editPiece(label, [source, centre, mode = m_mode](DocumentState state, const Job&) {
        const Pattern cells = cellsUnder(state.world.rule, source);
        return floated(std::move(state), cells, centre, mode);
    });
    m_isCarrying = isCarried;
    expect(Holding::Piece);
}

void SelectionEditor::carryTo(Point cell)
{
    moveTo(cell, std::make_shared<Point>());
}

void SelectionEditor::putDown()
{
    if (std::exchange(m_isCarrying, false))
        emit changed();
}

void SelectionEditor::startDrag(Point cell)
{
    // Where the piece is may not be known until the requests before this one are done.
    m_grip = std::make_shared<Point>();
    m_nextMove.reset();
    editPiece(tr("Move"), [grip = m_grip, cell](DocumentState state, const Job&) {
        if (state.floating)
            *grip = cell - centreOf(boxOf(*state.floating));
        return state;
    });
}

void SelectionEditor::dragTo(Point cell)
{
    moveTo(cell, m_grip);
}

void SelectionEditor::nudge(Point offset)
{
    m_isCarrying = false;
    editPiece(
        tr("Nudge"), [offset](DocumentState state, const Job&) { return movedBy(std::move(state), offset); },
        Document::Merge::IfSameLabel);
}

void SelectionEditor::turn(const QString& label, Orientation orientation)
{
    editPiece(label, [orientation](DocumentState state, const Job&) { return turned(std::move(state), orientation); });
}

void SelectionEditor::advanceBy(std::int64_t generations)
{
    const auto advance = [generations](DocumentState state, const Job& job) {
        const std::int64_t phase = state.floating ? state.floating->phase.generations : 0;
        return rephased(std::move(state), phase + generations, job.stop);
    };
    editPiece(tr("Change Phase"), advance, Document::Merge::IfSameLabel);
}

void SelectionEditor::setPhase(std::int64_t generations)
{
    editPiece(
        tr("Change Phase"),
        [generations](DocumentState state, const Job& job) {
            return rephased(std::move(state), generations, job.stop);
        },
        Document::Merge::IfSameLabel);
}

PasteMode SelectionEditor::mode() const
{
    return floating() != nullptr && document().isSettled() ? floating()->mode : m_mode;
}

void SelectionEditor::setMode(PasteMode mode)
{
    m_mode = mode;
    if (holding() == Holding::Piece) {
        editPiece(
            tr("Change Paste Mode"),
            [mode](DocumentState state, const Job&) { return withMode(std::move(state), mode); },
            Document::Merge::IfSameLabel);
    }
    emit changed();
}

void SelectionEditor::commit()
{
    document().editPiece(
        tr("Place"), [](DocumentState state, const Job&) { return committed(std::move(state)); },
        Document::Merge::Always);
    expect(Holding::Nothing);
}

void SelectionEditor::putBack()
{
    document().putPieceBack();
    expect(Holding::Nothing);
}

void SelectionEditor::editPiece(const QString& label, Document::Edit edit, Document::Merge merge)
{
    const auto liftAndEdit = [edit = std::move(edit), mode = m_mode](DocumentState state, const Job& job) {
        Result<DocumentState> floating = lifted(std::move(state), mode);
        return floating ? edit(std::move(*floating), job) : floating;
    };
    document().editPiece(label, liftAndEdit, merge);
    expect(Holding::Piece);
}

void SelectionEditor::moveTo(Point cell, const std::shared_ptr<Point>& grip)
{
    if (const auto waiting = m_nextMove.lock(); waiting && waiting->replace(cell))
        return;
    const auto destination = std::make_shared<Destination>();
    destination->cell = cell;
    m_nextMove = destination;
    const auto move = [destination, grip](DocumentState state, const Job&) {
        const Point centre = destination->take() - *grip;
        const Point offset = state.floating ? centre - centreOf(boxOf(*state.floating)) : Point{};
        return movedBy(std::move(state), offset);
    };
    document().editPiece(tr("Move"), move, m_isCarrying ? Document::Merge::Always : Document::Merge::IfSameLabel);
}

void SelectionEditor::expect(Holding holding)
{
    m_expected = holding;
    m_isCarrying = m_isCarrying && holding == Holding::Piece;
    emit changed();
}

void SelectionEditor::followDocument()
{
    const Document& shown = document();
    if (shown.isSettled() || (shown.isRunning() && m_expected == Holding::Piece))
        m_expected.reset();
    // After an undo, a move would throw away what can be redone.
    if (holding() != Holding::Piece || (shown.isSettled() && shown.history().canRedo()))
        m_isCarrying = false;
    emit changed();
}

Document& SelectionEditor::document() const
{
    return m_context.workspace.current();
}

} // namespace vivarium
