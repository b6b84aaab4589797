// Comes before view.vert and view.frag: a Layout and a Palette's fixed colours, whose channels run from 0 to 255.
struct Scene {
    ivec2 rasterSize;
    ivec2 rasterOffset;
    int finer;
    int coarser;
    float ageScale; // 0 for a raster without ages.

    ivec2 firstPixel; // The lattice's pixel at the bottom left of the view.
    ivec2 cellSize;
    int grain;
    int glow;
    vec2 perCell;
    ivec2 gridStart;
    ivec2 gridEnd;
    ivec2 majorPhase;
    int majorSpacing;
    float perMajor;
    int iconCount;
    float iconTint; // 1 if an icon takes its cell's colour, and else 0.

    vec3 background;
    vec3 gap;
    vec3 majorGap;
    vec3 outside;
};
