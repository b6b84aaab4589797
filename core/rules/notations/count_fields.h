#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

namespace vivarium {

/// The parts of a rule such as `B36/S23` or `345/2/4`.
struct CountFields {
    std::string_view birth;
    std::string_view survival;
    int states = 2;

    /// A field ends at a slash or at the next field's letter. Those with no letter are survival, birth and states, in
    /// that order, as far as these are still missing.
    [[nodiscard]] static Result<CountFields> split(std::string_view text);
    [[nodiscard]] std::string joined() const;
};

/// Whether the text is meant as such fields, whatever follows them.
[[nodiscard]] bool looksLikeCounts(std::string_view text);

[[nodiscard]] Message notACount(std::string_view letter);
[[nodiscard]] Message countTooHigh(int count, int most);

} // namespace vivarium
