#pragma once

#include "core/pattern/annotations.h"

#include <string>
#include <vector>

namespace vivarium {

/// Plain UTF-8 text, with no line breaks inside a string.
struct Metadata {
    std::string name;
    std::string author;
    std::vector<std::string> comments;
    Annotations annotations;

    friend bool operator==(const Metadata&, const Metadata&) = default;
};

} // namespace vivarium
