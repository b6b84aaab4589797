#pragma once

#include "core/continuous/field.h"
#include "tests/support/random_worlds.h"

#include <array>

namespace vivarium::test {

inline FieldRule randomFieldRule(Random& random)
{
    if (random.chance(20))
        return SmoothLifeRule{random.chance(50), random.between(30, 90) / 10.0};
    LeniaRule rule{random.between(40, 90) / 10.0,
                   1.0 * random.between(2, 9),
                   static_cast<LeniaRule::Growth>(random.between(1, 2)),
                   random.between(1, 3),
                   {}};
    for (int count = random.between(1, 3); count > 0; --count) {
        LeniaRule::Kernel& kernel = rule.kernels.emplace_back();
        kernel = {{1},
                  static_cast<LeniaRule::Core>(random.between(1, 4)),
                  random.between(0, 30) / 100.0,
                  random.between(2, 9) / 100.0,
                  random.between(7, 12) / 10.0,
                  random.between(0, 4) / 2.0,
                  random.between(0, rule.channels - 1),
                  random.between(0, rule.channels - 1)};
        kernel.shells.resize(random.between(1, 3), random.between(0, 6) / 6.0);
    }
    return rule;
}

/// A few patches, which may cross the seams and leave blocks empty.
inline FieldWorld randomFieldWorld(Random& random)
{
    const FieldRule rule = randomFieldRule(random);
    const bool isWide = random.chance(50);
    Field field =
        Field::blank(random.between(23, isWide ? 420 : 60),
                     isWide ? random.oneOf(std::array{23, 64, 71}) : random.between(100, 400), channelsOf(rule))
            .value();
    for (int patches = random.between(1, 4); patches > 0; --patches) {
        const int left = random.between(0, field.width);
        const int top = random.between(0, field.height);
        const int channel = random.between(0, field.channels - 1);
        for (int cell = 0; cell < 400; ++cell)
            field
                .cells[field.indexOf((left + (cell % 20)) % field.width, (top + (cell / 20)) % field.height, channel)] =
                static_cast<float>(random.between(0, 70)) / 100;
    }
    return {field, rule};
}

} // namespace vivarium::test
