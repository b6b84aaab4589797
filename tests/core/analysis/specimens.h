#pragma once

#include "core/analysis/catalogue.h"
#include "core/analysis/identity.h"
#include "core/formats/formats.h"
#include "core/pattern/combine.h"

#include <QString>

#include <map>

namespace vivarium::specimens {

inline constexpr auto block = "2o$2o!";
inline constexpr auto glider = "bo$2bo$3o!";
inline constexpr auto pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!";
inline constexpr auto pulsar =
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
inline constexpr auto gosperGun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
inline constexpr auto rPentomino = "b2o$2o$bo!";

/// RLE cells with their top left corner at `corner`.
inline Pattern cellsAt(const std::string& runs, Point corner = {})
{
    return translated(readPattern("x = 0, y = 0, rule = /2/256\n" + runs).value().file.world.pattern, corner);
}

inline World worldOf(const Pattern& pattern, const char* rule = "B3/S23")
{
    return {pattern, parseRule(rule).value(), 0};
}

inline World worldOf(const std::string& runs, const char* rule = "B3/S23")
{
    return worldOf(cellsAt(runs), rule);
}

inline Pattern operator|(const Pattern& lower, const Pattern& upper)
{
    return combined(lower, upper, Blend::Over);
}

inline Catalogue smallCatalogue()
{
    Catalogue catalogue;
    catalogue.add("Block", worldOf(block));
    catalogue.add("Glider", worldOf(glider), 4);
    catalogue.add("Pulsar", worldOf(pulsar), 3);
    catalogue.add("R-pentomino", worldOf(rPentomino));
    catalogue.addGun("Gosper", worldOf(gosperGun), 30);
    return catalogue;
}

/// As in "2 xp2_7, 1 xs4_33": by apgcode, so that the order is fixed.
inline QString countsOf(std::span<const Tally> tallies)
{
    std::multimap<std::string, std::size_t> counts;
    for (const Tally& tally : tallies)
        counts.emplace(tally.identity.apgcode, tally.places.size());
    std::string text;
    for (const auto& [apgcode, count] : counts)
        text += (text.empty() ? "" : ", ") + std::to_string(count) + " " + apgcode;
    return QString::fromStdString(text);
}

} // namespace vivarium::specimens
