// One generation of Larger than Life, for 128 cells at once. Their counts are bit-sliced: inputs[b] holds bit b of
// each. RANGE is at most 32, so every neighbour is in the same word or the next.

uniform usampler2DArray widened;
uniform int reach[2 * RANGE + 1];

uvec4 inputs[COUNT_BITS + 1]; // The last is the cell itself.

void add(uvec4 a, uvec4 b)
{
    uvec4 carry = (a & b) | (inputs[0] & (a ^ b));
    inputs[0] ^= a ^ b;
    for (int bit = 1; bit < COUNT_BITS; ++bit) {
        uvec4 nextCarry = inputs[bit] & carry;
        inputs[bit] ^= carry;
        carry = nextCarry;
    }
}

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy);
    for (int bit = 0; bit < COUNT_BITS; ++bit)
        inputs[bit] = none;

    int height = lastTexel.y + 1;
    int y = (texel.y + RANGE * (height - 1)) % height;
    for (int row = 0; row <= 2 * RANGE; ++row) {
        bool isSeen = WRAPS == 1 || y == texel.y - RANGE + row;
        uvec4 middle = isSeen ? texelFetch(widened, ivec3(texel.x + 1, y, 0), 0) : none;
        uvec4 left = uvec4(isSeen ? texelFetch(widened, ivec3(texel.x, y, 0), 0).w : 0u, middle.xyz);
        uvec4 right = uvec4(middle.yzw, isSeen ? texelFetch(widened, ivec3(texel.x + 2, y, 0), 0).x : 0u);
        add(middle, none);
        for (int dx = 1; dx <= reach[row]; ++dx)
            add(middle << 1 << (dx - 1) | left >> (32 - dx), middle >> 1 >> (dx - 1) | right << (32 - dx));
        y = y == lastTexel.y ? 0 : y + 1;
    }
    inputs[COUNT_BITS] = aliveAt(texel);
    writeNext(texel, decide(inputs));
}
