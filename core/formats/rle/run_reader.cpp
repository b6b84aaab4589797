// Long texts go through `decodeRunGroups` a block at a time, and the groups that it decodes are joined into words of
// a row with no branch that depends on the cells. The rest is read a character at a time.

#include "core/formats/rle/run_reader.h"

#include "core/formats/text/scan.h"

#include <utility>

namespace vivarium {
namespace {

constexpr std::size_t blockLength = RunGroups::count * RunGroups::characters;
constexpr int statesPerPrefix = 24;
constexpr int prefixCount = 10;
/// Leaves room for all that regular groups can add without a check.
constexpr std::int64_t farthestRun = coordinateLimit - (std::int64_t{1} << 40);

} // namespace

RunReader::RunReader(Reading& reading, Point origin, char firstPrefix)
    : m_reading(reading)
    , m_highestState(reading.highestState())
    , m_firstPrefix(firstPrefix)
    , m_left(origin.x)
    , m_position(origin)
{
}

Result<void> RunReader::read(std::string_view runs)
{
    // Blocks look back two characters, so they cannot come first.
    for (std::size_t length = 2; !runs.empty(); length = blockLength) {
        const std::string_view part = runs.substr(0, length);
        runs.remove_prefix(part.size());
        // Groups take "b" for a dead cell, which in MCell is a prefix.
        const bool isBlock = part.size() == blockLength && m_firstPrefix == 'p';
        if (auto done = isBlock ? readBlock(part) : readCharacters(part); !done)
            return done;
        if (m_cells.isFull())
            return m_reading.refuse(tooManyCells().error().message, part, ErrorCode::OverLimit);
        if (auto going = m_reading.proceed(part); !going)
            return going;
    }
    return {};
}

Result<Pattern> RunReader::finish() &&
{
    if (m_prefix != 0)
        m_cells.addRun(m_position, std::max<std::int64_t>(m_count, 1), 1);
    return std::move(m_cells).build();
}

Result<void> RunReader::readBlock(std::string_view block)
{
    RunGroups groups;
    decodeRunGroups(&block.front(), groups);
    for (std::size_t group = 0; group < RunGroups::count;) {
        const char* const start = block.data() + (group * RunGroups::characters);
        if (groups.lengths[group] >= RunGroups::irregular || m_count != 0 || m_prefix != 0 || start[-1] == '0') {
            if (auto done = readCharacters({start, RunGroups::characters}); !done)
                return done;
            ++group;
            continue;
        }
        group = addRegularGroups(groups, group);
        // The last group may end in up to two digits of the next run's count.
        const char* const end = block.data() + (group * RunGroups::characters);
        if (isDecimalDigit(end[-1]))
            m_count = (end[-1] - '0') + (isDecimalDigit(end[-2]) ? 10 * (end[-2] - '0') : 0);
    }
    return {};
}

std::size_t RunReader::addRegularGroups(const RunGroups& groups, std::size_t first)
{
    std::array<std::uint64_t, RunGroups::count + 1> words;
    const std::uint64_t start = m_position.x & (tileSide - 1);
    std::uint64_t end = start;
    std::uint64_t word = 0;
    std::size_t group = first;
    for (; group < RunGroups::count && groups.lengths[group] < RunGroups::irregular; ++group) {
        const std::uint64_t offset = end % tileSide;
        word |= groups.cells[group] << offset;
        words[end / tileSide] = word;
        end += groups.lengths[group];
        const std::uint64_t overflow = (groups.cells[group] >> 1) >> (tileSide - 1 - offset);
        const std::uint64_t keepUnlessFull = ((offset + groups.lengths[group]) / tileSide) - 1;
        word = (word & keepUnlessFull) | overflow;
    }
    words[end / tileSide] = word;

    const Point position = m_position;
    for (std::size_t i = 0; i <= end / tileSide; ++i)
        m_cells.addWord((position.x >> tileLevel) + static_cast<std::int64_t>(i), position.y, words[i]);
    m_position.x += static_cast<std::int64_t>(end - start);
    return group;
}

Result<void> RunReader::readCharacters(std::string_view characters)
{
    for (; !characters.empty(); characters.remove_prefix(1)) {
        const char c = m_ignoresCase ? lowerCase(characters.front()) : characters.front();
        const bool isCapital = c >= 'A' && c <= 'X';
        // Old RLE files mark cells with x, y and z, of which only z is no prefix.
        const bool isLive = c == 'o' || (c == 'z' && m_firstPrefix == 'p');
        if (m_prefix != 0 && !isCapital && !isBlankCharacter(c)) {
            if (auto added = addRun(1, characters); !added)
                return added;
        }
        if (isDecimalDigit(c)) {
            if (m_count > coordinateLimit / 10)
                return refuseCount(characters);
            m_count = (m_count * 10) + (c - '0');
        } else if (c >= m_firstPrefix && c < m_firstPrefix + prefixCount) {
            m_prefix = statesPerPrefix * (c - m_firstPrefix + 1);
        } else if (isCapital || c == 'b' || c == '.' || isLive) {
            if (auto added = addRun(isCapital ? m_prefix + (c - 'A' + 1) : int{isLive}, characters); !added)
                return added;
        } else if (c == '$') {
            m_position = {m_left, m_position.y + std::max<std::int64_t>(std::exchange(m_count, 0), 1)};
            if (m_position.y > farthestRun)
                return refuseCount(characters);
        } else if (!isBlankCharacter(c)) {
            return m_reading.refuse(translatable("Formats", "“%1” is neither a cell nor a count.")
                                        .arg(excerpt(m_reading.from(characters), 1)),
                                    characters);
        }
    }
    return {};
}

inline Result<void> RunReader::addRun(int state, std::string_view at)
{
    const std::int64_t length = std::max<std::int64_t>(m_count, 1);
    if (state > m_highestState)
        return m_reading.refuseState(state, at);
    if (m_position.x + length > farthestRun)
        return refuseCount(at);
    if (state != 0)
        m_cells.addRun(m_position, length, static_cast<State>(state));
    m_position.x += length;
    m_count = 0;
    m_prefix = 0;
    return {};
}

std::unexpected<Error> RunReader::refuseCount(std::string_view at) const
{
    return m_reading.refuse(translatable("Formats", "A run count is too large."), at, ErrorCode::OverLimit);
}

} // namespace vivarium
