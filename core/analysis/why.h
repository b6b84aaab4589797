#pragma once

#include "core/rules/world.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace vivarium {

class TableMatcher;

/// What becomes of one cell in the next generation, and what decides it.
struct Reason {
    enum class Cause {
        Count,
        TooFew, ///< A live cell's count is below all that it could survive.
        TooMany,
        Arrangement, ///< Of `count` live neighbours.
        Weights,     ///< They add up to `count`.
        Decay,
        Block, ///< It has `count` live cells.
        TableLine,
        NoTableLine,
        States ///< A rule with many states and no table.
    };

    Cause cause = Cause::Count;
    State now = 0;
    State next = 0;
    int count = 0;
    std::vector<Point> neighbourhood; ///< The cells that it looks at, where they lie on the grid.
    int lineNumber = 0;
    std::string line;

    [[nodiscard]] bool hasCount() const { return cause <= Cause::Weights; }
};

/// Explains cells under one rule. Making it reads the rule's table again, which for a large one takes a second.
class Explainer {
public:
    explicit Explainer(Rule rule);

    [[nodiscard]] const Rule& rule() const { return m_rule; }
    [[nodiscard]] Reason explain(const Pattern& cells, const BigInt& generation, Point cell) const;

private:
    Rule m_rule;
    std::shared_ptr<const TableMatcher> m_table;
    std::map<int, std::string> m_lines;
};

} // namespace vivarium
