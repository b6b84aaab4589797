#pragma once

namespace vivarium {

/// The shape of the cells, which always lie on the square lattice. A hexagon touches all its neighbours there but NE
/// and SW. Triangles point down and up by turns; an even one points down.
enum class Tiling { Square, Hexagonal, Triangular };

} // namespace vivarium
