#include "core/rules/world.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"

#include <numeric>

namespace vivarium {

Pattern fittedTo(const Pattern& pattern, const Rule& rule)
{
    Pattern fitted = pattern;
    if (!rule.topology().isUnbounded())
        fitted = cropped(fitted, rule.topology().area());
    if (fitted.highestState() >= rule.stateCount()) {
        StateMap kept{};
        std::iota(kept.begin(), kept.begin() + rule.stateCount(), State{0});
        fitted = withStatesMapped(fitted, kept);
    }
    return fitted;
}

} // namespace vivarium
