#include "core/analysis/measures.h"

#include "core/analysis/shapes.h"
#include "core/pattern/combine.h"

namespace vivarium {

Measures Measures::movedBy(Point shift, const Topology& grid) const
{
    Measures moved = *this;
    if (shift == Point{})
        return moved;
    const auto onGrid = [&grid](Point cell) { return grid.cellSeenAt(cell).value_or(cell); };
    moved.bounds = bounds.translated(onGrid(bounds.topLeft() + shift) - bounds.topLeft());
    for (PeriodCells& each : moved.periodMap) {
        each.cells = translated(each.cells, shift);
        const Pattern beyond = erased(each.cells, grid.area());
        Cells returning = beyond.cells();
        for (Cell& cell : returning)
            cell.position = onGrid(cell.position);
        each.cells = cropped(each.cells, grid.area()).withCells(returning);
    }
    return moved;
}

} // namespace vivarium
