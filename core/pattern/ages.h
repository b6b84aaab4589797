#pragma once

#include "core/pattern/pattern.h"

namespace vivarium {

/// A cell's age is 1 in the generation in which its state changed, and grows to `maxAge`. For a dead cell it is the
/// length of its trail; one that never lived has `maxAge`.
inline constexpr int maxAge = 255;

/// The ages of all cells, on their way from one engine to another.
class Ages {
public:
    Ages() = default;
    /// Each state of `freshness` is `maxAge` less that cell's age, so the empty plane costs nothing.
    explicit Ages(Pattern freshness);

    /// Age 1 for every cell that is set, and no trails.
    [[nodiscard]] static Ages newborn(const Pattern& pattern);

    [[nodiscard]] const Pattern& freshness() const { return m_freshness; }
    [[nodiscard]] int at(Point position) const { return maxAge - m_freshness.at(position); }
    /// Cells that an edit drew are newborn, cells that it erased leave no trail, and the rest keep their age.
    [[nodiscard]] Ages afterEdit(const Pattern& before, const Pattern& after) const;

    friend bool operator==(const Ages&, const Ages&) = default;

private:
    Pattern m_freshness;
};

} // namespace vivarium
