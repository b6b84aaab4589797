#pragma once

#include "core/formats/cell_collector.h"
#include "core/formats/reading.h"
#include "core/formats/rle/run_groups.h"

namespace vivarium {

/// Turns the runs of RLE and MCell into cells.
class RunReader {
public:
    /// `firstPrefix` is the letter that adds 24 to a state. `origin` is well within `coordinateLimit`.
    RunReader(Reading& reading, Point origin, char firstPrefix);

    /// Takes `B` and `O` for `b` and `o`, not for states 2 and 15.
    void ignoreCase() { m_ignoresCase = true; }
    /// Reads runs with no `!` or comment among them. The next call goes on from here, even inside a count.
    [[nodiscard]] Result<void> read(std::string_view runs);
    [[nodiscard]] Result<Pattern> finish() &&;

private:
    [[nodiscard]] Result<void> readBlock(std::string_view block);
    [[nodiscard]] std::size_t addRegularGroups(const RunGroups& groups, std::size_t first);
    [[nodiscard]] Result<void> readCharacters(std::string_view characters);
    [[nodiscard]] Result<void> addRun(int state, std::string_view at);
    [[nodiscard]] std::unexpected<Error> refuseCount(std::string_view at) const;

    Reading& m_reading;
    int m_highestState;
    char m_firstPrefix;
    bool m_ignoresCase = false;
    std::int64_t m_left;
    Point m_position;
    CellCollector m_cells;
    std::int64_t m_count = 0;
    int m_prefix = 0; ///< What a prefix letter will add to the capital after it.
};

} // namespace vivarium
