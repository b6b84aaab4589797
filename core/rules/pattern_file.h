#pragma once

#include "core/pattern/metadata.h"
#include "core/rules/world.h"

namespace vivarium {

/// What a file holds.
struct PatternFile {
    World world;
    Metadata metadata;

    friend bool operator==(const PatternFile&, const PatternFile&) = default;
};

} // namespace vivarium
