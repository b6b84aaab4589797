// One generation of a rule of range 1, for 128 cells at once. `decide` is the rule, compiled to bitwise logic.

uniform uvec4 firstCell; // The bits of the grid's first and last column.
uniform uvec4 lastCell;

// For each cell of a texel, its western neighbour, itself and its eastern neighbour.
void readRow(int x, int y, out uvec4 west, out uvec4 middle, out uvec4 east)
{
    bool isBeyond = y < 0 || y > lastTexel.y;
    y = y < 0 ? lastTexel.y : y > lastTexel.y ? 0 : y;
    bool isFirst = x == 0;
    bool isLast = x == lastTexel.x;
    uvec4 left = aliveAt(ivec2(isFirst ? lastTexel.x : x - 1, y));
    uvec4 right = aliveAt(ivec2(isLast ? 0 : x + 1, y));
    middle = aliveAt(ivec2(x, y));
    west = middle << 1 | uvec4(isFirst ? 0u : left.w, middle.xyz) >> 31;
    east = middle >> 1 | uvec4(middle.yzw, isLast ? 0u : right.x) << 31;
#if WRAPS
    west |= isFirst && (left & lastCell) != none ? firstCell : none;
    east |= isLast && (right & firstCell) != none ? lastCell : none;
#else
    if (isBeyond)
        west = middle = east = none;
#endif
}

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy);
    uvec4 square[9]; // As in a NeighbourTable's index.
    readRow(texel.x, texel.y - 1, square[8], square[7], square[6]);
    readRow(texel.x, texel.y, square[5], square[4], square[3]);
    readRow(texel.x, texel.y + 1, square[2], square[1], square[0]);
    writeNext(texel, decide(square));
}
