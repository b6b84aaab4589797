#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

/// Splits cells that repeat on the plane into as many parts as run the same apart as together: a bi-block into two
/// blocks, but not an aircraft carrier, whose halves need each other. Cells that touch are never parted.
[[nodiscard]] std::vector<Cells> splitPseudoObject(const Flock& whole, Laboratory& lab);

/// Counts the objects in flocks.
class ObjectCounter {
public:
    explicit ObjectCounter(Laboratory& lab);

    /// A flock that stands still is run on the rule's own grid.
    void add(const Moment& flock, const Velocity& velocity);
    /// The commonest first.
    [[nodiscard]] std::vector<Tally> tallies() &&;

private:
    struct Part {
        std::size_t tally = 0;
        Rect place; ///< From the corner of the cluster.
    };

    [[nodiscard]] std::vector<Part> partsOf(const Cells& shape, std::int64_t generation, std::int64_t period);
    [[nodiscard]] std::size_t tallyFor(const Cells& object, std::int64_t generation, std::int64_t period);

    Laboratory& m_lab;
    std::vector<Tally> m_tallies;
    std::map<Cells, std::vector<Part>> m_partsOfShape;
    std::map<Cells, std::size_t> m_tallyOfShape;
};

} // namespace vivarium
