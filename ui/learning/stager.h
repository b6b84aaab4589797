#pragma once

#include "core/rules/pattern_file.h"
#include "ui/shell/context.h"

#include <optional>

namespace vivarium {

class Follower;
class SpeedControl;

/// How a pattern is first shown.
struct Staging {
    std::optional<BigRect> area; ///< Nothing to fit the pattern.
    std::optional<double> generationsPerSecond;
    bool follows = false;

    /// For a built-in pattern, by its kind: ships are followed, and what grows has room.
    [[nodiscard]] static Staging of(const PatternFile& file);
};

class Stager {
public:
    Stager(Context& context, SpeedControl& speed, Follower& follower)
        : m_context(context)
        , m_speed(speed)
        , m_follower(follower)
    {
    }

    /// For the current document, which shows `world`.
    void stage(const World& world, const Staging& staging);

private:
    Context& m_context;
    SpeedControl& m_speed;
    Follower& m_follower;
};

} // namespace vivarium
