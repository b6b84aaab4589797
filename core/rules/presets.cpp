#include "core/rules/presets.h"

#include "core/base/text.h"
#include "core/rules/parse_rule.h"

#include <algorithm>
#include <iterator>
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

std::vector<RulePreset> describedPresets()
{
    return {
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
        {"LifeSuper", "LifeSuper",
         translatable("RulePresets", "LifeHistory with colours that breed true, and labels.")},
        {"LifeInvestigator", "LifeInvestigator",
         translatable("RulePresets", "Life with fixed cells that kill, give birth or stand in."), false,
         "StateInvestigator"},
        {"JvN29", "JvN29",
         translatable("RulePresets", "Von Neumann's arrows, made for machines that copy themselves.")},
        {"Nobili32", "Nobili32", translatable("RulePresets", "Von Neumann's rule, with wires that can cross.")},
        {"Hutton32", "Hutton32", translatable("RulePresets", "Von Neumann's rule, with far simpler construction.")},
        {"Triangular Life", "B456/S34L", translatable("RulePresets", "Triangles, each with twelve neighbours."), false,
         "Life 3446"},
        {"Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0",
         translatable("RulePresets", "Reversible blocks, from which gliders keep escaping.")},
        {"Billiard Balls", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
         translatable("RulePresets", "Balls fly diagonally and bounce, which is enough to compute."), false,
         "BBM,Billiard Ball Machine"},
    };
}

std::vector<RulePreset> furtherPresets()
{
    const Message lifeLike = translatable("RulePresets", "A Life-like rule.");
    const Message generations = translatable("RulePresets", "A Generations rule, whose cells fade.");
    const Message isotropic = translatable("RulePresets", "A rule that tells arrangements of neighbours apart.");
    const Message margolus = translatable("RulePresets", "A Margolus rule, on blocks of 2x2 cells.");
    const Message longRange = translatable("RulePresets", "A rule with a longer range.");
    return {
        {"Single Rotation", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", margolus, false, "MargSingRot"},
        {"HPP Gas", "M0,8,4,12,2,10,9,14,1,6,5,13,3,11,7,15", margolus},
        {"Sand", "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15", margolus},
        {"Tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0", margolus},
        {"34 Life", "B34/S34", lifeLike},
        {"Amoeba", "B357/S1358", lifeLike},
        {"AntiLife", "B0123478/S01234678", lifeLike},
        {"Assimilation", "B345/S4567", lifeLike},
        {"Coagulations", "B378/S235678", lifeLike},
        {"DotLife", "B3/S023", lifeLike},
        {"DryLife", "B37/S23", lifeLike},
        {"EightLife", "B3/S238", lifeLike, false, "Pulsar Life"},
        {"Flock", "B3/S12", lifeLike},
        {"Fredkin", "B1357/S02468", lifeLike},
        {"Gnarl", "B1/S1", lifeLike},
        {"Holstein", "B35678/S4678", lifeLike},
        {"HoneyLife", "B38/S238", lifeLike},
        {"Live Free or Die", "B2/S0", lifeLike},
        {"Long Life", "B345/S5", lifeLike},
        {"LowDeath", "B368/S238", lifeLike},
        {"Pedestrian Life", "B38/S23", lifeLike},
        {"Pseudo Life", "B357/S238", lifeLike},
        {"Serviettes", "B234/S", lifeLike, false, "Persian Rug"},
        {"Stains", "B3678/S235678", lifeLike},
        {"Vote", "B5678/S45678", lifeLike},
        {"Walled Cities", "B45678/S2345", lifeLike},
        {"LifeH", "B3/S23H", lifeLike},
        {"LifeV", "B3/S23V", lifeLike},
        {"GlideLife", "B34ek5ak/S2-c34z", isotropic},
        {"LeapLife", "B2n3/S23-q", isotropic},
        {"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", isotropic},
        {"Banners", "2367/3457/5", generations},
        {"Bloomerang", "234/34678/24", generations},
        {"Caterpillars", "124567/378/4", generations},
        {"Faders", "2/2/25", generations},
        {"Frogs", "12/34/3", generations},
        {"Lava", "12345/45678/8", generations},
        {"Lines", "012345/458/3", generations},
        {"Prairie on Fire", "345/34/6", generations},
        {"Spirals", "2/234/5", generations},
        {"Sticks", "3456/2/6", generations},
        {"Swirl", "23/34/8", generations},
        {"Transers", "345/26/5", generations},
        {"Worms", "3467/25/6", generations},
        {"Dotless Life", "B3/S23|B/S12345678",
         translatable("RulePresets", "Life, taking turns with a rule that removes lone cells.")},
        {"Globe", "R8,C0,M0,S163..223,B74..252,NM", longRange},
        {"Waffle", "R7,C0,M1,S100..200,B75..170,NM", longRange},
    };
}

} // namespace

std::span<const RulePreset> rulePresets()
{
    static const std::vector<RulePreset> presets = [] {
        std::vector<RulePreset> all = describedPresets();
        std::ranges::move(furtherPresets(), std::back_inserter(all));
        return all;
    }();
    return presets;
}

const RulePreset* presetNamed(std::string_view name)
{
    if (name.find_first_of("/|") != std::string_view::npos)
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
