#pragma once

// Small tools for reading pattern files. The views that they return lie inside the views that they are given, even when
// empty.

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

/// Removes a line with its line feed, and returns it without.
std::string_view takeLine(std::string_view& text);
/// Removes blanks, and then removes and returns what comes before the next one.
std::string_view takeWord(std::string_view& text);
/// Removes blanks and `prefix`, in either letter case, if that is how the text starts.
bool takePrefix(std::string_view& text, std::string_view prefix);
/// Removes blanks and a signed number within `coordinateLimit`, if that is how the text starts.
[[nodiscard]] std::optional<std::int64_t> takeInteger(std::string_view& text);
/// Two such numbers, with nothing else but a separator.
[[nodiscard]] std::optional<Point> toCoordinates(std::string_view line);
/// A signed number of up to 1000 digits, with nothing else around it.
[[nodiscard]] std::optional<BigInt> toBigInteger(std::string_view text);

/// What follows `tag` and one blank, if the line has that tag as its first word.
[[nodiscard]] std::optional<std::string_view> afterTag(std::string_view line, std::string_view tag);
[[nodiscard]] std::optional<std::string_view> afterAnyTag(std::string_view line,
                                                          std::initializer_list<std::string_view> tags);
/// Whether a line opens with these words, whatever their case and spacing.
[[nodiscard]] bool opensWith(std::string_view line, std::initializer_list<std::string_view> words);
[[nodiscard]] bool consistsOf(std::string_view text, std::string_view alphabet);
/// The whole line around that position.
[[nodiscard]] std::string_view lineAround(std::string_view text, std::size_t position);

/// Whether `rest`, from a line that a reader cannot use to the end of the text, is only what somebody wrote below
/// the pattern. It is not if that line starts like data and is no sentence, or if a later line is data. Data is made
/// of `alphabet`.
[[nodiscard]] bool isAfterword(std::string_view rest, std::string_view alphabet);

/// The lines of a text, each trimmed, for a range-based `for`.
class Lines {
public:
    explicit Lines(std::string_view text)
        : m_rest(text)
    {
        ++*this;
    }

    [[nodiscard]] Lines begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    std::string_view operator*() const { return m_line; }
    bool operator==(std::default_sentinel_t) const { return m_isDone; }

    void operator++()
    {
        m_isDone = m_rest.empty();
        m_line = trimmed(takeLine(m_rest));
    }

private:
    std::string_view m_rest;
    std::string_view m_line;
    bool m_isDone = false;
};

} // namespace vivarium
