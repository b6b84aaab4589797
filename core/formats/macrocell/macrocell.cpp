#include "core/formats/codec.h"
#include "core/formats/format_limits.h"
#include "core/formats/macrocell/macrocell_tree.h"
#include "core/formats/macrocell/node_writer.h"
#include "core/formats/text/scan.h"

namespace vivarium {
namespace {

bool isMacrocellSignature(std::string_view line)
{
    return opensWith(line, {"[M2]"});
}

class MacrocellReader {
public:
    explicit MacrocellReader(Reading& reading)
        : m_reading(reading)
    {
    }

    Result<Pattern> read(std::string_view signature)
    {
        for (const std::string_view line : Lines(m_reading.after(signature))) {
            if (line.empty())
                continue;
            const bool isPicture = line[0] == '.' || line[0] == '*' || line[0] == '$';
            const bool isNode =
                (isPicture || isDecimalDigit(line[0])) && consistsOf(line.substr(line.size() - 1), "0123456789*$");
            if (!isNode && line[0] != '#' && isAfterword(m_reading.from(line), "0123456789.*$ \t")) {
                m_reading.omitProse();
                break;
            }
            if (auto done = line[0] == '#' ? readHashLine(line) : (isPicture ? readBlock(line) : readNode(line)); !done)
                return std::unexpected(done.error());
            if (auto going = m_reading.proceed(line); !going)
                return std::unexpected(going.error());
            if (m_tree.nextId() > maxMacrocellNodes) {
                return m_reading.refuse(
                    translatable("Formats", "The file has more than the limit of %1 nodes.").arg(maxMacrocellNodes),
                    line, ErrorCode::OverLimit);
            }
        }
        if (m_highestState > m_reading.highestState())
            return m_reading.refuseState(m_highestState, m_highestStateLine);
        // Every node but the root is part of a later one.
        const bool hasOtherRoots = std::ranges::count(m_isUsed, false) > 1;
        if (m_hasFrames) {
            m_reading.omit(translatable("Formats", "the other frames of its timeline"));
        } else if (hasOtherRoots) {
            m_reading.warn(translatable("Formats", "Some nodes are never used, so the pattern may be cut short."));
            m_reading.omit(translatable("Formats", "the nodes that are never used"));
        }
        return std::move(m_tree).toPattern(m_reading.job());
    }

private:
    Result<void> readHashLine(std::string_view line)
    {
        if (const auto rule = afterTag(line, "#R"))
            return m_reading.setRule(trimmed(*rule), line);
        if (const auto generation = afterTag(line, "#G"))
            return m_reading.setGeneration(trimmed(*generation));
        if (line.starts_with("#FRAME"))
            m_hasFrames = true;
        else
            m_reading.addHashLine(line);
        return {};
    }

    Result<void> readBlock(std::string_view line)
    {
        std::uint64_t cells = 0;
        unsigned x = 0;
        unsigned y = 0;
        for (const char c : line) {
            if (c == '$') {
                x = 0;
                ++y;
            } else if (c != '.' && c != '*') {
                if (!isBlankCharacter(c))
                    return refuseLine(line);
            } else if (x >= 8 || y >= 8) {
                return m_reading.refuse(translatable("Formats", "A leaf is wider or taller than 8 cells."), line);
            } else {
                cells |= std::uint64_t{c == '*'} << ((8 * y) + x++);
            }
        }
        m_tree.addBlock(cells);
        m_isUsed.push_back(false);
        return {};
    }

    Result<void> readNode(std::string_view line)
    {
        std::string_view rest = line;
        std::array<std::int64_t, 5> numbers{};
        for (std::int64_t& number : numbers)
            number = takeInteger(rest).value_or(-1);
        const std::int64_t level = numbers[0];
        if (std::ranges::min(numbers) < 0 || level == 0 || !rest.empty())
            return refuseLine(line);
        if (level >= Pattern::maxLevel) {
            return m_reading.refuse(
                translatable("Formats", "The tree is deeper than the limit of %1 levels.").arg(Pattern::maxLevel - 1),
                line, ErrorCode::OverLimit);
        }
        MacrocellTree::Parts parts{};
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (auto valid = level == 1 ? noteState(numbers[i + 1], line) : useChild(numbers[i + 1], level, line);
                !valid)
                return valid;
            parts[i] = static_cast<MacrocellTree::Id>(numbers[i + 1]);
        }
        m_tree.addNode(static_cast<int>(level), parts);
        m_isUsed.push_back(false);
        return {};
    }

    Result<void> noteState(std::int64_t state, std::string_view line)
    {
        if (state > 255)
            return refuseLine(line);
        if (state > m_highestState) {
            m_highestState = static_cast<int>(state);
            m_highestStateLine = line;
        }
        return {};
    }

    Result<void> useChild(std::int64_t child, std::int64_t parentLevel, std::string_view line)
    {
        if (static_cast<std::size_t>(child) >= m_tree.nextId())
            return m_reading.refuse(translatable("Formats", "Node %1 is used before it is defined.").arg(child), line);
        if (child != 0 && m_tree.levelOf(static_cast<MacrocellTree::Id>(child)) != parentLevel - 1) {
            return m_reading.refuse(translatable("Formats", "Node %1 has the wrong size for a child of level %2.")
                                        .arg(child)
                                        .arg(parentLevel),
                                    line);
        }
        m_isUsed[child] = true;
        return {};
    }

    [[nodiscard]] std::unexpected<Error> refuseLine(std::string_view line) const
    {
        return m_reading.refuse(translatable("Formats", "“%1” is not a macrocell node.").arg(excerpt(line)), line);
    }

    Reading& m_reading;
    MacrocellTree m_tree;
    std::vector<bool> m_isUsed{true};
    bool m_hasFrames = false; ///< Golly's timelines have a root for each frame.
    int m_highestState = 0;
    std::string_view m_highestStateLine;
};

Result<Pattern> readMacrocell(Reading& reading, std::string_view signature)
{
    return MacrocellReader(reading).read(signature);
}

Result<void> writeMacrocell(const PatternFile& file, Output& output)
{
    const World& world = file.world;
    output << "[M2] (Vivarium)\n#R " << world.rule.text() << '\n';
    if (world.generation != 0)
        output << "#G " << world.generation.get_str() << '\n';
    output.addMetadata(file);
    // Golly would refuse a macrocell with a bare section in it.
    output.addTable("#C ");
    // Golly reads 8x8 leaves only under the rules of its two-state algorithms.
    const bool isMultiState = world.rule.stateCount() > 2 || !world.rule.decays();
    return writeMacrocellNodes(world.pattern, isMultiState, output);
}

} // namespace

extern const Codec macrocellCodec{.isSignature = isMacrocellSignature,
                                  .read = readMacrocell,
                                  .write = writeMacrocell,
                                  .abilities = {.metadata = true, .rule = true, .generation = true},
                                  .lineShape = LineShape{".*$", 5}};

} // namespace vivarium
