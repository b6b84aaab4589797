#include "core/rules/tables/icons_section.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <span>

namespace vivarium {

namespace {

/// `KEY c #RRGGBB`, or with four digits a channel. Anything else, such as `None`, is the background.
std::uint32_t xpmColour(std::string_view definition)
{
    const std::size_t hash = definition.find('#');
    if (hash == std::string_view::npos)
        return 0;
    const std::string_view digits = trimmed(definition.substr(hash + 1));
    const std::size_t perChannel = digits.size() / 3;
    std::uint32_t colour = 0;
    for (std::size_t channel = 0; channel < 3 && perChannel >= 2; ++channel) {
        const std::string_view two = digits.substr(channel * perChannel, 2);
        std::uint32_t level = 0;
        std::from_chars(std::to_address(two.begin()), std::to_address(two.end()), level, 16);
        colour = (colour << 8) | level;
    }
    return colour;
}

std::optional<StateIcons::Strip> readXpm(std::span<const std::string_view> strings)
{
    const std::vector<std::string_view> words = RuleLine{.text = strings.empty() ? "" : strings.front()}.words();
    std::array<std::size_t, 4> numbers{};
    for (std::size_t i = 0; i < numbers.size() && i < words.size(); ++i)
        numbers[i] = numberBelow(words[i], 1 << 16).value_or(0);
    const auto [side, height, colourCount, keyLength] = numbers;
    if ((side != 7 && side != 15 && side != 31) || height == 0 || height % side != 0 || keyLength == 0 ||
        strings.size() < 1 + colourCount + height)
        return std::nullopt;

    std::map<std::string_view, std::uint32_t> colours;
    for (const std::string_view definition : strings.subspan(1, colourCount)) {
        if (definition.size() > keyLength)
            colours[definition.substr(0, keyLength)] = xpmColour(definition.substr(keyLength));
    }
    StateIcons::Strip strip{static_cast<int>(side)};
    for (const std::string_view row : strings.subspan(1 + colourCount, std::min(height, 255 * side))) {
        if (row.size() < side * keyLength)
            return std::nullopt;
        for (std::size_t x = 0; x < side; ++x)
            strip.pixels.push_back(colours[row.substr(x * keyLength, keyLength)]);
    }
    return strip;
}

} // namespace

StateIcons readIconsSection(const RuleSection& section)
{
    constexpr std::array<std::string_view, 4> drawings{"circles", "diamonds", "hexagons", "triangles"};
    StateIcons icons;
    std::vector<std::vector<std::string_view>> blocks;
    for (const RuleLine& line : section.lines) {
        if (const auto* const found = std::ranges::find(drawings, line.text); found != drawings.end())
            icons.drawing = static_cast<StateIcons::Drawing>(1 + (found - drawings.begin()));
        else if (line.text == "XPM")
            blocks.emplace_back();
        else if (line.text.starts_with('"') && !blocks.empty())
            blocks.back().push_back(line.text.substr(1, line.text.find('"', 1) - 1));
    }
    for (const auto& block : blocks) {
        auto strip = readXpm(block);
        if (strip && std::ranges::count(icons.strips, strip->side, &StateIcons::Strip::side) == 0)
            icons.strips.push_back(std::move(*strip));
    }
    std::ranges::sort(icons.strips, {}, &StateIcons::Strip::side);
    return icons;
}

} // namespace vivarium
