// Lists of cells that are in no layer.

#include "core/base/text.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

namespace vivarium::script {

namespace {

bool isStateLetter(char c)
{
    return c >= 'A' && c <= 'X';
}

bool isStatePrefix(char c)
{
    return c >= 'p' && c <= 'y';
}

/// Only dots and stars take up room, and a line with neither is no row.
CellList parsePicture(std::string_view text, const Placement& placement)
{
    CellList cells(false);
    Point next;
    for (const char c : text) {
        if (c == '*')
            cells.add(placement.map(next), 1);
        if (c == '*' || c == '.')
            ++next.x;
        else if (c == '\n' && next.x > 0)
            next = {0, next.y + 1};
    }
    return cells;
}

/// Not the file reader: it knows no header or comment, and any character that it does not know drops a count.
CellList parseRuns(std::string_view text, const Placement& placement)
{
    constexpr int statesPerPrefix = 24;
    CellList cells(std::ranges::any_of(text, [](char c) { return c == '.' || isStateLetter(c) || isStatePrefix(c); }));
    Point next;
    while (!text.empty()) {
        std::int64_t count = 0;
        for (const char digit : takeWhile(text, isDecimalDigit))
            count = std::min((10 * count) + (digit - '0'), coordinateLimit / 16);
        if (text.empty() || text.front() == '!')
            break;
        count = std::max<std::int64_t>(count, 1);
        const char symbol = text.front();
        text.remove_prefix(1);

        int state = isStateLetter(symbol) ? symbol - 'A' + 1 : static_cast<int>(symbol == 'o' || isStatePrefix(symbol));
        if (isStatePrefix(symbol) && !text.empty() && isStateLetter(text.front())) {
            state = (statesPerPrefix * (symbol - 'p' + 1)) + text.front() - 'A' + 1;
            text.remove_prefix(1);
        }
        if (const std::int64_t total = std::ssize(cells) + count; state != 0 && total > mostListedCells)
            checkListable(toBig(total));
        for (std::int64_t i = 0; state != 0 && i < count; ++i)
            cells.add(placement.map({next.x + i, next.y}), state);
        if (symbol == '$')
            next = {0, next.y + count};
        else if (state != 0 || symbol == 'b' || symbol == '.')
            next.x += count;
        if (std::max(next.x, next.y) >= coordinateLimit / 16)
            throw Fault{Script::tr("The cells lie too far from the origin.")};
    }
    return cells;
}

void parseCells(Runtime& /*runtime*/, Call& call)
{
    const std::string_view text = call.bytes(0);
    const Placement placement(call, 1);
    call.giveNumbers((text.contains('*') ? parsePicture(text, placement) : parseRuns(text, placement)).toNumbers());
}

void transformCells(Runtime& /*runtime*/, Call& call)
{
    const CellList cells(call, 0);
    std::ignore = call.integer(2); // Here the offsets are not optional.
    const Placement placement(call, 1);
    CellList moved(cells.hasStates());
    for (std::size_t i = 0; i < cells.size(); ++i)
        moved.add(placement.map(cells.position(i)), cells.state(i));
    call.giveNumbers(std::move(moved).toNumbers());
}

void joinCells(Runtime& /*runtime*/, Call& call)
{
    const std::array parts{CellList(call, 0), CellList(call, 1)};
    CellList joined(parts[0].hasStates() || parts[1].hasStates());
    for (const CellList& part : parts) {
        for (std::size_t i = 0; i < part.size(); ++i)
            joined.add(part.position(i), part.state(i));
    }
    call.giveNumbers(std::move(joined).toNumbers());
}

void evolveCells(Runtime& runtime, Call& call)
{
    const CellList cells(call, 0);
    const std::int64_t generations = call.integer(1);
    if (generations < 0)
        throw Fault{Script::tr("The number of generations is negative.")};
    const Board& layer = runtime.board();
    Board& board = runtime.spareBoard();
    board.replace({cells.patternOn(layer), layer.rule(), 0});
    if (generations > 0)
        board.advance(toBig(generations), runtime.link().stopToken());
    const Pattern& result = board.pattern();
    // Only a deep tree can have cells that 64 bits do not reach.
    if (powerOfTwo(result.level()) > toBig(coordinateLimit))
        std::ignore = reachable(result.bounds());
    call.giveNumbers(CellList(result, Rect::everything(), board.stateCount() > 2).toNumbers());
}

} // namespace

std::vector<Function> listFunctions()
{
    return {{"parse", parseCells}, {"transform", transformCells}, {"join", joinCells}, {"evolve", evolveCells}};
}

} // namespace vivarium::script
