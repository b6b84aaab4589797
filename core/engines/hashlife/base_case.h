#pragma once

#include "core/engines/hashlife/node_store.h"
#include "core/rules/families.h"

#include <memory>
#include <span>

namespace vivarium::hashlife {

/// Applies the rule, cell by cell, to the smallest branches.
class BaseCase {
public:
    virtual ~BaseCase() = default;

    [[nodiscard]] virtual LeafFormat format() const = 0;

    /// For each square of four leaves, writes the leaf in its middle as it will be after `generations`: from 0 to
    /// half a leaf's side. `leaves` is the table of all leaves. `startsOdd` matters to rules that alternate.
    virtual void step(const std::uint32_t* leaves, std::span<const Quad> squares, int generations, bool startsOdd,
                      std::uint32_t* middles) const = 0;
};

[[nodiscard]] std::unique_ptr<BaseCase> makeBitBaseCase(const NeighbourRule& rule);
[[nodiscard]] std::unique_ptr<BaseCase> makeByteBaseCase(const BlockRule& rule);
[[nodiscard]] std::unique_ptr<BaseCase> makeByteBaseCase(const TreeRule& rule);

} // namespace vivarium::hashlife
