#pragma once

#include "core/editing/history.h"

#include <map>
#include <vector>

namespace vivarium {

struct PopulationSample {
    BigInt generation;
    BigInt population;

    friend bool operator==(const PopulationSample&, const PopulationSample&) = default;
};

/// The populations that one document has been seen to have.
///
/// Each revision of the pattern has a series of its own. The course of the present state is pieced together from the
/// revisions that led to it, so an undo, a redo or a step back neither loses samples nor mixes two runs.
class PopulationLog {
public:
    /// Past this, a series is thinned to the lowest and the highest sample of each stretch of generations.
    static constexpr std::size_t maxSamples = 16'384;

    /// `sample` must come from the history's current revision.
    void record(const History& history, const PopulationSample& sample);
    /// Adds generations of that revision that no frame showed.
    void fillIn(std::uint64_t revision, const std::vector<PopulationSample>& samples);
    /// All that led up to the last sample recorded, by rising generation.
    [[nodiscard]] std::vector<PopulationSample> course(const History& history) const;
    [[nodiscard]] std::size_t size() const { return m_size; }

private:
    using Series = std::map<BigInt, BigInt>;

    void adoptStroke(const History& history);
    void shrink();

    std::map<std::uint64_t, Series> m_revisions;
    std::size_t m_size = 0;
    BigInt m_generation;
};

} // namespace vivarium
