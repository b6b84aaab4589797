#pragma once

#include "core/base/result.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace vivarium {

/// 0xFFRRGGBB, like QRgb.
using Colour = std::uint32_t;

/// From 0 to 1.
[[nodiscard]] double brightnessOf(Colour colour);

enum class CellShape { Square, Round, Gapless };

enum class Scheme {
    Age,         ///< From amber when newborn to teal at 80 generations.
    Plain,       ///< One colour for every live cell.
    State,       ///< A colour for each state: the rule's own, where it has them.
    Cosine,      ///< By age, along `Look::cosine`.
    ColourBlind, ///< By age, from yellow to blue and from bright to dim.
    Own,         ///< By age, from `Look::young` to `Look::old`.
};

/// Red, green and blue are each offset + amplitude * cos(2 pi (frequency * t + phase)), for t from 0 to 1.
struct CosinePalette {
    using Channels = std::array<double, 3>;

    Channels offset{0.6, 0.55, 0.6};
    Channels amplitude{0.4, 0.4, 0.4};
    Channels frequency{0.8, 0.8, 0.8};
    Channels phase{0.0, 0.67, 0.33};

    friend bool operator==(const CosinePalette&, const CosinePalette&) = default;
};

/// How cells are coloured. It never changes a pattern or its rule.
struct Look {
    static constexpr int maxTrail = 250;
    static constexpr int usualTrail = 24;
    static constexpr int maxGlow = 100;

    Scheme scheme = Scheme::Age;
    CosinePalette cosine;
    bool isLight = false;
    int trail = 0; ///< The generations over which a dead cell fades; 0 for no trails.
    bool hasGridLines = false;
    bool hasMajorLines = true;        ///< Whether every tenth grid line is heavier.
    bool hasIcons = true;             ///< Whether large cells show the rule's icons, if it has any.
    std::optional<Colour> background; ///< In place of the theme's.
    Colour young = 0xFFFFFFFF;
    Colour old = 0xFF50A0FF;
    std::optional<Colour> trailColour;
    CellShape shape = CellShape::Square;
    int glow = 0;         ///< Up to `maxGlow`.
    bool hasFrame = true; ///< Whether what lies beyond a bounded grid is set off from it.

    [[nodiscard]] bool isOnLight() const { return background ? brightnessOf(*background) > 0.5 : isLight; }

    /// Whether it looks any different with ages than without.
    [[nodiscard]] bool usesAges() const { return trail > 0 || (scheme != Scheme::Plain && scheme != Scheme::State); }

    friend bool operator==(const Look&, const Look&) = default;
};

struct NamedScheme {
    std::string_view id; ///< For settings and the command line.
    Message name;
    Scheme scheme;
};

struct CosinePreset {
    std::string_view id;
    Message name;
    CosinePalette palette;
};

struct NamedLook {
    std::string_view id;
    Message name;
    Look look;
};

/// The first is the default Look.
[[nodiscard]] std::span<const NamedLook> namedLooks();
/// "square", "round" and "gapless", in the order of CellShape.
inline constexpr std::array<std::string_view, 3> cellShapeIds{"square", "round", "gapless"};

[[nodiscard]] std::span<const NamedScheme> namedSchemes();
/// The first is the default CosinePalette.
[[nodiscard]] std::span<const CosinePreset> cosinePresets();
/// `look` in the colours of the scheme or cosine preset with that id.
[[nodiscard]] std::optional<Look> withColours(Look look, std::string_view id);

} // namespace vivarium
