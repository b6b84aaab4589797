#pragma once

#include "core/engines/tiles/tile_store.h"
#include "core/rules/families.h"

#include <memory>
#include <span>

namespace vivarium::tiles {

/// Applies a rule, with the best instructions that the CPU has. Each thread has its own.
class Kernel {
public:
    virtual ~Kernel() = default;

    /// Makes the due rows of the next generation from the generation of that parity, and notes what changed.
    /// It writes to nothing but the visits and their tiles' next generation.
    virtual void step(std::span<Visit> visits, int parity) = 0;
    /// The same for whole tiles, but it need not note what changed.
    virtual void stepBlindly(std::span<Visit> visits, int parity) { step(visits, parity); }
    /// About how long a row takes, where Life takes 1 with the widest vectors.
    [[nodiscard]] virtual std::size_t rowCost() const = 0;
};

/// The store must outlive the kernel.
[[nodiscard]] std::unique_ptr<Kernel> makeKernel(const NeighbourRule& rule, const TileStore& store);
[[nodiscard]] std::unique_ptr<Kernel> makeKernel(const RangeRule& rule, const TileStore& store);
[[nodiscard]] std::unique_ptr<Kernel> makeKernel(const BlockRule& rule, const TileStore& store);
[[nodiscard]] std::unique_ptr<Kernel> makeKernel(const TreeRule& rule, const TileStore& store);
/// For a shape of any kind.
[[nodiscard]] std::unique_ptr<Kernel> makeWeightedKernel(const RangeRule& rule, const TileStore& store);

} // namespace vivarium::tiles
