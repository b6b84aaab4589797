// Ages 16 cells by a generation. Each has a byte of freshness: 254 if it has just changed, counting down to 0.

uniform usampler2DArray cellsBefore;
uniform usampler2DArray freshness;

out uvec4 next;

void main()
{
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 source = ivec2(texel.x >> 3, texel.y);
    uvec4 changed = none;
    for (int plane = 0; plane < PLANES; ++plane)
        changed |= planeAt(source, plane) ^ texelFetch(cellsBefore, ivec3(source, plane), 0);
    uvec4 nibbles = uvec4(wordOf(changed, texel.x >> 1) >> (texel.x & 1) * 16) >> uvec4(0u, 4u, 8u, 12u) & 15u;
    uvec4 isChanged = (nibbles * 0x00204081u & 0x01010101u) * 255u; // Each bit becomes a byte.

    uvec4 bytes = texelFetch(freshness, ivec3(texel, 0), 0);
    bytes -= ((bytes & 0x7F7F7F7Fu) + 0x7F7F7F7Fu | bytes) >> 7 & 0x01010101u;
    next = (bytes & ~isChanged) | (0xFEFEFEFEu & isChanged);
}
