#pragma once

#include "core/analysis/identify.h"

namespace vivarium {

struct FoundObject {
    Pattern cells;     ///< Where they are in the world. Empty if there is no object.
    Identity identity; ///< Of kind Unknown for cells that are still changing, though they may have a name.
};

/// The whole object that has a live cell at `position`: all of a pulsar or a gun, but one blinker of a traffic light.
/// Where nothing repeats, it is the cells that are close enough to interact. It sees at most 2,048 cells each way and
/// 100,000 live cells, so a huge pattern costs no more than a dense soup: about a tenth of a second.
[[nodiscard]] FoundObject objectAt(const World& world, Point position, const Catalogue& catalogue = {});

} // namespace vivarium
