#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium {

/// A sentence for the user, kept as English source text plus arguments so that the interface can translate it.
struct Message {
    const char* context = "";
    const char* text = "";
    std::vector<std::string> arguments; ///< UTF-8, for %1 to %9.

    [[nodiscard]] Message arg(std::string_view value) const;
    [[nodiscard]] Message arg(long long value) const;

    /// `wording` with the arguments filled in. One pass, so an argument that holds "%2" stays as it is.
    [[nodiscard]] std::string fill(std::string_view wording) const;
    [[nodiscard]] std::string english() const { return fill(text); }
};

/// Core's `tr()`. Both arguments must be literals, since lupdate collects them.
[[nodiscard]] inline Message translatable(const char* context, const char* text)
{
    return {context, text, {}};
}

enum class ErrorCode { BadInput, OverLimit, Unsupported, FileSystem, OutOfMemory, DeviceLost, Cancelled };

struct Error {
    ErrorCode code = ErrorCode::BadInput;
    Message message;
    std::size_t line = 0; ///< Counted from 1; 0 where no line is to blame.
};

template <typename T>
using Result = std::expected<T, Error>;

[[nodiscard]] std::unexpected<Error> fail(ErrorCode code, Message message, std::size_t line = 0);
[[nodiscard]] std::unexpected<Error> cancelled();

} // namespace vivarium
