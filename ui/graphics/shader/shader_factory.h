#pragma once

#include "core/engines/engines.h"

namespace vivarium {

/// Call it on the thread of a QGuiApplication, after `prepareGl`. The result works on any thread, and is empty
/// without OpenGL 3.3.
[[nodiscard]] ShaderFactory makeShaderFactory();

} // namespace vivarium
