// Comments come first and may end in anything, so the words are taken from the end, for as long as they are cells.

#include "core/formats/text/unfold.h"

#include "core/formats/text/scan.h"

namespace vivarium {

std::string unfolded(std::string_view line, const LineShape& shape)
{
    std::string result(line);
    bool hasMetCells = false;
    bool isPastCells = false;
    int numbers = 0;
    for (std::size_t blank = line.rfind(' '); blank != std::string_view::npos; blank = line.rfind(' ')) {
        const std::string_view word = line.substr(blank + 1);
        line = trimmedRight(line.substr(0, blank));
        const bool isPicture = consistsOf(word, shape.pictureAlphabet);
        const bool isNumber = consistsOf(word, "-0123456789");
        isPastCells = isPastCells || (hasMetCells && !isPicture && !isNumber && word != "#P");
        numbers = isNumber ? numbers + 1 : 0;
        const bool startsCells = !isPastCells && (isPicture || (isNumber && numbers == shape.numbersPerLine));
        if (startsCells) {
            hasMetCells = true;
            numbers = 0;
        }
        if (startsCells || word.starts_with('#'))
            result[blank] = '\n';
    }
    return result;
}

} // namespace vivarium
