#include "core/search/soups.h"

#include "core/base/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <utility>

namespace vivarium::search {

namespace {

using Group = SoupSymmetry::Group;

template <typename Map>
void addImage(Cells& cells, Map map)
{
    const std::size_t count = cells.size();
    for (std::size_t i = 0; i < count; ++i)
        cells.push_back({map(cells[i].position)});
}

Cells cellsOfDigest(std::string_view seed, int rowLength)
{
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(seed), QCryptographicHash::Sha256);
    // Half of the bits are set, so a branch on each would be mispredicted half of the time.
    Cells cells(8 * digest.size());
    std::size_t count = 0;
    for (int byte = 0; byte < digest.size(); ++byte) {
        const Point first{8 * byte % rowLength, 8 * byte / rowLength};
        for (int bit = 0; bit < 8; ++bit) {
            cells[count].position = {first.x + bit, first.y};
            count += (static_cast<std::uint8_t>(digest[byte]) >> (7 - bit)) & 1U;
        }
    }
    cells.resize(count);
    return cells;
}

} // namespace

std::span<const SoupSymmetry> soupSymmetries()
{
    static constexpr auto all = std::to_array<SoupSymmetry>({
        {"C1"},
        {"C2_1", Group::HalfTurn},
        {"C2_2", Group::HalfTurn},
        {"C2_4", Group::HalfTurn},
        {"C4_1", Group::QuarterTurn},
        {"C4_4", Group::QuarterTurn},
        {"D2_+1", Group::Mirror},
        {"D2_+2", Group::Mirror},
        {"D2_x", Group::Diagonal},
        {"D4_+1", Group::TwoMirrors},
        {"D4_+2", Group::TwoMirrors},
        {"D4_+4", Group::TwoMirrors},
        {"D4_x1", Group::TwoDiagonals},
        {"D4_x4", Group::TwoDiagonals},
        {"D8_1", Group::Square},
        {"D8_4", Group::Square},
        {"8x32", Group::None, 32},
        {"4x64", Group::None, 64},
        {"2x128", Group::None, 128},
        {"1x256", Group::None, 256},
    });
    return all;
}

Result<SoupSymmetry> soupSymmetryNamed(std::string_view name)
{
    std::string names;
    for (const SoupSymmetry& symmetry : soupSymmetries()) {
        if (equalsIgnoringCase(symmetry.name, name))
            return symmetry;
        names.append(names.empty() ? "" : ", ").append(symmetry.name);
    }
    return fail(ErrorCode::BadInput,
                translatable("Search", "There is no symmetry \"%1\". These exist: %2.").arg(excerpt(name)).arg(names));
}

Cells soupCells(std::string_view seed, const SoupSymmetry& symmetry)
{
    Cells cells = cellsOfDigest(seed, symmetry.rowLength);
    // A mirror takes x to `axes.x - x`. The name's last digit puts the centre on a cell, an edge or a corner.
    Point axes = symmetry.name.ends_with('1') ? Point{} : Point{-1, -1};
    if (symmetry.name == "C2_2")
        axes = seed.starts_with("l_") ? Point{-1, 0} : Point{0, -1};
    else if (symmetry.name == "D4_+2")
        axes = {-1, 0};

    const auto halfTurn = [axes](Point cell) { return axes - cell; };
    const auto quarterTurn = [axes](Point cell) { return Point{cell.y, axes.y - cell.x}; };
    const auto upsideDown = [axes](Point cell) { return Point{cell.x, axes.y - cell.y}; };
    const auto transposed = [](Point cell) { return Point{cell.y, cell.x}; };
    const auto isBelowDiagonal = [](const Cell& cell) { return cell.position.x < cell.position.y; };

    switch (symmetry.group) {
    case Group::None:
        return cells;
    case Group::Mirror:
        addImage(cells, upsideDown);
        return cells;
    case Group::Diagonal:
        std::erase_if(cells, isBelowDiagonal);
        addImage(cells, transposed);
        return cells;
    case Group::HalfTurn:
        break;
    case Group::QuarterTurn:
        addImage(cells, quarterTurn);
        break;
    case Group::TwoMirrors:
        addImage(cells, upsideDown);
        break;
    case Group::TwoDiagonals:
        for (const Cell& cell : std::exchange(cells, {})) {
            if (cell.position.x >= cell.position.y)
                cells.push_back(cell);
            if (cell.position.x <= cell.position.y)
                cells.push_back({quarterTurn(cell.position)});
        }
        addImage(cells, transposed);
        break;
    case Group::Square:
        std::erase_if(cells, isBelowDiagonal);
        addImage(cells, transposed);
        addImage(cells, quarterTurn);
        break;
    }
    addImage(cells, halfTurn);
    return cells;
}

std::string randomRoot()
{
    // Without the characters that are easily taken for each other.
    constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    std::string root = "k_";
    for (int i = 0; i < 12; ++i)
        root += alphabet[QRandomGenerator::system()->bounded(static_cast<int>(alphabet.size()))];
    return root;
}

Result<void> checkRoot(std::string_view root)
{
    constexpr std::size_t longest = 100;
    if (!root.empty() && root.size() <= longest &&
        std::ranges::all_of(root, [](char c) { return c > ' ' && c <= '~'; }))
        return {};
    return fail(ErrorCode::BadInput,
                translatable("Search", "\"%1\" cannot be a root, which is 1 to 100 ASCII characters with no blanks.")
                    .arg(excerpt(root)));
}

} // namespace vivarium::search
