#include "ui/editing/selection/selection_editor.h"

#include "core/editing/floating.h"
#include "core/editing/seams.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"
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
    context.workspace.watch(Change::State | Change::Run | Change::Work, this, &SelectionEditor::followDocument);
    connect(&context.workspace, &Workspace::currentAboutToChange, this, [this] {
        m_objectCell.reset();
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

std::optional<Rect> SelectionEditor::box() const
{
    const DocumentState& state = document().state();
    if (state.floating)
        return floating() != nullptr ? std::optional(boxOf(*floating())) : std::nullopt;
    const Topology& grid = state.world.rule.topology();
    return state.selection.isEmpty() ? std::nullopt
                                     : boxOf(unwrapped(state.selection, grid, cornerToUnwrap(state.selection, grid)));
}

std::vector<Handle> SelectionEditor::handles() const
{
    const Tool* tool = m_context.canvas.tool();
    const bool hasAny = holding() == Holding::Selection && tool != nullptr && tool->purpose() == Tool::Purpose::Selects;
    const std::optional<Rect> area = hasAny ? box() : std::nullopt;
    return area ? handlesOf(*area, m_context.canvas) : std::vector<Handle>();
}

std::optional<Handle> SelectionEditor::handleAt(QPointF position) const
{
    constexpr double reach = 7;
    for (const Handle& handle : handles()) {
        if (QLineF(handle.position(m_context.canvas), position).length() <= reach)
            return handle;
    }
    return std::nullopt;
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
    if (how == Selecting::Replace && growObjectAt(cell))
        return;
    select(tr("Select Object"), [cell](const World& world) { return objectMask(world, cell); }, how);
    if (how == Selecting::Replace)
        m_objectCell = cell;
}

bool SelectionEditor::growObjectAt(Point cell)
{
    const std::optional<Point> start = m_objectCell;
    const Canvas& canvas = m_context.canvas;
    if (!start || holding() != Holding::Selection ||
        QLineF(canvas.middleOf(*start), canvas.middleOf(cell)).length() > 2 * clickSlack)
        return false;
    edit(tr("Select Object"), [start](const DocumentState& state, const Job&) {
        return withSelected(state, objectMask(state.world, *start, state.selection), Selecting::Replace);
    });
    return true;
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

void SelectionEditor::edit(const QString& label, Edit::Function apply)
{
    document().edit({label, std::move(apply), holding() == Holding::Piece ? Edit::Kind::Piece : Edit::Kind::Whole});
}

void SelectionEditor::excerpt(std::function<void(const PatternFile&, const BigPoint&)> use)
{
    document().inspect([this, use = std::move(use)](const DocumentState& state) {
        m_context.tasks.run(
            Tasks::Lane::Files, tr("Reading the selection"),
            [state](const Job&) { return std::pair(excerptOf(state), cornerOfExcerpt(state)); },
            [use](const std::pair<PatternFile, BigPoint>& taken) { use(taken.first, taken.second); });
    });
}

void SelectionEditor::floatCells(const QString& label, const World& source, std::optional<Point> centre, bool isCarried)
{
    if (holding() == Holding::Piece)
        commit();
    document().edit(edits::floatCells(label, source, centre, m_mode, m_parity));
    m_isCarrying = isCarried;
    if (!centre)
        emit steered();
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
    editPiece(edits::movePiece([grip = m_grip, cell](Point centre) {
        *grip = cell - centre;
        return centre;
    }));
}

void SelectionEditor::dragTo(Point cell)
{
    moveTo(cell, m_grip);
}

void SelectionEditor::nudge(Point offset)
{
    m_isCarrying = false;
    steer(edits::nudgePiece(offset, m_parity));
}

void SelectionEditor::slide(std::int64_t periods)
{
    m_isCarrying = false;
    steer(edits::slidePiece(periods));
}

void SelectionEditor::setCorner(Point corner)
{
    m_isCarrying = false;
    steer(edits::setPieceCorner(corner, m_parity));
}

void SelectionEditor::setOffset(Point offset)
{
    m_isCarrying = false;
    steer(edits::setPieceOffset(offset, m_parity));
}

void SelectionEditor::turn(const QString& label, Orientation orientation)
{
    editPiece(edits::turnPiece(label, orientation));
}

void SelectionEditor::advanceBy(std::int64_t generations)
{
    steer(edits::advancePiece(generations, m_parity));
}

void SelectionEditor::setPhase(std::int64_t generations)
{
    steer(edits::setPhase(generations));
}

PasteMode SelectionEditor::mode() const
{
    return floating() != nullptr && document().isSettled() ? floating()->mode : m_mode;
}

void SelectionEditor::setMode(PasteMode mode)
{
    m_mode = mode;
    if (holding() == Holding::Piece)
        editPiece(edits::setPasteMode(mode));
    emit changed();
}

void SelectionEditor::commit()
{
    document().edit(edits::commitPiece());
    expect(Holding::Nothing);
}

void SelectionEditor::putBack()
{
    document().putPieceBack();
    expect(Holding::Nothing);
}

void SelectionEditor::editPiece(Edit edit)
{
    document().edit(edits::lifting(std::move(edit), m_mode));
    expect(Holding::Piece);
}

void SelectionEditor::steer(Edit edit)
{
    editPiece(std::move(edit));
    emit steered();
}

void SelectionEditor::moveTo(Point cell, const std::shared_ptr<Point>& grip)
{
    if (const auto waiting = m_nextMove.lock(); waiting && waiting->replace(cell))
        return;
    const auto destination = std::make_shared<Destination>();
    destination->cell = cell;
    m_nextMove = destination;
    Edit move = edits::movePiece([destination, grip](Point) { return destination->take() - *grip; }, m_parity);
    document().edit(m_isCarrying ? edits::carrying(std::move(move)) : move);
}

void SelectionEditor::expect(Holding holding)
{
    m_objectCell.reset();
    // A request that needs no simulation has taken effect already.
    m_expected = document().isSettled() ? std::nullopt : std::optional(holding);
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
    return m_context.cells.document();
}

} // namespace vivarium
