// Up to HALO generations of a rule with two states, between one read of the cells and one write.
//
// An invocation keeps four rows of one texel in registers, as a vector for each word. A fifth word closes each row into
// a ring: its low half has the cells east of the texel, and its high half those west of it. A work group is a column of
// invocations, which pass their top and bottom rows through shared memory. What is wrong at the ring's seam and at the
// group's ends spreads one cell a generation, and so never reaches the cells that are written.

layout(local_size_y = INVOCATIONS) in;
layout(rgba32ui, binding = 0) writeonly uniform uimage2DArray next;

uniform int generations;
uniform int firstColumn;
uniform int width;

// Twice, so that one barrier a generation is enough.
shared uint tops[2][5][INVOCATIONS];
shared uint bottoms[2][5][INVOCATIONS];

uint storedWord(int word, int y)
{
    return wordOf(planeAt(ivec2(min(word >> 2, lastTexel.x), y), 0), word);
}

// 32 cells from column x on, as they are seen across the grid's edges.
uint cellsFrom(int x, int y)
{
#if WRAPS
    y = (y + HALO * (lastTexel.y + 1)) % (lastTexel.y + 1);
    uint bits = 0u;
    for (int done = 0; done < 32;) {
        int column = (x + done - firstColumn + 160 * width) % width;
        int at = firstColumn + column;
        int count = min(min(32 - (at & 31), width - column), 32 - done);
        bits |= bitfieldExtract(storedWord(at >> 5, y), at & 31, count) << done;
        done += count;
    }
    return bits;
#else
    return x < 0 || x >> 7 > lastTexel.x || y < 0 || y > lastTexel.y ? 0u : storedWord(x >> 5, y);
#endif
}

// Which of those cells are on the grid.
uint onGrid(int x, int y)
{
    int first = clamp(firstColumn - x, 0, 32);
    int end = clamp(firstColumn + width - x, 0, 32);
    return y < 0 || y > lastTexel.y || first >= end ? 0u : bitfieldInsert(0u, ~0u, first, end - first);
}

#define FOUR_ROWS(read, x) uvec4(read(x, top), read(x, top + 1), read(x, top + 2), read(x, top + 3))
#define RING_WORD(read, word) \
    (word < 4 ? FOUR_ROWS(read, left + 32 * word) : (FOUR_ROWS(read, left + 128) & 0xFFFFu) | (FOUR_ROWS(read, left - 32) & 0xFFFF0000u))

void main()
{
    int own = int(gl_LocalInvocationID.y);
    int left = 128 * int(gl_WorkGroupID.x);
    int top = int(gl_WorkGroupID.y) * (4 * INVOCATIONS - 2 * HALO) + 4 * own - HALO;
    uvec4 rows[5];
    uvec4 room[5];
    for (int word = 0; word < 5; ++word) {
        rows[word] = RING_WORD(cellsFrom, word);
        room[word] = WRAPS != 0 ? every : RING_WORD(onGrid, word);
    }

    for (int generation = 0; generation < generations; ++generation) {
        int turn = generation & 1;
        for (int word = 0; word < 5; ++word) {
            tops[turn][word][own] = rows[word].x;
            bottoms[turn][word][own] = rows[word].w;
        }
        memoryBarrierShared();
        barrier();
        uvec4 bands[3][5]; // Below, own and above, as in a NeighbourTable's index.
        for (int word = 0; word < 5; ++word) {
            bands[0][word] = uvec4(rows[word].yzw, tops[turn][word][min(own + 1, INVOCATIONS - 1)]);
            bands[1][word] = rows[word];
            bands[2][word] = uvec4(bottoms[turn][word][max(own - 1, 0)], rows[word].xyz);
        }
        for (int word = 0; word < 5; ++word) {
            uvec4 square[9];
            for (int band = 0; band < 3; ++band) {
                square[3 * band] = bands[band][word] >> 1 | bands[band][(word + 1) % 5] << 31;
                square[3 * band + 1] = bands[band][word];
                square[3 * band + 2] = bands[band][word] << 1 | bands[band][(word + 4) % 5] >> 31;
            }
            rows[word] = decide(square) & room[word];
        }
    }

    if (4 * own < HALO || 4 * own >= 4 * INVOCATIONS - HALO)
        return;
    uvec4 mask = (left == 0 ? firstMask : every) & (left >> 7 == lastTexel.x ? lastMask : every);
    for (int row = 0; row < 4 && top + row <= lastTexel.y; ++row) {
        uvec4 texel = uvec4(wordOf(rows[0], row), wordOf(rows[1], row), wordOf(rows[2], row), wordOf(rows[3], row));
        imageStore(next, ivec3(left >> 7, top + row, 0), texel & mask);
    }
}
