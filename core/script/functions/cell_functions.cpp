// Reading and writing a layer's cells.

#include "core/base/text.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

namespace vivarium::script {

namespace {

void getCell(Runtime& runtime, Call& call)
{
    const Point cell{call.integer(0), call.integer(1)};
    Board& board = runtime.board();
    call.giveInteger(board.at(onGrid(board, cell)));
}

void setCell(Runtime& runtime, Call& call)
{
    const Point cell{call.integer(0), call.integer(1)};
    const std::int64_t state = call.integer(2);
    Sheet& sheet = runtime.sheet();
    sheet.setCell(onGrid(sheet.board(), cell), stateOf(sheet.board(), state));
}

void getCells(Runtime& runtime, Call& call)
{
    Board& board = runtime.board();
    const std::optional<Rect> area = rectOrNothing(call, 0, board);
    call.giveNumbers(area ? CellList(board.pattern(), *area, board.stateCount() > 2).toNumbers() : Numbers());
}

enum class PutMode { Or, Copy, And, Xor, Not };

PutMode putModeNamed(std::string_view name)
{
    constexpr std::array<std::string_view, 5> names{"or", "copy", "and", "xor", "not"};
    const auto* found = std::ranges::find(names, lowerCase(name));
    if (found == names.end())
        throw Fault{Script::tr("There is no mode “%1”.").arg(QString::fromStdString(excerpt(name)))};
    return static_cast<PutMode>(found - names.begin());
}

/// What a listed cell becomes. The result need not be a state.
std::int64_t statePut(PutMode mode, Board& board, Point cell, std::int64_t listed, bool hasStates)
{
    if (mode == PutMode::Copy || (mode == PutMode::Or && listed != 0))
        return listed;
    if (mode == PutMode::Not)
        return hasStates ? board.stateCount() - 1 - stateOf(board, listed) : 0;
    const State old = board.at(cell);
    if (mode == PutMode::Or)
        return old;
    if (mode == PutMode::And)
        return old == listed ? old : 0;
    if (!hasStates)
        return 1 - old;
    return (old ^ listed) < board.stateCount() ? old ^ listed : old;
}

void putCells(Runtime& runtime, Call& call)
{
    const CellList cells(call, 0);
    const Placement placement(call, 1);
    const PutMode mode = call.has(7) ? putModeNamed(call.bytes(7)) : PutMode::Or;
    Sheet& sheet = runtime.sheet();
    Board& board = sheet.board();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Point cell = onGrid(board, placement.map(cells.position(i)));
        sheet.setCell(cell, stateOf(board, statePut(mode, board, cell, cells.state(i), cells.hasStates())));
    }
}

/// Scripts store these numbers, so they have to be Golly's.
void hashCells(Runtime& runtime, Call& call)
{
    Board& board = runtime.board();
    const Rect area = rectArgument(call, 0, board);
    const CellList cells(board.pattern(), area, board.stateCount() > 2, area.topLeft());
    std::uint32_t hash = 31415962;
    const auto mixIn = [&hash](std::int64_t value) { hash = (hash * 1000003U) ^ static_cast<std::uint32_t>(value); };
    for (std::size_t i = 0; i < cells.size(); ++i) {
        mixIn(cells.position(i).y);
        mixIn(cells.position(i).x);
        if (cells.hasStates())
            mixIn(cells.state(i));
    }
    call.giveInteger(static_cast<std::int32_t>(hash));
}

void startPattern(Runtime& runtime, Call& call)
{
    const QString name = call.text(0);
    Layers& layers = runtime.layers();
    layers.sheet().replace({{{}, layers.sheet().rule(), 0}}, {});
    layers.rename(layers.currentIndex(), name);
    Layer& layer = layers.current();
    layer.centre = {};
    layer.zoom = Layer().zoom;
    layer.hasMoved = true;
}

} // namespace

std::vector<Function> cellFunctions()
{
    return {
        {"getcell", getCell},
        {"setcell", setCell, Function::Redraws},
        {"getcells", getCells},
        {"putcells", putCells, Function::Redraws},
        {"hash", hashCells},
        {"new", startPattern, Function::Redraws},
        {"empty", [](Runtime& runtime, Call& call) { call.giveFlag(runtime.board().isEmpty()); }},
        {"getpop", [](Runtime& runtime, Call& call) { giveBig(call, runtime.board().population()); }},
        {"getrect", [](Runtime& runtime, Call& call) { giveRect(call, reachable(runtime.board().bounds())); }},
    };
}

} // namespace vivarium::script
