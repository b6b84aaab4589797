#pragma once

#include "core/base/geometry.h"

#include <string>
#include <vector>

namespace vivarium {

/// A place on the plane, in thousandths of a cell from the middle of cell (0, 0).
struct Spot {
    static constexpr std::int64_t perCell = 1000;
    /// In cells. A double holds every spot within it exactly.
    static constexpr std::int64_t reach = 1'000'000'000'000;

    std::int64_t x = 0;
    std::int64_t y = 0;

    [[nodiscard]] static bool reaches(Point cell) { return Rect{}.grown(reach).contains(cell); }
    [[nodiscard]] static Spot middleOf(Point cell) { return {cell.x * perCell, cell.y * perCell}; }
    [[nodiscard]] Point cell() const;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// Something that is drawn over the cells, and stays where it is when they run.
struct Mark {
    enum class Kind { Label, Arrow, Outline, Filled };

    Kind kind = Kind::Label;
    std::vector<Spot> spots; ///< A label's middle, an arrow's tail and head, or the corners of a shape.
    std::string text;        ///< As `scriptText` makes it.
    std::string zoom = "8";  ///< At which LifeViewer shows it best, in its spelling.
    std::string style;       ///< LifeViewer's commands for the look of this mark and of the later ones.

    /// A frame around those cells.
    [[nodiscard]] static Mark box(const Rect& cells);

    friend bool operator==(const Mark&, const Mark&) = default;
};

struct Bookmark {
    std::string name; ///< As `scriptText` makes it.
    Point centre;
    double pixelsPerCell = 8;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

struct Annotations {
    static constexpr std::size_t mostMarks = 10'000;
    static constexpr std::size_t mostBookmarks = 100;
    static constexpr std::size_t longestText = 500; ///< In characters, of what is typed.

    std::vector<Mark> marks;
    std::vector<Bookmark> bookmarks;

    [[nodiscard]] bool isEmpty() const { return marks.empty() && bookmarks.empty(); }
    /// What would leave the reach of a Spot is dropped.
    [[nodiscard]] Annotations shifted(const BigPoint& by) const;
    /// The area, grown to hold the marks beside it. Those that a pattern has left far behind do not count.
    [[nodiscard]] BigRect withMarksNear(const BigRect& area) const;
    /// Later marks keep their style.
    void removeMark(std::size_t index);

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

/// Typed text as it can stand between LifeViewer's quotes: on one line, where `\n` stands for a line break.
[[nodiscard]] std::string scriptText(std::string_view typed);
/// As LifeViewer spells a zoom: 8 is 8 pixels a cell, and -4 is 4 cells a pixel.
[[nodiscard]] std::string scriptZoom(double pixelsPerCell);

} // namespace vivarium
