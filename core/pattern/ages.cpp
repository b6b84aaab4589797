#include "core/pattern/ages.h"

#include "core/pattern/combine.h"
#include "core/pattern/transform.h"

#include <utility>

namespace vivarium {

Ages::Ages(Pattern freshness)
    : m_freshness(std::move(freshness))
{
}

Ages Ages::newborn(const Pattern& pattern)
{
    return Ages(recoloured(pattern, maxAge - 1));
}

Ages Ages::afterEdit(const Pattern& before, const Pattern& after) const
{
    const Pattern changed = combined(before, after, Blend::Difference);
    const Ages drawn = newborn(combined(changed, after, Blend::KeepInside));
    return Ages(combined(combined(m_freshness, changed, Blend::KeepOutside), drawn.freshness(), Blend::Over));
}

} // namespace vivarium
