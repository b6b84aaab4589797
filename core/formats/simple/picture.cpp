#include "core/formats/simple/picture.h"

#include "core/formats/text/byte_set.h"
#include "core/formats/text/scan.h"

#include <utility>

namespace vivarium {

bool isPictureRow(std::string_view line)
{
    constexpr ByteSet foreign = ByteSet::of(pictureAlphabet).complement();
    return !line.empty() && foreign.findIn(line) == line.size();
}

std::int64_t addPictureRow(std::string_view line, Point start, bool standsAlone, CellCollector& cells)
{
    const auto areBothCells = [](char a, char b) { return !isBlankCharacter(a) && !isBlankCharacter(b); };
    const bool blanksEndRows = standsAlone && std::ranges::adjacent_find(line, areBothCells) != line.end();
    Point position = start;
    while (!line.empty()) {
        std::uint64_t word = 0;
        for (const char c : takeWord(line)) {
            word |= std::uint64_t{c != '.'} << (position.x & (tileSide - 1));
            if ((++position.x & (tileSide - 1)) == 0)
                cells.addWord((position.x - 1) >> tileLevel, position.y, std::exchange(word, 0));
        }
        cells.addWord(position.x >> tileLevel, position.y, word);
        if (blanksEndRows && !line.empty())
            position = {start.x, position.y + 1};
    }
    return position.y - start.y + 1;
}

} // namespace vivarium
