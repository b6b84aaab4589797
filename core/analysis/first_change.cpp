#include "core/analysis/first_change.h"

#include "core/analysis/stepper.h"
#include "core/pattern/combine.h"

#include <bit>

namespace vivarium {

Result<std::int64_t> generationsUntilChange(const World& world, const Pattern& mask, const Job& job)
{
    const Pattern watched = combined(world.pattern, mask, Blend::KeepInside);
    Effort effort(INT64_MAX / 2, job);
    Stepper stepper(world.rule, effort);
    Moment checkpoint = momentOf(world);
    stepper.load(checkpoint);
    for (std::int64_t done = 1; done <= longestWatch; ++done) {
        if (!stepper.advance(1))
            return effort.error() ? std::unexpected(*effort.error()) : cancelled();
        const Pattern now = stepper.pattern();
        if (combined(now, mask, Blend::KeepInside) != watched)
            return done;
        if (const std::optional<Velocity> repeat = stepper.repeatOf(checkpoint); repeat && repeat->isZero())
            return fail(ErrorCode::BadInput, translatable("Analysis", "The selected cells never change."));
        if (std::has_single_bit(static_cast<std::uint64_t>(done)))
            checkpoint = {now, stepper.generation()};
    }
    return fail(ErrorCode::OverLimit,
                translatable("Analysis", "The selected cells do not change within %1 generations.").arg(longestWatch));
}

} // namespace vivarium
