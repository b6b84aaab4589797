#pragma once

namespace vivarium {

/// The shape of the cells. Hexagons lie on the square lattice, each touching all its neighbours there but NE and SW.
enum class Tiling { Square, Hexagonal };

} // namespace vivarium
