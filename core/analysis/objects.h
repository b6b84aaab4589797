#pragma once

#include "core/analysis/laboratory.h"

namespace vivarium {

/// Counts the objects in flocks.
class ObjectCounter {
public:
    struct Part {
        std::size_t tally = 0;
        Rect place;
    };

    explicit ObjectCounter(Laboratory& lab);

    /// A flock that stands still is run on the rule's own grid.
    void add(const Moment& flock, const Velocity& velocity);
    /// The commonest first.
    [[nodiscard]] std::vector<Tally> tallies() &&;

    /// The objects that `add` would count.
    [[nodiscard]] std::vector<Part> objectsIn(const Moment& flock, const Velocity& velocity);
    [[nodiscard]] const Tally& tallyOf(const Part& part) const { return m_tallies[part.tally]; }

private:
    /// Their places are from the corner of the shape.

    [[nodiscard]] std::vector<Part> partsOf(const Cells& shape, std::int64_t generation, std::int64_t period);
    [[nodiscard]] std::size_t tallyFor(const Cells& object, std::int64_t generation, std::int64_t period);

    Laboratory& m_lab;
    std::vector<Tally> m_tallies;
    std::map<Cells, std::vector<Part>> m_partsOfShape;
    std::map<Cells, std::size_t> m_tallyOfShape;
};

} // namespace vivarium
