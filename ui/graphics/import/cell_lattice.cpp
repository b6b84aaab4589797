// In a screenshot, ink starts only at the start of a cell, and ends only at the end of one. So if each such edge is
// taken as an angle, with one turn for each cell, the angles all point the same way. The pitch is the largest at which
// they nearly do. That allows for a picture that has been scaled, cropped or saved as JPEG.

#include "ui/graphics/import/cell_lattice.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdint>
#include <functional>
#include <map>
#include <numbers>
#include <numeric>

namespace vivarium {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double leastAgreement = 0.85;

/// How many lines of pixels have an edge before each position.
using EdgeCounts = std::map<int, int>;

struct AxisEdges {
    EdgeCounts starts;
    EdgeCounts ends;
    std::map<int, int> runs; ///< Of ink between two edges, by length.
};

AxisEdges edgesAlong(const Ink& ink, bool isAcross)
{
    const int length = isAcross ? ink.width : ink.height;
    std::vector<std::array<int, 3>> counts(length + 1);
    std::vector<int> startOfRun(isAcross ? ink.height : ink.width);
    for (int y = isAcross ? 0 : 1; y < ink.height; ++y) {
        for (int x = isAcross ? 1 : 0; x < ink.width; ++x) {
            const bool isInk = ink.at(x, y);
            if (isInk == (isAcross ? ink.at(x - 1, y) : ink.at(x, y - 1)))
                continue;
            const int position = isAcross ? x : y;
            int& start = startOfRun[isAcross ? y : x];
            ++counts[position][isInk ? 0 : 1];
            if (isInk)
                start = position;
            else if (start > 0)
                ++counts[position - start][2];
        }
    }
    AxisEdges edges;
    for (int position = 0; position <= length; ++position) {
        for (std::size_t kind = 0; std::map<int, int> * list : {&edges.starts, &edges.ends, &edges.runs}) {
            if (const int count = counts[position][kind++]; count > 0)
                (*list)[position] = count;
        }
    }
    return edges;
}

/// Its length is 1 if the edges agree, and its angle says where in a cell they lie.
std::complex<double> meanEdge(const EdgeCounts& edges, double pitch)
{
    std::complex<double> sum;
    double total = 0;
    for (const auto& [position, count] : edges) {
        sum += std::polar<double>(count, fullTurn * position / pitch);
        total += count;
    }
    return sum / total;
}

struct AxisFit {
    double agreement = 1;
    double middle = 0;
};

AxisFit fitAlong(const AxisEdges& edges, double pitch)
{
    if (edges.starts.empty() && edges.ends.empty())
        return {1, pitch / 2};
    const std::complex<double> start = meanEdge(edges.starts.empty() ? edges.ends : edges.starts, pitch);
    const std::complex<double> end = meanEdge(edges.ends.empty() ? edges.starts : edges.ends, pitch);
    const double gap = std::arg(start / end) / fullTurn * pitch;
    if (gap < -0.6 || gap > (pitch / 4) + 0.1)
        return {0};
    const double middle = (std::arg(start) / fullTurn * pitch) + ((pitch - gap) / 2);
    return {std::min(std::abs(start), std::abs(end)), std::fmod(middle + pitch, pitch)};
}

/// Leaves out a twentieth of the ink, for the specks that compression makes, or a pointer's outline.
int shortestRun(const std::array<AxisEdges, 2>& axes, int longest)
{
    std::map<int, int> runs = axes[0].runs;
    for (const auto& [length, count] : axes[1].runs)
        runs[length] += count;
    const auto inkIn = [](std::pair<int, int> run) { return std::int64_t{run.first} * run.second; };
    std::int64_t left = std::transform_reduce(runs.begin(), runs.end(), std::int64_t{0}, std::plus(), inkIn) / 20;
    const auto found = std::ranges::find_if(runs, [&](auto run) { return (left -= inkIn(run)) < 0; });
    return found == runs.end() ? longest : found->first;
}

std::optional<CellLattice> latticeOfEdges(const Ink& ink, const Job& job)
{
    const std::array axes{edgesAlong(ink, true), edgesAlong(ink, false)};
    const auto agreement = [&](double pitch) {
        return std::min(fitAlong(axes[0], pitch).agreement, fitAlong(axes[1], pitch).agreement);
    };
    const auto latticeAt = [&](double pitch) {
        return CellLattice{pitch, fitAlong(axes[0], pitch).middle, fitAlong(axes[1], pitch).middle};
    };

    // A lone square says nothing of the pitch, and is likelier a block than one cell.
    const auto isOneRun = [](const AxisEdges& axis) { return axis.starts.size() == 1 && axis.ends.size() == 1; };
    if (std::ranges::all_of(axes, isOneRun) && axes[0].runs.size() == 1 && axes[0].runs == axes[1].runs) {
        const double half = axes[0].runs.begin()->first / 2.0;
        return half >= 2 ? std::optional(latticeAt(half)) : std::nullopt;
    }

    const int longest = std::min({ink.width, ink.height, 256});
    const int run = std::min(shortestRun(axes, longest), longest);
    // Fine enough that the farthest edge moves by a small part of a cell.
    const double step = 1.0 / (24 * std::max(ink.width, ink.height));
    const double lowest = 1 / ((run * 4.0 / 3) + 0.5);
    for (int tried = 0; lowest + (tried * step) < 1 / std::max(run / 4.0, 2.9) && !job.isCancelled(); ++tried) {
        double frequency = lowest + (tried * step);
        if (agreement(1 / frequency) < leastAgreement)
            continue;
        while (agreement(1 / (frequency + step)) > agreement(1 / frequency) + 1e-9)
            frequency += step;
        const double whole = std::round(1 / frequency);
        return latticeAt(agreement(whole) >= agreement(1 / frequency) - 1e-9 ? whole : 1 / frequency);
    }
    return run % 2 == 0 && agreement(2) > 0.999 ? std::optional(latticeAt(2)) : std::nullopt;
}

/// Nothing unless three or more lines of ink go right across the picture, and three or more right down.
std::optional<Ink> withoutGridLines(Ink ink)
{
    std::vector<int> inColumn(ink.width);
    std::vector<int> inRow(ink.height);
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            inColumn[x] += ink.at(x, y) ? 1 : 0;
            inRow[y] += ink.at(x, y) ? 1 : 0;
        }
    }
    if (std::ranges::count(inColumn, ink.height) < 3 || std::ranges::count(inRow, ink.width) < 3)
        return std::nullopt;
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            if (inColumn[x] == ink.height || inRow[y] == ink.width)
                ink.pixels[(static_cast<std::size_t>(y) * ink.width) + x] = 0;
        }
    }
    return std::ranges::count(ink.pixels, 1) > 0 ? std::optional(std::move(ink)) : std::nullopt;
}

} // namespace

std::optional<CellLattice> findCellLattice(const Ink& ink, const Job& job)
{
    if (const std::optional<CellLattice> lattice = latticeOfEdges(ink, job))
        return lattice;
    const std::optional<Ink> unlined = withoutGridLines(ink);
    return unlined ? latticeOfEdges(*unlined, job) : std::nullopt;
}

} // namespace vivarium
