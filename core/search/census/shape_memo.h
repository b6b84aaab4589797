#pragma once

#include "core/analysis/objects.h"
#include "core/search/arena/packed_shape.h"

#include <string>
#include <unordered_map>

namespace vivarium::search {

/// Stands for an apgcode in one ShapeMemo.
using CodeId = std::uint32_t;

/// A shape that repeats on its own.
struct Specimen {
    Flock flock; ///< With the shape's corner at the origin.
    std::vector<CodeId> objects;
    std::vector<Rect> places;  ///< Of each of them.
    std::vector<Cells> phases; ///< Only of a ship.
    int population = 0;
};

/// Asks the census what a shape is, and remembers. No answer depends on what was asked before.
class ShapeMemo {
public:
    /// After a stop, answers are worthless.
    ShapeMemo(Rule rule, std::stop_token stop);

    /// Null unless it repeats within `limit` generations, from an even one. It lasts until `trim`.
    [[nodiscard]] const Specimen* study(const PackedShape& shape, std::int64_t limit);

    [[nodiscard]] CodeId idOf(const std::string& code);
    /// Catagolue's code for an object that a census has found.
    [[nodiscard]] CodeId idOf(const Tally& tally);
    [[nodiscard]] const std::string& codeOf(CodeId id) const { return m_codes[id]; }
    [[nodiscard]] std::size_t codeCount() const { return m_codes.size(); }

    /// Forgets every shape and code if they take more memory than this.
    void trim(std::size_t mostBytes);

private:
    struct Trial {
        std::int64_t limit = 0;
        std::optional<Specimen> specimen;
    };

    struct Bench {
        Bench(const Rule& rule, std::int64_t cellGenerations, std::stop_token stop);

        Catalogue noNames;
        Effort effort;
        Laboratory lab;
        ObjectCounter counter;
    };

    [[nodiscard]] std::optional<Specimen> examine(const Cells& cells, std::int64_t limit);

    Rule m_rule;
    std::stop_token m_stop;
    std::optional<Bench> m_bench;
    std::unordered_map<PackedShape, Trial, PackedShapeHash> m_trials;
    std::vector<std::string> m_codes;
    std::unordered_map<std::string, CodeId> m_ids;
    std::size_t m_bytes = 0; ///< An estimate, with the bench's own memory.
};

} // namespace vivarium::search
