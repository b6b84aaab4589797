// One Sample of a raster, as `rasterise` makes it. SHIFT is at most 5, so its columns lie in one word.

uniform usampler2DArray freshness;
uniform ivec2 start; // Of sample (0, 0), in the texture's columns and rows.

out vec4 result;

void main()
{
    const int side = 1 << SHIFT;
    ivec2 corner = start + (ivec2(gl_FragCoord.xy) << SHIFT);
    int x = corner.x >> 7;
    int word = corner.x >> 5;

    // The sample shows its last cell that is set.
    uint count = 0u;
    uint lastBits = 0u;
    int lastRow = corner.y;
    for (int row = 0; row < side; ++row) {
        int y = corner.y + row;
        uint bits = wordOf(occupiedAt(ivec2(x, y)), word) >> (corner.x & 31) & 0xFFFFFFFFu >> (32 - side);
        bits = uint(y) <= uint(lastTexel.y) ? bits : 0u;
        count += SHIFT == 0 ? bits : SHIFT == 1 ? bits - (bits >> 1) : countBits(bits);
        lastRow = bits != 0u ? y : lastRow;
        lastBits = bits != 0u ? bits : lastBits;
    }
    int column = corner.x + (SHIFT <= 1 ? int(lastBits >> 1) : highestBit(lastBits | 1u));

    uint state = min(count, 1u);
#if PLANES > 1
    state = 0u;
    for (int plane = 0; plane < PLANES; ++plane)
        state |= (wordOf(planeAt(ivec2(x, lastRow), plane), word) >> (column & 31) & min(count, 1u)) << plane;
#endif
    uint fresh = 0u;
#if AGES
    if (SHIFT == 0 || count != 0u)
        fresh = wordOf(texelFetch(freshness, ivec3(column >> 4, lastRow, 0), 0), column >> 2) >> (column & 3) * 8 & 255u;
#endif
    uint density = max(count * 255u >> 2 * SHIFT, min(count, 1u));
    result = vec4(ivec4(state, 255u - fresh, density, 0)) * (1.0 / 255.0);
}
