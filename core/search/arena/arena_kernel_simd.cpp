// Steps a tile and its border four generations without leaving the registers.
//
// Each generation spoils one more cell at each edge of the 32 by 32, so whatever a shift brings in there is harmless,
// and a 64-bit lane can hold two rows. Each also drops the spoilt top row, so that the rows move up by one. Then the
// first two lists never wait for a shuffle, and after four generations the tile starts at the first word.
// The rule's logic is the tile engine's.

#include "core/engines/tiles/simd_targets.h"

#include "core/search/arena/arena_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/arena/arena_kernel_simd.cpp"
#include <functional>
#include <hwy/foreach_target.h>

#include "core/engines/tiles/circuit-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vivarium::tiles::HWY_NAMESPACE {
namespace {

using search::Layer;

constexpr int wordsPerVector = 2 * lanes;
/// How many vectors hold the eight words of a tile and its border in one list.
constexpr int vectorsPerList = std::max(1, 8 / wordsPerVector);
constexpr int vectorCount = Layer::lists * vectorsPerList;
using BorderedTile = std::array<Bits, vectorCount>;

constexpr std::uint64_t inBothWords(std::uint32_t bits)
{
    return bits | (std::uint64_t{bits} << 32);
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Bits loadWords(const std::uint32_t* words)
{
    return splat(words[0] | (std::uint64_t{words[1]} << 32));
}

HWY_INLINE void storeWords(Bits bits, int /*count*/, std::uint32_t* words)
{
    words[0] = static_cast<std::uint32_t>(bits.raw);
    words[1] = static_cast<std::uint32_t>(bits.raw >> 32);
}

/// Of each word, the part that is the border of the next tile, moved to where that sees it.
HWY_INLINE Bits bordersFrom(Bits west, Bits east)
{
    return (hn::ShiftRight<search::arenaTileSide>(west) & splat(inBothWords(0xF))) |
           (hn::ShiftLeft<search::arenaTileSide>(east) & splat(inBothWords(0xF0000000)));
}

HWY_INLINE std::uint32_t emptyBytes(Bits bits)
{
    std::uint32_t mask = 0;
    for (int byte = 0; byte < 8; ++byte)
        mask |= ((bits.raw >> (8 * byte)) & 0xFF) == 0 ? 1U << byte : 0;
    return mask;
}
#else
constexpr hn::Repartition<std::uint32_t, RowTag> wordTag;
constexpr hn::Repartition<std::uint8_t, RowTag> byteTag;

HWY_INLINE Bits loadWords(const std::uint32_t* words)
{
    return hn::BitCast(rowTag, hn::LoadU(wordTag, words));
}

/// The first two or six words of a vector, or all if it has no more.
template <typename Tag>
HWY_INLINE void storeFirst(Tag tag, hn::Vec<Tag> vector, int count, std::uint32_t* words)
{
    constexpr int size = static_cast<int>(hn::MaxLanes(Tag()));
    if (count >= size) {
        hn::StoreU(vector, tag, words);
    } else if constexpr (size > 2) {
        const hn::Half<Tag> half;
        storeFirst(half, hn::LowerHalf(half, vector), count, words);
        if (count > size / 2)
            storeFirst(half, hn::UpperHalf(half, vector), count - (size / 2), words + (size / 2));
    }
}

HWY_INLINE void storeWords(Bits bits, int count, std::uint32_t* words)
{
    storeFirst(wordTag, hn::BitCast(wordTag, bits), count, words);
}

HWY_INLINE Bits bordersFrom(Bits west, Bits east)
{
    return hn::BitCast(rowTag, hn::ShiftRight<search::arenaTileSide>(hn::BitCast(wordTag, west)) |
                                   hn::ShiftLeft<search::arenaTileSide>(hn::BitCast(wordTag, east)));
}

/// A bit for each of the first 32 bytes that is zero.
HWY_INLINE std::uint32_t emptyBytes(Bits bits)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(byteTag, hn::BitCast(byteTag, bits) == hn::Zero(byteTag), bytes.data());
    std::uint32_t mask = 0;
    std::memcpy(&mask, bytes.data(), sizeof mask);
    return mask;
}
#endif

/// The vector that starts one word into `upper`.
HWY_INLINE Bits wordsBelow(Bits upper, Bits lower)
{
#if HWY_TARGET == HWY_AVX2
    return hn::CombineShiftRightBytes<4>(rowTag, hn::ConcatLowerUpper(rowTag, lower, upper), upper);
#else
    return hn::ShiftRight<32>(upper) | hn::ShiftLeft<32>(rowsBelow(upper, lower));
#endif
}

/// Where vector `i` of a tile lies, from its first word.
constexpr std::ptrdiff_t offsetOf(int i)
{
    return (i / vectorsPerList * Layer::listLength) + (i % vectorsPerList * wordsPerVector);
}

HWY_INLINE BorderedTile withBorder(const std::uint32_t* tile)
{
    BorderedTile cells;
    HWY_UNROLL(16)
    for (int i = 0; i < vectorCount; ++i) {
        const std::uint32_t* words = tile - 1 + offsetOf(i);
        cells[i] = loadWords(words) |
                   bordersFrom(loadWords(words - Layer::columnLength), loadWords(words + Layer::columnLength));
    }
    return cells;
}

HWY_INLINE Bits withoutSides(Bits cells)
{
    return cells & splat(inBothWords(0x0FFFFFF0));
}

HWY_INLINE void storeTile(const BorderedTile& cells, std::uint32_t* tile)
{
    HWY_UNROLL(16)
    for (int i = 0; i < vectorCount; ++i) {
        const int wordsLeft = Layer::wordsPerTile - (i % vectorsPerList * wordsPerVector);
        if (wordsLeft > 0)
            storeWords(withoutSides(cells[i]), wordsLeft, tile + offsetOf(i));
    }
}

/// Four bits for each band of four rows, from the top, that say which bytes of them have a cell. The first byte is
/// what the tile to the west sees, and the last what the one to the east sees.
HWY_INLINE std::uint32_t outlineOf(const BorderedTile& cells)
{
    std::uint32_t empty = 0;
    HWY_UNROLL(4)
    for (int i = 0; i < vectorsPerList; ++i) {
        const Bits any =
            cells[i] | cells[vectorsPerList + i] | cells[(2 * vectorsPerList) + i] | cells[(3 * vectorsPerList) + i];
        empty |= emptyBytes(withoutSides(any)) << (4 * wordsPerVector * i % 32);
    }
    return ~empty & 0xFFFFFF;
}

/// Which of three tiles in a row see the lowest band of an outline of the middle one.
HWY_INLINE std::uint64_t watchersOf(std::uint32_t outline)
{
    return (0x7676767632323230U >> (4 * (outline & 0xF))) & 7;
}

template <typename Logic>
HWY_NOINLINE Bits outOfLine(Logic& logic, const Squares& squares)
{
    return logic(squares);
}

template <typename Logic>
HWY_INLINE Triples triplesFor(Bits cells)
{
    const Bits west = hn::ShiftLeft<1>(cells);
    const Bits east = hn::ShiftRight<1>(cells);
    const Sum sides = Logic::counts ? add(west, east, cells) : Sum{west, east};
    return {cells, sides.low, sides.carry};
}

/// Vector `i` of the lists that follow the last, which are the first ones again, one word further on.
template <typename Rows, typename Part>
HWY_INLINE Bits wrapped(const Rows& rows, int i, Part part)
{
    const int next = i % vectorsPerList == vectorsPerList - 1 ? i : i + 1;
    return wordsBelow(std::invoke(part, rows[i]), std::invoke(part, rows[next]));
}

template <typename Logic>
HWY_INLINE void stepOnce(BorderedTile& cells, Logic& logic)
{
    std::array<Triples, vectorCount + (2 * vectorsPerList)> rows;
    // Each is worked out as late as it can be, or the registers run out.
    HWY_UNROLL(8)
    for (int i = 0; i < 2 * vectorsPerList; ++i)
        rows[i] = triplesFor<Logic>(cells[i]);
    HWY_UNROLL(16)
    for (int i = 0; i < vectorCount; ++i) {
        if (const int below = i + (2 * vectorsPerList); below < vectorCount) {
            rows[below] = triplesFor<Logic>(cells[below % vectorCount]);
        } else {
            const int again = below % vectorCount;
            rows[below] = {wrapped(rows, again, &Triples::cells), wrapped(rows, again, &Triples::first),
                           wrapped(rows, again, &Triples::second)};
        }
        const Squares squares{rows[i], rows[i + vectorsPerList], rows[i + (2 * vectorsPerList)]};
        if constexpr (!Logic::counts)
            cells[i] = outOfLine(logic, squares);
        else if (i / vectorsPerList % 2 == 0) // Upside down, two lists begin their counts with the same sum.
            cells[i] = logic({squares.below, squares.own, squares.above});
        else
            cells[i] = logic(squares);
    }
}

template <typename Logic>
class BorderedKernel final : public search::ArenaKernel {
public:
    BorderedKernel(const Circuit& even, const Circuit& odd)
        : m_logic{Logic(even), Logic(odd)}
    {
    }

    int step(const search::ArenaStep& step) override
    {
        int count = 0;
        for (std::uint64_t rows = step.due.usedRows; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            std::uint64_t occupied = step.occupied.rows[y] & ~step.due.rows[y];
            std::array<std::uint64_t, 3> woken{};
            for (std::uint64_t tiles = step.due.rows[y]; tiles != 0; tiles &= tiles - 1) {
                const int x = std::countr_zero(tiles);
                BorderedTile cells = withBorder(step.from.tile(x, y));
                if (step.envelope)
                    trace(cells, step.envelope->tile(x, y));
                else
                    advance(cells);
                storeTile(cells, step.to.tile(x, y));
                occupied |= std::uint64_t{outlineOf(cells) != 0 ? 1U : 0U} << x;

                HWY_UNROLL(16)
                for (int i = 0; i < vectorCount; ++i)
                    cells[i] = cells[i] ^ loadWords(step.from.tile(x, y) + offsetOf(i));
                const std::uint32_t changes = outlineOf(cells);
                const std::uint32_t folded = changes | (changes >> 12);
                woken[0] |= watchersOf(changes) << (x - 1);
                woken[1] |= watchersOf(folded | (folded >> 4) | (folded >> 8)) << (x - 1);
                woken[2] |= watchersOf(changes >> 20) << (x - 1);
                ++count;
            }
            step.occupied.setRow(y, occupied);
            step.nextDue.add(y - 1, woken[0]);
            step.nextDue.add(y, woken[1]);
            step.nextDue.add(y + 1, woken[2]);
        }
        return count;
    }

private:
    HWY_INLINE void advance(BorderedTile& cells)
    {
        for (int generation = 0; generation < search::generationsPerStep; ++generation)
            stepOnce(cells, m_logic[generation % 2]);
    }

    HWY_INLINE void trace(BorderedTile& cells, std::uint32_t* envelope)
    {
        BorderedTile ever = withBorder(envelope);
        for (int generation = 0; generation < search::generationsPerStep; ++generation) {
            stepOnce(cells, m_logic[generation % 2]);
            const BorderedTile before = ever;
            HWY_UNROLL(16)
            for (int i = 0; i < vectorCount; ++i) {
                const int below = i + vectorsPerList;
                ever[i] = cells[i] | (below < vectorCount ? before[below % vectorCount]
                                                          : wrapped(before, below % vectorCount, std::identity()));
            }
        }
        storeTile(ever, envelope);
    }

    std::array<Logic, 2> m_logic;
};

/// The two are of one kind.
std::unique_ptr<search::ArenaKernel> makeBorderedKernel(const Circuit& even, const Circuit& odd)
{
    switch (even.kind) {
    case Circuit::Kind::Life:
        return std::make_unique<BorderedKernel<LifeLogic>>(even, odd);
    case Circuit::Kind::Totalistic:
        return std::make_unique<BorderedKernel<TotalisticLogic>>(even, odd);
    case Circuit::Kind::VonNeumann:
        return std::make_unique<BorderedKernel<CellLogic<5>>>(even, odd);
    case Circuit::Kind::Hexagonal:
        return std::make_unique<BorderedKernel<CellLogic<7>>>(even, odd);
    case Circuit::Kind::Isotropic:
        return std::make_unique<BorderedKernel<IsotropicLogic>>(even, odd);
    case Circuit::Kind::General:
        break;
    }
    return std::make_unique<BorderedKernel<CellLogic<9>>>(even, odd);
}

} // namespace
} // namespace vivarium::tiles::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::tiles {
namespace {

HWY_EXPORT(makeBorderedKernel);

std::unique_ptr<search::ArenaKernel> kernelOfTables(const NeighbourTable& evenTable, const NeighbourTable& oddTable)
{
    const Circuit even = circuitOf(evenTable, 2);
    const Circuit odd = circuitOf(oddTable, 2);
    if (even.kind == odd.kind)
        return HWY_DYNAMIC_DISPATCH(makeBorderedKernel)(even, odd);
    return HWY_DYNAMIC_DISPATCH(makeBorderedKernel)(generalCircuitOf(evenTable), generalCircuitOf(oddTable));
}

} // namespace
} // namespace vivarium::tiles

std::unique_ptr<vivarium::search::ArenaKernel> vivarium::search::makeArenaKernel(const NeighbourRule& rule)
{
    return tiles::kernelOfTables(rule.steppingTable(false), rule.steppingTable(true));
}
#endif
