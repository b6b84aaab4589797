#pragma once

// Finds the rows of a picture, a grid or a list in a text, before anything is known of what they mean.

#include "core/base/geometry.h"

#include <optional>
#include <string_view>

namespace vivarium {

/// The stretch of a text from its first row to its last.
struct Sheet {
    std::string_view text;
    bool isBracketed = false; ///< Each row is in brackets, and not on a line of its own.

    /// Removes the next row, and returns it without its brackets or line end. A line may be blank or a comment.
    std::string_view takeRow();
};

enum class LineKind { Blank, Comment, Row, Prose };

[[nodiscard]] LineKind kindOfLine(std::string_view line);
[[nodiscard]] std::optional<Sheet> findSheet(std::string_view text);

/// Whether this stands between or around the fields of a spreadsheet's row.
[[nodiscard]] constexpr bool isPadding(char c)
{
    return c == ',' || c == ';' || c == '"' || c == '\'' || c == ' ' || (c >= '\t' && c <= '\r');
}

/// Removes one character, or the word "true" or "false", from a text that is not empty.
std::string_view takeSymbol(std::string_view& text);
/// Two whole numbers, x first unless they have names that say otherwise.
[[nodiscard]] std::optional<Point> toPair(std::string_view row);
/// For a heading such as `x,y` or `row col`, whether y comes first.
[[nodiscard]] std::optional<bool> headingPutsYFirst(std::string_view line);

} // namespace vivarium
