// The end of both stepping shaders: Generations, of which two states are the simplest case.

layout(location = 0) out uvec4 next[PLANES];

// `lives` has the cells that the rule would have born or survive.
void writeNext(ivec2 texel, uvec4 lives)
{
    lives &= ~upperPlanesAt(texel) & (texel.x == 0 ? firstMask : every) & (texel.x == lastTexel.x ? lastMask : every);
    uvec4 isLast = every;
    for (int plane = 0; plane < PLANES; ++plane)
        isLast &= ((STATES - 1) >> plane & 1) == 1 ? planeAt(texel, plane) : ~planeAt(texel, plane);
    uvec4 countsUp = occupiedAt(texel) & ~lives & ~isLast;

    uvec4 carry = every;
    for (int plane = 0; plane < PLANES; ++plane) {
        next[plane] = ((planeAt(texel, plane) ^ carry) & countsUp) | (plane == 0 ? lives : none);
        carry &= planeAt(texel, plane);
    }
}
