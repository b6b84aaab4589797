#pragma once

#include "core/base/result.h"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace vivarium {

enum class Scheme {
    Age,         ///< From amber when newborn to teal at 80 generations.
    Plain,       ///< One colour for every live cell.
    State,       ///< A colour for each state: the rule's own, where it has them.
    Cosine,      ///< By age, along `Look::cosine`.
    ColourBlind, ///< By age, from yellow to blue and from bright to dim.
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

    Scheme scheme = Scheme::Age;
    CosinePalette cosine;
    bool isLight = false;
    int trail = 0; ///< The generations over which a dead cell fades; 0 for no trails.
    bool hasGridLines = false;
    bool hasMajorLines = true; ///< Whether every tenth grid line is heavier.
    bool hasIcons = true;      ///< Whether large cells show the rule's icons, if it has any.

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

[[nodiscard]] std::span<const NamedScheme> namedSchemes();
/// The first is the default CosinePalette.
[[nodiscard]] std::span<const CosinePreset> cosinePresets();
/// `look` in the colours of the scheme or cosine preset with that id.
[[nodiscard]] std::optional<Look> withColours(Look look, std::string_view id);

} // namespace vivarium
