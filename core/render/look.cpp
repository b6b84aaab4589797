#include "core/render/look.h"

#include <algorithm>

namespace vivarium {

std::span<const NamedScheme> namedSchemes()
{
    static const std::array<NamedScheme, 5> schemes{{
        {"age", translatable("Look", "Age"), Scheme::Age},
        {"plain", translatable("Look", "Plain"), Scheme::Plain},
        {"state", translatable("Look", "State"), Scheme::State},
        {"cosine", translatable("Look", "Cosine Palette"), Scheme::Cosine},
        {"colour-blind", translatable("Look", "Colour-Blind Safe"), Scheme::ColourBlind},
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
