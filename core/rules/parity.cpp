#include "core/rules/parity.h"

namespace vivarium {

bool mindsPosition(const Rule& rule)
{
    return rule.hasBlocks() || rule.tiling() == Tiling::Triangular;
}

bool keepsParity(const Rule& rule, Point shift)
{
    return shiftKeepingParity(rule, shift) == shift;
}

Point shiftKeepingParity(const Rule& rule, Point shift)
{
    if (rule.hasBlocks())
        return {shift.x / 2 * 2, shift.y / 2 * 2};
    if (rule.tiling() == Tiling::Triangular && (shift.x + shift.y) % 2 != 0) {
        std::int64_t& shortened = shift.x != 0 ? shift.x : shift.y;
        shortened += shortened < 0 ? 1 : -1;
    }
    return shift;
}

Point evenCorner(const Rule& rule, Point cell)
{
    if (rule.hasBlocks())
        return {cell.x & -2, cell.y & -2};
    if (rule.tiling() == Tiling::Triangular)
        cell.x -= (cell.x + cell.y + (rule.isOriginOdd() ? 1 : 0)) & 1;
    return cell;
}

} // namespace vivarium
