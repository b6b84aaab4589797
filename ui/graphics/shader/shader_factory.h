#pragma once

#include "core/continuous/field_runner.h"
#include "core/engines/engines.h"

namespace vivarium {

/// Call it on the thread of a QGuiApplication, after `prepareGl`. The result works on any thread, and is empty
/// without OpenGL 3.3.
[[nodiscard]] ShaderFactory makeShaderFactory();
/// The same for Lenia and SmoothLife.
[[nodiscard]] FieldShaderFactory makeFieldShaderFactory();

} // namespace vivarium
