#pragma once

// The cells of a 3x3 square as bits of an index into a NeighbourTable.

#include "core/rules/families.h"

#include <array>

namespace vivarium::square {

inline constexpr unsigned northWest = 256;
inline constexpr unsigned north = 128;
inline constexpr unsigned northEast = 64;
inline constexpr unsigned west = 32;
inline constexpr unsigned centre = 16;
inline constexpr unsigned east = 8;
inline constexpr unsigned southWest = 4;
inline constexpr unsigned south = 2;
inline constexpr unsigned southEast = 1;
inline constexpr unsigned all = 511;

/// The neighbours, clockwise from north.
inline constexpr std::array ring{north, northEast, east, southEast, south, southWest, west, northWest};

[[nodiscard]] constexpr unsigned neighbours(Neighbourhood neighbourhood)
{
    if (neighbourhood == Neighbourhood::VonNeumann)
        return north | west | east | south;
    if (neighbourhood == Neighbourhood::Hexagonal)
        return all & ~(centre | northEast | southWest);
    return all & ~centre;
}

} // namespace vivarium::square
