#pragma once

#include "core/base/job.h"
#include "core/pattern/ages.h"
#include "core/rules/world.h"
#include "ui/graphics/export/shot.h"

namespace vivarium {

/// All that an export is made from. Free to copy, and safe to hand to another thread.
struct Take {
    World world;
    std::optional<Ages> ages;
    Shot shot;
    bool isLoop = false;

    [[nodiscard]] const Ages* agesOrNull() const { return ages ? &*ages : nullptr; }
    /// The shot, with its loop found if it is to have one. That can take seconds.
    [[nodiscard]] Result<Shot> plan(const Job& job) const;
};

} // namespace vivarium
