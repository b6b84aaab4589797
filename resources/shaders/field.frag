// One pass of a continuous step over one channel. Growth is added to the target by blending.

uniform int pass;
uniform sampler2D cells;
uniform sampler2D weights; // One quadrant.
uniform sampler2D discWeights;
uniform int growth;
uniform vec3 curve;  // Mean, width, and the share of the growth that is added.
uniform vec4 limits; // Of birth, and of survival.

out float result;

float potential(sampler2D quadrant, ivec2 at)
{
    ivec2 size = textureSize(cells, 0);
    int reach = textureSize(quadrant, 0).x - 1;
    float total = 0.0;
    for (int dy = 0; dy <= reach; ++dy) {
        int up = (at.y - dy + size.y) % size.y;
        int down = (at.y + dy) % size.y;
        float row = 0.0;
        for (int dx = 0; dx <= reach; ++dx) {
            float weight = texelFetch(quadrant, ivec2(dx, dy), 0).r;
            if (weight == 0.0)
                continue;
            int left = at.x - dx + (at.x < dx ? size.x : 0);
            int right = at.x + dx - (at.x + dx >= size.x ? size.x : 0);
            float four = texelFetch(cells, ivec2(left, up), 0).r + texelFetch(cells, ivec2(right, up), 0).r
                         + texelFetch(cells, ivec2(left, down), 0).r + texelFetch(cells, ivec2(right, down), 0).r;
            // On an axis, each cell has been fetched twice.
            row += weight * four * (dx == 0 ? 0.5 : 1.0);
        }
        total += row * (dy == 0 ? 0.5 : 1.0);
    }
    return total;
}

float softStep(float excess, float softness)
{
    return 1.0 / (1.0 + exp(clamp(-4.0 * excess / softness, -40.0, 40.0)));
}

float softWindow(float value, vec2 window)
{
    return softStep(value - window.x, WINDOW_SOFTNESS) * softStep(window.y - value, WINDOW_SOFTNESS);
}

void main()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    float cell = texelFetch(cells, at, 0).r;
    if (pass == SETTLE) {
        result = cell < 1e-12 ? 0.0 : min(cell, 1.0);
        return;
    }
    float mean = potential(weights, at);
    if (pass == LENIA) {
        float gap = (mean - curve.x) / curve.y;
        float square = gap * gap;
        float hump = max(1.0 - square / 9.0, 0.0);
        float peak = growth == 1 ? hump * hump * hump * hump : growth == 2 ? exp(-0.5 * min(square, 80.0)) : step(square, 1.0);
        result = curve.z * (2.0 * peak - 1.0);
        return;
    }
    float alive = softStep(potential(discWeights, at) - 0.5, ALIVE_SOFTNESS);
    if (pass == SMOOTH_TIME)
        result = curve.z * (2.0 * mix(softWindow(mean, limits.xy), softWindow(mean, limits.zw), alive) - 1.0);
    else
        result = softWindow(mean, mix(limits.xy, limits.zw, alive)) - cell;
}
