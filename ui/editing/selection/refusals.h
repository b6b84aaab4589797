#pragma once

namespace vivarium {

class Notices;

// Why an edit was not made, in the same words for every tool and command.

/// The cell is past the reach of 64-bit coordinates.
void refuseFarCell(Notices& notices);
void refuseLongLine(Notices& notices);

} // namespace vivarium
