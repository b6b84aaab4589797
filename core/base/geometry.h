#pragma once

#include "core/base/big_int.h"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace vivarium {

/// 64-bit coordinates stay within plus or minus this, so sums and differences of them cannot overflow.
inline constexpr std::int64_t coordinateLimit = std::int64_t{1} << 60;

/// x grows to the right and y downwards.
struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend auto operator<=>(const Point&, const Point&) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct PointHash {
    std::size_t operator()(Point point) const noexcept
    {
        const std::uint64_t mixed = (static_cast<std::uint64_t>(point.x) * 0x9E3779B97F4A7C15U) +
                                    (static_cast<std::uint64_t>(point.y) * 0xC2B2AE3D27D4EB4FU);
        return static_cast<std::size_t>(mixed ^ (mixed >> 32));
    }
};

struct Rect {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    /// All that 64-bit coordinates reach.
    static constexpr Rect everything()
    {
        return {-coordinateLimit, -coordinateLimit, 2 * coordinateLimit, 2 * coordinateLimit};
    }

    /// The smallest rectangle that holds both cells.
    static Rect spanning(Point a, Point b)
    {
        const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {corner.x, corner.y, std::max(a.x, b.x) - corner.x + 1, std::max(a.y, b.y) - corner.y + 1};
    }

    [[nodiscard]] Point topLeft() const { return {x, y}; }
    /// One past the last column, and one past the last row.
    [[nodiscard]] std::int64_t right() const { return x + width; }
    [[nodiscard]] std::int64_t bottom() const { return y + height; }
    [[nodiscard]] bool isEmpty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    [[nodiscard]] Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] Rect grown(std::int64_t by) const { return {x - by, y - by, width + (2 * by), height + (2 * by)}; }
    [[nodiscard]] Rect intersected(const Rect& other) const;
    [[nodiscard]] Rect united(const Rect& other) const;

    friend bool operator==(const Rect&, const Rect&) = default;
};

struct BigPoint {
    BigInt x;
    BigInt y;

    friend bool operator==(const BigPoint&, const BigPoint&) = default;
};

struct BigRect {
    BigInt x;
    BigInt y;
    BigInt width;
    BigInt height;

    friend bool operator==(const BigRect&, const BigRect&) = default;
};

[[nodiscard]] BigPoint toBig(Point point);
[[nodiscard]] BigRect toBigRect(const Rect& rect);
/// Nothing if it reaches past `coordinateLimit`.
[[nodiscard]] std::optional<Point> toPoint(const BigPoint& point);
[[nodiscard]] std::optional<Rect> toRect(const BigRect& rect);

} // namespace vivarium
