#include "core/render/look.h"

#include <algorithm>

namespace vivarium {

double brightnessOf(Colour colour)
{
    return ((0.3 * ((colour >> 16) & 0xFF)) + (0.59 * ((colour >> 8) & 0xFF)) + (0.11 * (colour & 0xFF))) / 255;
}

std::span<const NamedLook> namedLooks()
{
    static const std::array<NamedLook, 5> looks{{
        {"standard", translatable("Look", "Standard"), {}},
        {"neon",
         translatable("Look", "Neon"),
         {.scheme = Scheme::Own,
          .trail = 16,
          .background = 0xFF08041A,
          .young = 0xFFFF5AD2,
          .old = 0xFF32E6FF,
          .trailColour = 0xFF5A28DC,
          .shape = CellShape::Round,
          .glow = 70}},
        {"embers",
         translatable("Look", "Embers"),
         {.scheme = Scheme::Own,
          .trail = 60,
          .background = 0xFF0C0503,
          .young = 0xFFFFE9A0,
          .old = 0xFFFF5A1E,
          .trailColour = 0xFFC82808,
          .shape = CellShape::Gapless,
          .glow = 50}},
        {"blueprint",
         translatable("Look", "Blueprint"),
         {.scheme = Scheme::Own, .hasGridLines = true, .background = 0xFF123C7A, .old = 0xFFB4D7FF}},
        {"ink",
         translatable("Look", "Ink on Paper"),
         {.scheme = Scheme::Own,
          .hasGridLines = true,
          .background = 0xFFFFFFFF,
          .young = 0xFF000000,
          .old = 0xFF000000,
          .shape = CellShape::Round}},
    }};
    return looks;
}

std::span<const NamedScheme> namedSchemes()
{
    static const std::array<NamedScheme, 6> schemes{{
        {"age", translatable("Look", "Age"), Scheme::Age},
        {"plain", translatable("Look", "Plain"), Scheme::Plain},
        {"state", translatable("Look", "State"), Scheme::State},
        {"cosine", translatable("Look", "Cosine Palette"), Scheme::Cosine},
        {"colour-blind", translatable("Look", "Colour-Blind Safe"), Scheme::ColourBlind},
        {"own", translatable("Look", "Your Own Colours"), Scheme::Own},
    }};
    return schemes;
}

std::span<const CosinePreset> cosinePresets()
{
    static const std::array<CosinePreset, 5> presets{{
        {"spectrum", translatable("Look", "Spectrum"), {}},
        {"ember",
         translatable("Look", "Ember"),
         {{0.8, 0.55, 0.35}, {0.2, 0.4, 0.25}, {0.5, 0.5, 0.85}, {0.95, 0.05, 0.05}}},
        {"lagoon",
         translatable("Look", "Lagoon"),
         {{0.45, 0.7, 0.85}, {0.3, 0.3, 0.12}, {0.65, 0.5, 0.6}, {0.05, 0.0, 0.4}}},
        {"orchid",
         translatable("Look", "Orchid"),
         {{0.72, 0.55, 0.82}, {0.28, 0.25, 0.18}, {0.5, 0.8, 0.5}, {0.95, 0.05, 0.45}}},
        {"meadow",
         translatable("Look", "Meadow"),
         {{0.55, 0.76, 0.4}, {0.4, 0.2, 0.12}, {0.5, 0.5, 0.9}, {0.02, 0.98, 0.1}}},
    }};
    return presets;
}

std::optional<Look> withColours(Look look, std::string_view id)
{
    const std::span<const NamedScheme> schemes = namedSchemes();
    if (const auto named = std::ranges::find(schemes, id, &NamedScheme::id); named != schemes.end()) {
        look.scheme = named->scheme;
        return look;
    }
    const std::span<const CosinePreset> presets = cosinePresets();
    if (const auto preset = std::ranges::find(presets, id, &CosinePreset::id); preset != presets.end()) {
        look.scheme = Scheme::Cosine;
        look.cosine = preset->palette;
        return look;
    }
    return std::nullopt;
}

} // namespace vivarium
