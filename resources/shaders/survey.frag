// Sums up 32 rows of a column of texels: their population, a bit for each row that has any, and their first and last
// occupied column.

out uvec4 summary;

void main()
{
    ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(1, 32);
    summary = none;
    uvec4 columns = none;
    for (int row = 0; row <= min(31, lastTexel.y - first.y); ++row) {
        uvec4 bits = occupiedAt(first + ivec2(0, row));
        summary.x += countBits(bits.x) + countBits(bits.y) + countBits(bits.z) + countBits(bits.w);
        summary.y |= uint(bits != none) << row;
        columns |= bits;
    }
    summary.z = 128u;
    for (int word = 0; word < 4; ++word) {
        uint bits = columns[word];
        if (bits != 0u) {
            summary.z = min(summary.z, uint(32 * word + highestBit(bits & ~(bits - 1u))));
            summary.w = uint(32 * word + highestBit(bits));
        }
    }
}
