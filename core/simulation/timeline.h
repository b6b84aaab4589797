#pragma once

#include "core/pattern/pattern.h"

#include <map>

namespace vivarium {

/// Checkpoints of one run, from which any of its generations can be replayed. Over budget they are thinned, least
/// near the one last recorded, so that a step back stays quick however long the run.
class Timeline {
public:
    struct Checkpoint {
        BigInt generation;
        Pattern pattern;
    };

    Timeline(Checkpoint start, std::size_t byteBudget);

    /// The generation must not lie before the start.
    void record(const Checkpoint& checkpoint);

    /// The start, for a generation before it.
    [[nodiscard]] Checkpoint latestAtOrBefore(const BigInt& generation) const;
    [[nodiscard]] const BigInt& start() const { return m_entries.begin()->first; }
    [[nodiscard]] const BigInt& end() const { return m_entries.rbegin()->first; }
    /// Without the start, which the document holds anyway.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    struct Entry {
        Pattern pattern;
        std::size_t bytes = 0;
    };

    void dropLeastUseful(const BigInt& focus);

    std::map<BigInt, Entry> m_entries;
    std::size_t m_byteBudget;
    std::size_t m_bytes = 0;
};

} // namespace vivarium
