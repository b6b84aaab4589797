// Runs are first spelt into one long line, which is broken up afterwards. Where only states 0 and 1 occur, a table
// gives the text of all the runs that start and end within eight cells, so no branch depends on the cells.

#include "core/formats/rle/run_writer.h"

#include "core/formats/rows.h"
#include "core/formats/text/scan.h"

#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <utility>

namespace vivarium {
namespace {

constexpr std::size_t lineWidth = 70;
constexpr std::size_t longestCount = 20;

char* spellRun(char* out, std::int64_t length, char letter)
{
    if (length > 1)
        out = std::to_chars(out, out + longestCount, length).ptr;
    *out = letter;
    return out + (length > 0 ? 1 : 0);
}

/// Text that is copied whole, whatever its size.
struct Snippet {
    std::array<char, 8> text{};
    std::uint8_t size = 0;

    char* copyTo(char* out) const
    {
        std::memcpy(out, text.data(), text.size());
        return out + size;
    }
};

/// Eight cells, given the cell before them.
struct alignas(16) Octet {
    Snippet inner;             ///< The runs that start and end here.
    std::uint8_t leading = 0;  ///< How many cells go on with the run before.
    std::uint8_t trailing = 0; ///< How many cells the run has that is still open after them, if it starts here.
    std::int8_t endsRun = 0;   ///< All bits set, unless the run before goes on throughout.
};

struct RunTables {
    static constexpr std::int64_t shortRun = 256;

    explicit RunTables(std::string_view letters)
    {
        for (unsigned index = 0; index < runs.size(); ++index) {
            std::array<char, longestCount + 1> text{};
            runs[index].size =
                static_cast<std::uint8_t>(spellRun(text.data(), index / 2, letters[index % 2]) - text.data());
            std::copy_n(text.begin(), runs[index].text.size(), runs[index].text.begin());
        }
        for (unsigned index = 0; index < octets.size(); ++index) {
            Octet& octet = octets[index];
            unsigned edges = (index ^ (index >> 1)) & 0xFF;
            int start = std::countr_zero(edges | 0x100);
            octet.leading = static_cast<std::uint8_t>(start);
            octet.endsRun = edges != 0 ? -1 : 0;
            while ((edges &= edges - 1) != 0) {
                const int end = std::countr_zero(edges);
                const Snippet& run = runs[(2 * (end - start)) + ((index >> end) & 1)];
                std::copy_n(run.text.begin(), run.size, octet.inner.text.begin() + octet.inner.size);
                octet.inner.size += run.size;
                start = end;
            }
            octet.trailing = static_cast<std::uint8_t>(8 - start);
        }
    }

    std::array<Snippet, 2 * shortRun> runs; ///< By twice the length plus the state.
    std::array<Octet, 512> octets;          ///< By the nine cells, the one before as bit 0.
};

class RunWriter {
public:
    RunWriter(Point corner, bool isMultiState, Output& output)
        : m_letters(isMultiState ? ".A" : "bo")
        , m_tables(m_letters)
        , m_output(output)
        , m_left(corner.x)
        , m_y(corner.y)
    {
    }

    void addRow(std::int64_t y, std::span<const RowPiece> pieces)
    {
        m_end = spellRun(m_end, y - m_y, '$');
        m_y = y;
        m_state = 0;
        // The first piece may start left of the corner, which makes the first run negative for a while.
        m_length = 0;
        std::int64_t x = m_left;
        for (const RowPiece& piece : pieces) {
            if (piece.x != x && m_state != 0)
                endRun(0);
            m_length += piece.x - x;
            if (piece.tile->size() == 1 && m_state <= 1 && m_length >= 0 && m_length < RunTables::shortRun - tileSide)
                addByTable(piece.columns);
            else
                addByEdges(piece, static_cast<int>(y & (tileSide - 1)));
            x = piece.x + tileSide;
            if (m_end > m_text.data() + flushLength)
                breakIntoLines();
        }
        if (m_state != 0)
            endRun(0);
    }

    void finish()
    {
        *m_end++ = '!';
        breakIntoLines();
        m_output << std::string_view(m_text.data(), m_end) << '\n';
    }

private:
    static constexpr std::size_t flushLength = 16384;
    static constexpr std::size_t bufferLength = flushLength + 1024;

    void endRun(State next)
    {
        if (m_state <= 1) {
            m_end = spellRun(m_end, m_length, m_letters[m_state]);
        } else {
            if (m_state > 24)
                m_end = spellRun(m_end, std::exchange(m_length, 1), static_cast<char>('o' + ((m_state - 1) / 24)));
            m_end = spellRun(m_end, m_length, static_cast<char>('A' + ((m_state - 1) % 24)));
        }
        m_state = next;
        m_length = 0;
    }

    void addByTable(std::uint64_t columns)
    {
        char* out = m_end;
        std::int64_t length = m_length;
        std::uint64_t nine = (columns << 1) | m_state;
        m_state = static_cast<State>(columns >> (tileSide - 1));
        columns >>= 7;
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) {
            const Octet& octet = m_tables.octets[nine & 0x1FF];
            const std::int64_t endsRun = octet.endsRun; // NOLINT(bugprone-signed-char-misuse): the sign is a mask.
            length += octet.leading;
            out = m_tables.runs[(2 * (length & endsRun)) + (nine & 1)].copyTo(out);
            out = octet.inner.copyTo(out);
            length = (length & ~endsRun) + octet.trailing;
            nine = columns >> (8 * i);
        }
        m_end = out;
        m_length = length;
    }

    void addByEdges(const RowPiece& piece, int row)
    {
        std::uint64_t edges = 0;
        for (const Plane& plane : *piece.tile)
            edges |= plane[row] ^ (plane[row] << 1);
        int start = 0;
        for (edges |= 1; edges != 0; edges &= edges - 1) {
            const int x = std::countr_zero(edges);
            m_length += x - std::exchange(start, x);
            if (const State state = stateAt(*piece.tile, x, row); state != m_state)
                endRun(state);
        }
        m_length += tileSide - start;
    }

    /// Passes on the full lines, and keeps the rest.
    void breakIntoLines()
    {
        const auto continuesItem = [](char c) { return isDecimalDigit(c) || c >= 'p'; };
        const char* line = m_text.data();
        char* out = m_lines.data();
        while (line + lineWidth < m_end) {
            std::size_t length = lineWidth;
            length -= isDecimalDigit(line[length - 1]) ? 1 : 0;
            while (continuesItem(line[length - 1]))
                --length;
            std::memcpy(out, line, lineWidth);
            out[length] = '\n';
            out += length + 1;
            line += length;
        }
        m_output << std::string_view(m_lines.data(), out);
        const std::size_t rest = m_end - line;
        std::memmove(m_text.data(), line, rest);
        m_end = m_text.data() + rest;
    }

    std::string_view m_letters;
    RunTables m_tables;
    Output& m_output;
    std::int64_t m_left;
    std::int64_t m_y;
    State m_state = 0; ///< Of the run that is open.
    std::int64_t m_length = 0;
    std::vector<char> m_text = std::vector<char>(bufferLength);
    std::vector<char> m_lines = std::vector<char>(2 * bufferLength);
    char* m_end = m_text.data();
};

} // namespace

Result<void> writeRuns(const Pattern& pattern, Point corner, bool isMultiState, Output& output)
{
    RunWriter writer(corner, isMultiState, output);
    const auto addRow = [&](std::int64_t y, std::span<const RowPiece> pieces) { writer.addRow(y, pieces); };
    if (auto written = forEachRow(pattern, output, addRow); !written)
        return written;
    writer.finish();
    return {};
}

} // namespace vivarium
