#include "core/analysis/apgcode.h"

#include "core/pattern/apgcode_strips.h"

#include <algorithm>

namespace vivarium {

namespace {

constexpr std::int64_t longestEncodedSide = 1000;

void appendEmptyColumns(std::string& code, int count)
{
    constexpr int mostInOneRun = 39;
    for (; count >= 4; count -= std::min(count, mostInOneRun)) {
        code += 'y';
        code += apgcodeDigits[std::min(count, mostInOneRun) - 4];
    }
    if (count > 0)
        code += "0wx"[count - 1];
}

std::string encodedStrips(const Cells& shape)
{
    std::string code;
    std::vector<std::uint8_t> columns(boundsOf(shape).width);
    auto cell = shape.begin();
    for (std::int64_t top = 0; cell != shape.end(); top += stripHeight) {
        std::ranges::fill(columns, 0);
        for (; cell != shape.end() && cell->position.y < top + stripHeight; ++cell)
            columns[cell->position.x] |= static_cast<std::uint8_t>(1U << (cell->position.y - top));
        if (top > 0)
            code += 'z';
        int emptyColumns = 0;
        for (const std::uint8_t column : columns) {
            if (column == 0) {
                ++emptyColumns;
            } else {
                appendEmptyColumns(code, emptyColumns);
                emptyColumns = 0;
                code += apgcodeDigits[column];
            }
        }
    }
    return code;
}

} // namespace

ApgcodeChooser::ApgcodeChooser(std::vector<Turn> symmetries)
    : m_symmetries(std::move(symmetries))
{
}

void ApgcodeChooser::consider(const Cells& phase)
{
    if (phase.empty() || std::ranges::any_of(phase, [](const Cell& cell) { return cell.state != 1; }))
        return;
    if (const Rect bounds = boundsOf(phase); std::max(bounds.width, bounds.height) > longestEncodedSide)
        return;
    for (const Turn turn : m_symmetries) {
        std::string code = encodedStrips(shapeOf(phase, turn));
        if (m_best.empty() || code.size() < m_best.size() || (code.size() == m_best.size() && code < m_best))
            m_best = std::move(code);
    }
}

} // namespace vivarium
