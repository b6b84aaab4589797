#pragma once

#include "ui/shell/context.h"

namespace vivarium {

/// Runs a random soup on a torus that fills the canvas, so the window must be showing.
/// The first document that the user opens takes its place, unless they have edited it.
void startSoup(Context& context);

} // namespace vivarium
