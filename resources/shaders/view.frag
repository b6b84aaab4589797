// Colours a raster's samples exactly as core/render/painter.cpp does. The uniforms are a Layout and a Palette.
// A software driver runs every branch for every pixel, so HEXAGONAL and GAPS choose at compile time.

uniform sampler2D samples; // State, age and density.
uniform sampler2D palette; // By age and state.
uniform ivec2 rasterSize;
uniform ivec2 rasterOffset;
uniform int finer;
uniform int coarser;
uniform float ageScale; // 0 for a raster without ages.
uniform float faintest;

uniform ivec2 firstPixel; // The lattice's pixel at the bottom left of the view.
uniform ivec2 cellSize;
uniform vec2 perCell;
uniform ivec2 gridStart;
uniform ivec2 gridEnd;
uniform ivec2 majorPhase;
uniform vec3 background;
uniform vec3 gap;
uniform vec3 majorGap;
uniform vec3 outside;

out vec4 colour;

// Exact for the numbers of a view, and far cheaper than integer division.
int quotient(int value, float reciprocal)
{
    return int((float(value) + 0.5) * reciprocal);
}

ivec2 sampleAt(ivec2 pixel)
{
    int row = quotient(pixel.y, perCell.y);
#if HEXAGONAL
    int x = pixel.x + (row * cellSize.x >> 1);
    int fromMiddle = abs(2 * (x - quotient(x, perCell.x) * cellSize.x) + 1 - cellSize.x);
    row -= int(3 * (2 * (pixel.y - row * cellSize.y) + 1) * cellSize.x < 2 * cellSize.y * fromMiddle);
    pixel.x += row * cellSize.x >> 1;
#endif
    return ivec2(quotient(pixel.x, perCell.x), row);
}

// Channels run from 0 to 255, and stay whole.
vec3 colourOf(ivec2 position)
{
    ivec2 texel = ((position << finer) + rasterOffset) >> coarser;
    bool isCovered = all(lessThan(uvec2(texel), uvec2(rasterSize)));
    vec3 cell = isCovered ? texelFetch(samples, texel, 0).rgb : vec3(0.0);
    ivec2 entry = ivec2(cell.gr * vec2(ageScale, 255.0) + 0.5);
    vec3 full = floor(texelFetch(palette, entry, 0).rgb * 255.0 + 0.5);
    float weight = entry.y == 0 ? 256.0 : min(faintest + floor(cell.b * 255.0 + 0.5), 256.0);
    return floor(background + (full - background) * (weight / 256.0));
}

void main()
{
    ivec2 pixel = firstPixel + ivec2(gl_FragCoord.xy) * ivec2(1, -1);
    ivec2 position = sampleAt(pixel);
    vec3 result = colourOf(position);
#if HEXAGONAL
#if GAPS
    if (sampleAt(pixel + ivec2(1, 0)) != position || sampleAt(pixel + ivec2(0, 1)) != position)
        result = gap;
#endif
    if (any(lessThan(position, gridStart)) || any(greaterThanEqual(position, gridEnd)))
        result = outside;
#elif GAPS
    bvec2 isGap = equal(pixel + 1, (position + 1) * cellSize);
    ivec2 line = position + majorPhase;
    const float perMajor = 1.0 / float(MAJOR_SPACING);
    bvec2 isMajor = equal(line, ivec2(quotient(line.x, perMajor), quotient(line.y, perMajor)) * MAJOR_SPACING);
    if (any(isGap))
        result = (isGap.x && isMajor.x) || (isGap.y && isMajor.y) ? majorGap : gap;
#endif
    colour = vec4(result * (1.0 / 255.0), 1.0);
}
