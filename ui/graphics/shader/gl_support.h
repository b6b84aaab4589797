#pragma once

#include <QSurfaceFormat>

namespace vivarium {

/// Call before the application object exists: it puts every context in one share group.
void prepareGl();

/// OpenGL 3.3 core.
[[nodiscard]] QSurfaceFormat glFormat();

/// Whether OpenGL 3.3 can be used, as found by trying once. Setting VIVARIUM_NO_GL turns it off.
/// Call it on the application's thread.
[[nodiscard]] bool isGlAvailable();

/// Whether the device has been reset under the current context, which loses all that it held.
[[nodiscard]] bool hasLostDevice();

} // namespace vivarium
