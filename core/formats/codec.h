#pragma once

#include "core/formats/output.h"
#include "core/formats/reading.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// What a format can hold besides two-state cells.
struct Abilities {
    bool metadata = false;
    bool rule = false; ///< With its grid, and its states.
    bool generation = false;
    /// Whether a pattern with this top left corner comes back in the same place. Null if every pattern does.
    bool (*keepsPosition)(const BigPoint& corner) = nullptr;
};

/// What a format's lines of cells look like.
struct LineShape {
    std::string_view pictureAlphabet;
    int numbersPerLine = 0;
};

/// How one format is recognised, read and written. All text has been decoded and tidied.
struct Codec {
    /// Whether this trimmed line marks the format for certain. The first such line in a text decides. May be null.
    bool (*isSignature)(std::string_view line) = nullptr;
    /// Whether a text with no signature is in this format. May be null.
    bool (*resembles)(std::string_view text) = nullptr;
    /// `signature` is the line that decided, or empty.
    Result<Pattern> (*read)(Reading& reading, std::string_view signature) = nullptr;
    /// Null if the format is only read.
    Result<void> (*write)(const PatternFile& file, Output& output) = nullptr;
    Abilities abilities;
    /// For a format with a signature line, to tell when the rest of the file has been joined to that.
    std::optional<LineShape> lineShape;
};

} // namespace vivarium
