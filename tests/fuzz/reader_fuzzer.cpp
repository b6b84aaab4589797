// Any input is read or refused, and what is read comes back the same from each format that claims to hold it.

#include "core/formats/formats.h"

#include <cstdio>
#include <cstdlib>

extern const char* const opening; // CMakeLists.txt defines one for each reader.

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace vivarium;

    std::string input(data, size);
    if (!input.contains(opening))
        input.insert(0, opening);
    const Result<LoadedFile> loaded = readPattern(input);
    if (!loaded || loaded->file.world.pattern.leafCount() > 1000)
        return 0;
    const BigRect bounds = loaded->file.world.pattern.bounds().value_or(BigRect{});
    for (const Format& format : allFormats()) {
        const bool isSlow = format.id == "cells" && bounds.width + bounds.height > 2000;
        if (!format.isWritable() || isSlow || !lossesIn(format, loaded->file).empty())
            continue;
        const Result<std::string> text = writePattern(loaded->file, format);
        if (!text)
            continue;
        if (const Result<LoadedFile> again = readPattern(*text); !again || again->file != loaded->file) {
            std::fprintf(stderr, "This does not read back the same:\n%s\n", text->c_str());
            std::abort();
        }
    }
    return 0;
}
