#pragma once

#include "core/search/soup_ranges.h"
#include "core/search/soups.h"

#include <map>

namespace vivarium::search {

/// All that was found of one object.
struct Find {
    static constexpr std::size_t mostSamples = 10;

    std::int64_t count = 0;
    /// The first soups that made it, in order, so they do not depend on which were searched first.
    std::vector<SoupId> samples;

    void addSamples(std::span<const SoupId> more);

    friend bool operator==(const Find&, const Find&) = default;
};

/// The census of some soups.
struct Haul {
    using Entry = std::pair<const std::string, Find>;

    Rule rule;
    SoupSymmetry symmetry;
    std::map<std::string, SoupRanges> soups; ///< By root. There is at least one, though it may have no soups yet.
    std::map<std::string, Find> finds;       ///< By code.

    [[nodiscard]] std::int64_t soupCount() const;
    [[nodiscard]] std::int64_t objectCount() const;
    [[nodiscard]] std::vector<const Entry*> commonestFirst() const;
    /// Whether most of its soups, of enough to tell, never settled.
    [[nodiscard]] bool mostlyExplodes() const;

    /// Fails, and changes nothing, if the other is of another rule or symmetry, or has any of the same soups.
    [[nodiscard]] Result<void> add(const Haul& other);
    [[nodiscard]] Result<void> checkSameKind(const Haul& other) const;
    /// Whether it is of the same kind as the other, and has all of its soups.
    [[nodiscard]] bool covers(const Haul& other) const;

    friend bool operator==(const Haul&, const Haul&) = default;
};

/// Refuses a total past `soupLimit`, which only a file can claim.
[[nodiscard]] Result<void> checkCountable(std::int64_t count);

} // namespace vivarium::search
