// Colours a raster's samples exactly as core/render/painter.cpp does.
// A software driver runs every branch for every pixel, so the tiling, GAPS, ICONS, SHADED, ROUND and GLOW are
// chosen at compile time.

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

vec3 cellAt(ivec2 position)
{
    ivec2 texel = ((position << scene.finer) + scene.rasterOffset) >> scene.coarser;
    bool isCovered = all(lessThan(uvec2(texel), uvec2(scene.rasterSize)));
    return isCovered ? texelFetch(samples, texel, 0).rgb : vec3(0.0);
}

// Channels run from 0 to 255, and stay whole.
vec3 colourOf(ivec2 position, ivec2 pixel)
{
    vec3 cell = cellAt(position);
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

#if GLOW
vec3 lit(vec3 result, ivec2 position, ivec2 fromMiddle, int openness)
{
    ivec2 glows[3];
    for (int near = 0; near < 3; ++near) {
        ivec2 distance = abs(fromMiddle - 2 * (near - 1) * scene.cellSize);
        ivec2 nearness = max(256 - ivec2((vec2(distance * 256) + 0.5) / vec2(3 * scene.cellSize)), 0);
        glows[near] = nearness * nearness >> 8;
    }
    ivec3 sum = ivec3(0);
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            vec3 light = colourOf(position + ivec2(x - 1, y - 1), ivec2(0)) - scene.background;
            sum += glows[x].x * glows[y].y * ivec3(roundEven(light));
        }
    }
    return clamp(roundEven(result) + vec3((sum >> 12) * scene.glow * openness >> 20), 0.0, 255.0);
}
#endif

void main()
{
    ivec2 pixel = scene.firstPixel + ivec2(gl_FragCoord.xy) * ivec2(scene.grain, -scene.grain);
    ivec2 position = sampleAt(pixel);
    vec3 result = colourOf(position, pixel);
    int side = scene.cellSize.x - GAPS * scene.grain;
    ivec2 fromMiddle = 2 * (pixel - position * scene.cellSize) + scene.grain - side;
    int cover = 256;
#if ROUND
    int rim = side * scene.grain;
    int depth = side * side - fromMiddle.x * fromMiddle.x - fromMiddle.y * fromMiddle.y;
    cover = int((float(clamp(depth + 2 * rim, 0, 4 * rim) * 64) + 0.5) / float(rim));
    result = floor(scene.background + (roundEven(result) - scene.background) * (float(cover) / 256.0));
#endif
#if HEXAGONAL || TRIANGULAR
#if GAPS
    ivec2 below = sampleAt(pixel + ivec2(0, 1));
    if (sampleAt(pixel + ivec2(1, 0)) != position || below.y != position.y || (HEXAGONAL == 1 && below != position))
        result = scene.gap;
#endif
    if (any(lessThan(position, scene.gridStart)) || any(greaterThanEqual(position, scene.gridEnd)))
        result = scene.outside;
#elif GAPS
    bvec2 isGap = greaterThanEqual(pixel + scene.grain, (position + 1) * scene.cellSize);
    ivec2 line = position + scene.majorPhase;
    ivec2 majors = ivec2(quotient(line.x, scene.perMajor), quotient(line.y, scene.perMajor));
    bvec2 isMajor = equal(line, majors * scene.majorSpacing);
    if (any(isGap)) {
        result = (isGap.x && isMajor.x) || (isGap.y && isMajor.y) ? scene.majorGap : scene.gap;
        cover = 0;
    }
#endif
#if GLOW
    result = lit(result, position, fromMiddle, cellAt(position).r > 0.0 ? 256 - cover : 256);
#endif
    colour = vec4(result * (1.0 / 255.0), 1.0);
}
