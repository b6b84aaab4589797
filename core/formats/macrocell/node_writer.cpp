#include "core/formats/macrocell/node_writer.h"

#include "core/formats/format_limits.h"
#include "core/formats/macrocell/macrocell_tree.h"
#include "core/pattern/transform.h"

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace vivarium {
namespace {

/// Numbers distinct squares from 1, in the order in which they come. An open hash table of those numbers.
class SquareNumbers {
public:
    /// A level and four parts. An 8x8 picture has level 0, and its cells in two parts.
    using Square = std::array<std::uint32_t, 5>;

    [[nodiscard]] std::size_t count() const { return m_squares.size(); }

    [[nodiscard]] const std::vector<Square>& squares() const { return m_squares; }

    /// The number, and whether it is new.
    std::pair<std::uint32_t, bool> numberOf(const Square& square)
    {
        if (2 * count() >= m_slots.size()) {
            m_slots.assign(std::max<std::size_t>(1024, 2 * m_slots.size()), 0);
            for (std::uint32_t number = 1; number <= count(); ++number)
                slotFor(m_squares[number - 1]) = number;
        }
        std::uint32_t& slot = slotFor(square);
        if (slot != 0)
            return {slot, false};
        m_squares.push_back(square);
        slot = static_cast<std::uint32_t>(count());
        return {slot, true};
    }

private:
    std::uint32_t& slotFor(const Square& square)
    {
        std::uint64_t hash = 0;
        for (const std::uint32_t part : square)
            hash = (hash + part) * 0x9E3779B97F4A7C15U;
        for (std::size_t i = (hash >> 32) ^ hash;; ++i) {
            std::uint32_t& slot = m_slots[i & (m_slots.size() - 1)];
            if (slot == 0 || m_squares[slot - 1] == square)
                return slot;
        }
    }

    std::vector<Square> m_squares;
    std::vector<std::uint32_t> m_slots;
};

class NodeWriter {
public:
    NodeWriter(bool isMultiState, Output& output)
        : m_isMultiState(isMultiState)
        , m_output(output)
    {
    }

    [[nodiscard]] const Result<void>& status() const { return m_status; }

    /// What a reader makes of the lines. Its limit is on the memory that this takes, which their number does not tell.
    [[nodiscard]] Result<Pattern> readBack(const Job& job) const
    {
        MacrocellTree tree;
        for (const auto& [level, a, b, c, d] : m_numbers.squares()) {
            if (level == 0)
                tree.addBlock(a | (std::uint64_t{b} << 32));
            else
                tree.addNode(static_cast<int>(level), {a, b, c, d});
        }
        return std::move(tree).toPattern(job);
    }

    [[nodiscard]] std::size_t nodesMet() const { return m_written.size(); }

    /// Writes what is new in `node`, and returns its number. The node makes up `share` of the whole job.
    std::uint32_t write(const NodePtr& node, double share)
    {
        if (const auto known = m_written.find(node.get()); !node || !m_status || known != m_written.end()) {
            m_done += share;
            return known != m_written.end() ? known->second : 0;
        }
        if (node->isLeaf()) {
            m_done += share;
            m_status = m_numbers.count() + 2048 > maxMacrocellNodes ? tooLargeToWrite() : m_output.proceed(m_done);
            return m_written[node.get()] = writeSquare(node->tile(), occupied(node->tile()), 0, 0, tileLevel);
        }
        SquareNumbers::Square square{static_cast<std::uint32_t>(node->level())};
        for (int i = 0; i < 4; ++i)
            square[i + 1] = write(node->children()[i], share / 4);
        return m_written[node.get()] = writeLine(square);
    }

private:
    std::uint32_t writeSquare(const Tile& tile, const Plane& cells, int x, int y, int level)
    {
        const int side = 1 << level;
        if (level == 0)
            return stateAt(tile, x, y);
        if (level == 3 && !m_isMultiState) {
            std::uint64_t block = 0;
            for (int row = 0; row < side; ++row)
                block |= ((cells[y + row] >> x) & 0xFF) << (8 * row);
            return writePicture(block);
        }
        const auto hasCell = [&](std::uint64_t row) { return (row & columnMask(x, x + side)) != 0; };
        if (std::ranges::none_of(std::span(cells).subspan(y, side), hasCell))
            return 0;
        SquareNumbers::Square square{static_cast<std::uint32_t>(level)};
        for (int i = 0; i < 4; ++i)
            square[i + 1] = writeSquare(tile, cells, x + ((i % 2) * side / 2), y + ((i / 2) * side / 2), level - 1);
        return writeLine(square);
    }

    std::uint32_t writePicture(std::uint64_t block)
    {
        if (block == 0)
            return 0;
        const auto [number, isNew] =
            m_numbers.numberOf({0, static_cast<std::uint32_t>(block), static_cast<std::uint32_t>(block >> 32)});
        if (isNew) {
            char* out = m_line.data();
            for (; block != 0; block >>= 8) {
                for (std::uint64_t row = block & 0xFF; row != 0; row >>= 1)
                    *out++ = ".*"[row & 1];
                *out++ = '$';
            }
            m_output << std::string_view(m_line.data(), out) << '\n';
        }
        return number;
    }

    std::uint32_t writeLine(const SquareNumbers::Square& square)
    {
        const auto [number, isNew] = m_numbers.numberOf(square);
        if (isNew) {
            char* out = m_line.data();
            for (const std::uint32_t part : square) {
                out = std::to_chars(out, out + 10, part).ptr;
                *out++ = ' ';
            }
            m_output << std::string_view(m_line.data(), out - 1) << '\n';
        }
        return number;
    }

    bool m_isMultiState;
    Output& m_output;
    SquareNumbers m_numbers;
    std::unordered_map<const Node*, std::uint32_t> m_written;
    std::array<char, 80> m_line{};
    double m_done = 0;
    Result<void> m_status;
};

} // namespace

Result<void> writeMacrocellNodes(const Pattern& pattern, bool isMultiState, Output& output)
{
    const Pattern raised = translated(pattern, Point{0, -1});
    if (raised.level() >= Pattern::maxLevel)
        return tooLargeToWrite();
    NodeWriter writer(isMultiState, output);
    writer.write(raised.root(), 1);
    const int planes = raised.isEmpty() ? 0 : raised.root()->planeCount();
    if (writer.status() && writer.nodesMet() * planes > maxPlanes / 4 && !writer.readBack({}))
        return tooLargeToWrite();
    return writer.status();
}

} // namespace vivarium
