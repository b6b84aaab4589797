#pragma once

// Each of these undoes one thing that happens to text on its way through mail, the web or a word processor.

#include <string>
#include <string_view>

namespace vivarium {

[[nodiscard]] bool hasHtml(std::string_view line);
/// Tags go, or become line feeds, and entities become their characters.
[[nodiscard]] std::string withoutHtml(std::string_view line);
/// BBCode tags and Markdown's backticks, fences and backslashes go. A code block's edge becomes a line feed.
[[nodiscard]] std::string withoutForumMarkup(std::string_view line);
/// The marks at either end of a line go, as does the `\n` that ends a line of a string in source code.
[[nodiscard]] std::string_view withoutQuotationMarks(std::string_view line);
/// Odd spaces, line separators, dashes and ellipses become ASCII, and invisible characters go.
[[nodiscard]] std::string withPlainCharacters(std::string_view line);
/// Decodes `%24` in an address or `=3D` in mail, depending on `mark`. Only ASCII is restored.
[[nodiscard]] std::string withoutHexEscapes(std::string_view text, char mark);
/// Decodes the `\n` of a string in JSON or source code.
[[nodiscard]] std::string withoutStringEscapes(std::string_view line);

} // namespace vivarium
