#pragma once

#include "core/analysis/catalogue.h"
#include "core/analysis/flock.h"
#include "core/analysis/identity.h"

namespace vivarium {

/// The tools of one analysis under one rule. It tries pieces of a pattern alone on the plane, and remembers what each
/// shape did.
class Laboratory {
public:
    Laboratory(const Rule& rule, const Catalogue& catalogue, Effort& effort);

    [[nodiscard]] const Rule& rule() const { return m_rule; }
    [[nodiscard]] std::span<const Turn> symmetries() const { return m_symmetries; }
    [[nodiscard]] Effort& effort() { return m_effort; }
    /// Cells further apart than this cannot affect the same cell.
    [[nodiscard]] std::int64_t reach() const { return 2 * m_rule.range(); }
    /// The rule on the unbounded plane, and on its own grid. Any call to the laboratory may load them.
    [[nodiscard]] Stepper& plane() { return m_plane; }
    [[nodiscard]] Stepper& grid() { return m_grid; }

    /// These cells as a flock, if alone they repeat within `limit` generations.
    [[nodiscard]] std::optional<Flock> isolate(const Cells& cells, std::int64_t generation, std::int64_t limit);
    /// A still life, an oscillator or a spaceship, which repeats so on `stepper`.
    [[nodiscard]] Identity describe(const Moment& start, const Velocity& velocity, Stepper& stepper);
    [[nodiscard]] std::string nameOf(const Cells& cells) const;
    [[nodiscard]] std::string nameOfGun(const Moment& gun, std::int64_t period);

private:
    struct Trial {
        std::int64_t limit = 0;
        std::optional<Flock> flock; ///< At the origin.
    };

    Rule m_rule;
    std::vector<Turn> m_symmetries;
    const Catalogue& m_catalogue;
    Effort& m_effort;
    Stepper m_plane;
    Stepper m_grid;
    std::map<std::pair<std::int64_t, Cells>, Trial> m_trials; ///< By parity and shape.
};

} // namespace vivarium
