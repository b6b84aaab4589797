#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <string_view>

namespace vivarium {

/// One way to write rules. It is given trimmed text with no grid.
struct Notation {
    /// Whether the text is meant to be in this notation, mistakes and all.
    bool (*recognises)(std::string_view text) = nullptr;
    /// The rule under its canonical name, or what the mistake is.
    Result<Rule> (*parse)(std::string_view text) = nullptr;
};

} // namespace vivarium
