#pragma once

#include "core/analysis/shapes.h"
#include "core/analysis/stepper.h"

#include <map>
#include <string>
#include <tuple>

namespace vivarium {

/// Names for patterns. It never decides what kind a pattern is. Once filled, it is safe to share between threads.
class Catalogue {
public:
    /// Learns `period` generations of the pattern. Where two patterns share a shape, the first name stays.
    void add(const std::string& name, const World& world, std::int64_t period = 1);
    /// Learns a gun, whatever its phase and however much it has fired.
    void addGun(const std::string& name, const World& world, std::int64_t period);

    /// Empty if these cells are not known in any of those orientations.
    [[nodiscard]] std::string nameOf(const Cells& cells, const Rule& rule, std::span<const Turn> symmetries) const;
    /// `gun` must be past any start-up, and `stepper` must run `rule`.
    [[nodiscard]] std::string nameOfGun(const Moment& gun, std::int64_t period, Stepper& stepper, const Rule& rule,
                                        std::span<const Turn> symmetries) const;

private:
    /// The rule's number, a gun's period or else 0, and a shape.
    using Key = std::tuple<std::size_t, std::int64_t, Cells>;

    /// One past the last for a rule that is not known. Two tables with one name are two rules.
    [[nodiscard]] std::size_t numberOf(const Rule& rule) const;
    [[nodiscard]] std::size_t learn(const Rule& rule);

    [[nodiscard]] std::string find(Key key, std::span<const Turn> symmetries) const;

    std::vector<Rule> m_rules;
    std::map<Key, std::string> m_names;
    std::size_t m_mostCells = 0;
};

} // namespace vivarium
