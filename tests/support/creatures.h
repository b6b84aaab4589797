#pragma once

#include "core/formats/creatures/creature_file.h"

#include <algorithm>

namespace vivarium::test {

inline Creature builtInCreature(const char* name)
{
    const QList<Creature> all = builtInCreatures();
    return *std::ranges::find(all, QString::fromUtf8(name), &Creature::name);
}

inline SharedFieldWorld creatureWorld(const char* name)
{
    return std::make_shared<FieldWorld>(builtInCreature(name).open().value());
}

} // namespace vivarium::test
