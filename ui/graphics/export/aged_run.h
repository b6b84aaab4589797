#pragma once

#include "core/base/job.h"
#include "core/engines/engine.h"

#include <memory>

namespace vivarium {

/// Steps a world any distance, with exact ages if they are wanted. A long leap is left to the fastest engine, and
/// only its last `maxAge` generations are counted. A pattern too large for the tile engine goes without ages.
class AgedRun {
public:
    /// `ages` may be null.
    [[nodiscard]] static Result<AgedRun> start(const World& world, const Ages* ages, bool wantsAges);

    [[nodiscard]] Result<void> advance(const BigInt& generations, const Job& job);
    [[nodiscard]] Engine& engine() { return *m_engine; }

private:
    [[nodiscard]] Result<void> load(const World& world, const Ages* ages);

    Rule m_rule;
    bool m_wantsAges = false;
    bool m_hasAges = false;
    std::unique_ptr<Engine> m_engine;
};

} // namespace vivarium
