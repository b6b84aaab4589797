#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace vivarium {

/// A line of a .rule file, without its comment or the blanks around it.
struct RuleLine {
    std::string_view file;
    std::size_t number = 0;
    std::string_view text;

    /// What stands between blanks and the characters in `separators`.
    [[nodiscard]] std::vector<std::string_view> words(std::string_view separators = {}) const;
    /// An error whose %1 and %2 are the file and the line; the arguments that `message` has follow them.
    /// `Error::line` stays 0, since readers of patterns use it for their own file.
    [[nodiscard]] std::unexpected<Error> mistake(Message message, ErrorCode code = ErrorCode::BadInput) const;
};

/// What follows a line such as `@TABLE`. Blank lines are left out.
struct RuleSection {
    RuleLine heading;
    std::vector<RuleLine> lines;
};

/// The sections refer to `file` and `text`.
[[nodiscard]] std::vector<RuleSection> ruleSections(std::string_view file, std::string_view text);

/// Nothing unless `word` is a number from 0 to `limit` - 1.
[[nodiscard]] std::optional<int> numberBelow(std::string_view word, std::size_t limit);

} // namespace vivarium
