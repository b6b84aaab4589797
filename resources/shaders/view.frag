// Colours a raster's samples exactly as core/render/painter.cpp does.
// A software driver runs every branch for every pixel, so the tiling, GAPS, ICONS and SHADED are chosen at
// compile time.

uniform sampler2D samples; // State, age and density.
uniform sampler2D palette; // By age and state.
uniform sampler2D icons;   // An IconSheet.

flat in Scene scene;
out vec4 colour;

// Exact for the numbers of a view, and far cheaper than integer division.
int quotient(int value, float reciprocal)
{
    return int((float(value) + 0.5) * reciprocal);
}

ivec2 sampleAt(ivec2 pixel)
{
    int row = quotient(pixel.y, scene.perCell.y);
#if HEXAGONAL
    int x = pixel.x + (row * scene.cellSize.x >> 1);
    int fromMiddle = abs(2 * (x - quotient(x, scene.perCell.x) * scene.cellSize.x) + 1 - scene.cellSize.x);
    int fromTop = 2 * (pixel.y - row * scene.cellSize.y) + 1;
    row -= int(3 * fromTop * scene.cellSize.x < 2 * scene.cellSize.y * fromMiddle);
    pixel.x += row * scene.cellSize.x >> 1;
#elif TRIANGULAR
    int column = quotient(pixel.x, scene.perCell.x);
    int fromMiddle = 2 * (pixel.x - column * scene.cellSize.x) + 1 - scene.cellSize.x;
    int fromTop = 2 * (pixel.y - row * scene.cellSize.y) + 1;
    int fromTip = ((column + row) & 1) == 0 ? 2 * scene.cellSize.y - fromTop : fromTop;
    if (abs(fromMiddle) * scene.cellSize.y > fromTip * scene.cellSize.x)
        pixel.x += sign(fromMiddle) * scene.cellSize.x;
#endif
    return ivec2(quotient(pixel.x, scene.perCell.x), row);
}

// Channels run from 0 to 255, and stay whole.
vec3 colourOf(ivec2 position, ivec2 pixel)
{
    ivec2 texel = ((position << scene.finer) + scene.rasterOffset) >> scene.coarser;
    bool isCovered = all(lessThan(uvec2(texel), uvec2(scene.rasterSize)));
    vec3 cell = isCovered ? texelFetch(samples, texel, 0).rgb : vec3(0.0);
    ivec2 entry = ivec2(cell.gr * vec2(scene.ageScale, 255.0) + 0.5);
    vec3 full = texelFetch(palette, entry, 0).rgb * 255.0;
#if SHADED
    float weight = entry.y == 0 ? 256.0 : min(FAINTEST + floor(roundEven(cell.b * 255.0) / 2.0), 256.0);
    full = floor(scene.background + (roundEven(full) - scene.background) * (weight / 256.0));
#endif
#if ICONS
    int icon = max(min(entry.y, scene.iconCount) - 1, 0);
    ivec2 corner = ivec2(icon & (ICON_COLUMNS - 1), icon / ICON_COLUMNS) * (scene.cellSize - 1);
    ivec2 within = min(pixel - position * scene.cellSize, scene.cellSize - 2);
    vec4 ink = roundEven(texelFetch(icons, corner + within, 0) * 255.0);
    vec3 over = mix(ink.rgb, roundEven(full), scene.iconTint);
    if (entry.y != 0)
        full = floor(scene.background + (over - scene.background) * ((ink.a + floor(ink.a / 128.0)) / 256.0));
#endif
    return full;
}

void main()
{
    ivec2 pixel = scene.firstPixel + ivec2(gl_FragCoord.xy) * ivec2(1, -1);
    ivec2 position = sampleAt(pixel);
    vec3 result = colourOf(position, pixel);
#if HEXAGONAL || TRIANGULAR
#if GAPS
    ivec2 below = sampleAt(pixel + ivec2(0, 1));
    if (sampleAt(pixel + ivec2(1, 0)) != position || below.y != position.y || (HEXAGONAL == 1 && below != position))
        result = scene.gap;
#endif
    if (any(lessThan(position, scene.gridStart)) || any(greaterThanEqual(position, scene.gridEnd)))
        result = scene.outside;
#elif GAPS
    bvec2 isGap = equal(pixel + 1, (position + 1) * scene.cellSize);
    ivec2 line = position + scene.majorPhase;
    ivec2 majors = ivec2(quotient(line.x, scene.perMajor), quotient(line.y, scene.perMajor));
    bvec2 isMajor = equal(line, majors * scene.majorSpacing);
    if (any(isGap))
        result = (isGap.x && isMajor.x) || (isGap.y && isMajor.y) ? scene.majorGap : scene.gap;
#endif
    colour = vec4(result * (1.0 / 255.0), 1.0);
}
