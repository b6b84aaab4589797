// Copies the live cells into rows that are one texel wider on each side, filled with what the grid sees there.

uniform int firstColumn;
uniform int width;

out uvec4 alive;

// 32 cells of the torus. A run ends with a word of the source or with the grid, which may be narrower than a word.
uint wrappedWord(int column, int y)
{
    int x = (column - firstColumn + 256 * width) % width;
    uint word = 0u;
    for (int filled = 0; filled < 32;) {
        int source = firstColumn + x;
        int run = min(32 - (source & 31), width - x);
        word |= wordOf(aliveAt(ivec2(source >> 7, y)), source >> 5) >> (source & 31) << filled;
        filled += run;
        x = x + run == width ? 0 : x + run;
    }
    return word;
}

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy) - ivec2(1, 0);
#if WRAPS
    for (int word = 0; word < 4; ++word)
        alive[word] = wrappedWord(texel.x * 128 + word * 32, texel.y);
#else
    alive = texel.x < 0 || texel.x > lastTexel.x ? none : aliveAt(texel);
#endif
}
