#pragma once

#include "core/engines/engine.h"
#include "core/engines/hashlife/base_case.h"
#include "core/engines/hashlife/collector.h"
#include "core/engines/hashlife/measure.h"
#include "core/engines/hashlife/pace.h"
#include "core/engines/hashlife/stepper.h"

#include <memory>
#include <optional>

namespace vivarium::hashlife {

/// A pattern under one rule, with all that has been learnt about that rule, inside a memory budget.
/// Its functions are as in Engine.
class Universe {
public:
    /// The rule must have range 1.
    Universe(const Rule& rule, std::size_t byteBudget);
    Universe(const Universe&) = delete;
    Universe& operator=(const Universe&) = delete;

    [[nodiscard]] Result<void> load(const Pattern& pattern, const BigInt& generation);
    [[nodiscard]] Result<void> apply(std::span<const Cell> cells);
    [[nodiscard]] Result<void> advance(BigInt generations, const Interrupt& interrupt);

    [[nodiscard]] const BigInt& generation() const { return m_generation; }
    [[nodiscard]] BigInt population() { return m_populations.exact(m_root); }
    /// The cells in odd states.
    [[nodiscard]] BigInt oddPopulation() { return m_oddPopulations.exact(m_root); }
    [[nodiscard]] std::optional<BigRect> bounds() const { return boundsOf(m_store, m_root); }
    [[nodiscard]] Pattern snapshot() const;
    [[nodiscard]] Raster render(const Viewport& viewport);

    [[nodiscard]] std::size_t bytes() const { return m_store.bytes(); }
    [[nodiscard]] int collectionCount() const { return m_collectionCount; }

private:
    /// A garbage collection that is under way.
    struct Collection {
        Keep keep = Keep::Recent;
        int nextLevel = 0;
    };

    [[nodiscard]] bool needsCollecting() const;
    [[nodiscard]] Result<void> collectSome();
    [[nodiscard]] Result<void> beginJump(const BigInt& atMost);
    [[nodiscard]] Result<void> jumpSome(BigInt& remaining);

    Topology m_topology;
    bool m_alternates;
    std::size_t m_byteBudget;
    std::size_t m_batchSize;
    std::unique_ptr<BaseCase> m_baseCase;
    NodeStore m_store;
    Populations m_populations;
    Populations m_oddPopulations;
    Stepper m_stepper;
    Pace m_pace;

    Square m_root;
    BigInt m_generation;
    bool m_jumpCrossesEdges = false;
    std::optional<Collection> m_collection;
    int m_collectionCount = 0;
    std::size_t m_gentleBytes = 0;
};

} // namespace vivarium::hashlife
