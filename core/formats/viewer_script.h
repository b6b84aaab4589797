#pragma once

#include "core/rules/pattern_file.h"

// LifeViewer's commands, which stand between [[ and ]] in a file's comments.

namespace vivarium {

/// Takes the marks and bookmarks out of the comments. Every other command stays as it is.
void liftAnnotations(PatternFile& file);
/// The comments with those commands put back, for a file whose cells have been moved by `shift`.
[[nodiscard]] std::vector<std::string> commentsToWrite(const PatternFile& file, const BigPoint& shift = {});

/// How the script would begin to show the pattern.
struct ViewerStart {
    std::optional<BigInt> x; ///< Of the cell in the middle.
    std::optional<BigInt> y;
    std::optional<double> pixelsPerCell;
    std::optional<double> stepsPerSecond;
    std::optional<int> stepSize;
};

[[nodiscard]] ViewerStart viewerStart(const World& world, const Metadata& metadata);

} // namespace vivarium
