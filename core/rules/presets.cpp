#include "core/rules/presets.h"

#include "core/base/text.h"
#include "core/rules/parse_rule.h"

#include <algorithm>
#include <map>
#include <vector>

namespace vivarium {

namespace {

std::string lettersAndDigits(std::string_view name)
{
    std::string key = lowerCase(name);
    constexpr std::string_view curlyApostrophe = "\xE2\x80\x99";
    if (const std::size_t place = key.find(curlyApostrophe); place != std::string::npos)
        key.erase(place, curlyApostrophe.size());
    std::erase_if(
        key, [](char c) { return static_cast<unsigned char>(c) < 0x80 && !isAsciiLetter(c) && !isDecimalDigit(c); });
    return key;
}

std::map<std::string, const RulePreset*> presetsByKey()
{
    std::map<std::string, const RulePreset*> presets;
    for (const RulePreset& preset : rulePresets()) {
        presets.emplace(lettersAndDigits(preset.name), &preset);
        for (std::string_view names = preset.otherNames; !names.empty();) {
            const std::string_view name = names.substr(0, names.find(','));
            presets.emplace(lettersAndDigits(name), &preset);
            names.remove_prefix(std::min(names.size(), name.size() + 1));
        }
    }
    return presets;
}

} // namespace

std::span<const RulePreset> rulePresets()
{
    static const std::vector<RulePreset> presets{
        {"Life", "B3/S23", translatable("RulePresets", "Conway's original, with gliders, guns and long-lived chaos."),
         true, "Conway,Conway's Life,Game of Life,Conway's Game of Life"},
        {"HighLife", "B36/S23", translatable("RulePresets", "Close to Life, with a small pattern that copies itself."),
         true},
        {"Seeds", "B2/S", translatable("RulePresets", "No cell survives, yet nearly everything explodes."), true},
        {"Day & Night", "B3678/S34678", translatable("RulePresets", "Live and dead regions behave exactly alike."),
         true, "Day and Night"},
        {"Morley", "B368/S245", translatable("RulePresets", "Settles quickly, and is rich in slow spaceships."), true},
        {"Maze", "B3/S12345", translatable("RulePresets", "Spreads outwards and freezes into winding corridors."),
         true},
        {"Mazectric", "B3/S1234", translatable("RulePresets", "A maze with longer, straighter corridors.")},
        {"Diamoeba", "B35678/S5678", translatable("RulePresets", "Solid diamonds with restless edges."), true},
        {"Replicator", "B1357/S1357", translatable("RulePresets", "Every pattern makes copies of itself."), true},
        {"Life without Death", "B3/S012345678", translatable("RulePresets", "Cells never die: ink blots grow ladders."),
         true},
        {"2x2", "B36/S125", translatable("RulePresets", "Patterns made of 2x2 blocks stay made of them."), true},
        {"Coral", "B3/S45678", translatable("RulePresets", "Creeps outwards with a texture like coral.")},
        {"Anneal", "B4678/S35678", translatable("RulePresets", "A twisted vote that smooths noise into blobs.")},
        {"tlife", "B3/S2-i34q", translatable("RulePresets", "Life with two changes by arrangement; the T flies.")},
        {"Just Friends", "B2-a/S12",
         translatable("RulePresets", "Two parents give birth unless they are side by side.")},
        {"Hexagonal Life", "B2/S34H", translatable("RulePresets", "A honeycomb with many small oscillators.")},
        {"Brian's Brain", "/2/3",
         translatable("RulePresets", "Cells fire, rest and fire again; almost all of it moves."), true},
        {"Star Wars", "345/2/4", translatable("RulePresets", "Fleets of ships stream between fixed fortresses."), true},
        {"Fireworks", "2/13/21", translatable("RulePresets", "Bursts of sparks that fade slowly.")},
        {"Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM",
         translatable("RulePresets", "Cells see five steps away, and hollow bugs swim about."), false, "Bosco,Bugs"},
        {"Majority", "R4,C0,M1,S41..81,B41..81,NM",
         translatable("RulePresets", "Each cell sides with most of the 9x9 square around it.")},
        {"Rule 30", "W30", translatable("RulePresets", "One cell grows downwards into a triangle of noise.")},
        {"Rule 90", "W90", translatable("RulePresets", "One cell grows downwards into a Sierpinski triangle.")},
        {"Rule 110", "W110", translatable("RulePresets", "A row of cells whose drifting stripes can compute.")},
        {"WireWorld", "WireWorld", translatable("RulePresets", "Electrons run along wires, to build circuits with.")},
        {"LifeHistory", "LifeHistory",
         translatable("RulePresets", "Life that shows where cells have been, with marks."), true},
    };
    return presets;
}

const RulePreset* presetNamed(std::string_view name)
{
    if (name.contains('/'))
        return nullptr;
    static const auto presets = presetsByKey();
    const auto found = presets.find(lettersAndDigits(name));
    return found == presets.end() ? nullptr : found->second;
}

const RulePreset* presetOf(const Rule& rule)
{
    const auto presets = rulePresets();
    const auto found = std::ranges::find(presets, rule.name(), &RulePreset::rule);
    if (found == presets.end())
        return nullptr;
    const bool isAnotherTable = !rule.table().empty() && findShippedRule(rule.name()) != std::string(rule.table());
    return isAnotherTable ? nullptr : &*found;
}

} // namespace vivarium
