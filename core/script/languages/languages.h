#pragma once

#include "core/script/guest/runtime.h"

namespace vivarium::script {

/// The main loop of a guest for Lua.
void serveLua(Runtime& runtime);

/// The same inside a Python, whose functions it finds at run time. `starter` is the namespace of
/// resources/scripts/python_guest.py, as a dictionary.
void servePython(Runtime& runtime, void* starter);

} // namespace vivarium::script
