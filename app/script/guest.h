#pragma once

// libvivarium-script is the scripting layer as a library. vivarium-lua links it, and the user's Python loads it.

extern "C" {

/// Each returns when its script has ended.
[[gnu::visibility("default")]] void vivariumServeLua();
[[gnu::visibility("default")]] void vivariumServePython(void* starter);
}
