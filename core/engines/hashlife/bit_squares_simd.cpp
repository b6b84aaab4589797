// Steps 32x32 squares in registers, one row to a 32-bit lane. With V vectors to a square, row y is lane y / V of
// vector y % V. The rows above and below are then simply the neighbouring vectors, and only the first and last vector
// need their lanes rotated. What comes in at the edges is wrong, but in eight generations it does not reach the middle.

#include "core/engines/hashlife/bit_rule.h"

// Vectors of unknown size cannot be kept in arrays.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/hashlife/bit_squares_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vivarium::hashlife::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t planeWords = LeafFormat::planeWords;
using Tag = hn::CappedTag<std::uint32_t, 2 * planeWords>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t laneCount = hn::MaxLanes(Tag());
constexpr std::size_t vectorCount = 4 * planeWords / laneCount;

using Rows = std::array<Vector, vectorCount>;
/// The words of two leaves, one above the other. Each has two half rows.
using Column = std::array<Vector, vectorCount / 2>;

template <typename D>
HWY_INLINE hn::Vec<D> loadWords(D tag, const std::uint32_t* north, const std::uint32_t* south, std::size_t first)
{
    if constexpr (hn::MaxLanes(D()) > planeWords) {
        const hn::Half<D> half;
        return Combine(tag, hn::LoadU(half, south), hn::LoadU(half, north));
    } else {
        return hn::LoadU(tag, first < planeWords ? north + first : south + first - planeWords);
    }
}

HWY_INLINE Column loadColumn(const std::uint32_t* north, const std::uint32_t* south)
{
    Column column;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < column.size(); ++i)
        column[i] = loadWords(Tag(), north, south, i * laneCount);
#if HWY_TARGET != HWY_SCALAR
    // Deals the words out to the vectors in turn.
    HWY_UNROLL(2)
    for (std::size_t ways = 1; ways < column.size(); ways *= 2) {
        const Column old = column;
        HWY_UNROLL(2)
        for (std::size_t i = 0; i < column.size() / 2; ++i) {
            column[i] = hn::ConcatEven(Tag(), old[(2 * i) + 1], old[2 * i]);
            column[(column.size() / 2) + i] = hn::ConcatOdd(Tag(), old[(2 * i) + 1], old[2 * i]);
        }
    }
#endif
    return column;
}

HWY_INLINE Rows loadSquare(const std::uint32_t* plane, const Quad& square, std::size_t leafWords)
{
    const Column west = loadColumn(plane + (square[0] * leafWords), plane + (square[2] * leafWords));
    const Column east = loadColumn(plane + (square[1] * leafWords), plane + (square[3] * leafWords));
    const Vector low = hn::Set(Tag(), 0xFFFF);
    Rows rows;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < west.size(); ++i) {
        rows[2 * i] = (west[i] & low) | hn::ShiftLeft<16>(east[i]);
        rows[(2 * i) + 1] = hn::ShiftRight<16>(west[i]) | hn::AndNot(low, east[i]);
    }
    return rows;
}

HWY_INLINE void storeMiddle(const Rows& rows, std::uint32_t* plane)
{
    constexpr std::size_t pairs = vectorCount / 2;
    const Vector low = hn::Set(Tag(), 0xFFFF);
    std::array<std::uint32_t, 2 * planeWords> words;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < pairs; ++i) {
        const Vector pair =
            (hn::ShiftRight<8>(rows[2 * i]) & low) | hn::AndNot(low, hn::ShiftLeft<8>(rows[(2 * i) + 1]));
        hn::StoreU(pair, Tag(), &words[i * laneCount]);
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < planeWords; ++i) {
        const std::size_t word = i + (planeWords / 2);
        plane[i] = words[((word % pairs) * laneCount) + (word / pairs)];
    }
}

HWY_INLINE Vector rotated(Vector vector, std::uint32_t by)
{
    const Vector lanes = hn::Iota(Tag(), by) & hn::Set(Tag(), laneCount - 1);
    return hn::TableLookupLanes(vector, hn::IndicesFromVec(Tag(), lanes));
}

HWY_INLINE Vector above(const Rows& rows, std::size_t i)
{
    return i > 0 ? rows[i - 1] : rotated(rows.back(), laneCount - 1);
}

HWY_INLINE Vector below(const Rows& rows, std::size_t i)
{
    return i + 1 < vectorCount ? rows[i + 1] : rotated(rows.front(), 1);
}

HWY_INLINE Vector choose(Vector condition, Vector ifSet, Vector ifClear)
{
#if HWY_TARGET <= HWY_AVX3
    return hn::IfVecThenElse(condition, ifSet, ifClear); // Only here does it choose bit by bit.
#else
    return ifClear ^ (condition & (ifSet ^ ifClear));
#endif
}

struct Sum {
    Vector low;
    Vector carry;
};

HWY_INLINE Sum add(Vector a, Vector b, Vector c)
{
    const Vector odd = a ^ b;
    return {odd ^ c, choose(odd, c, a)};
}

/// Rules that go by the count of all nine cells, which is `ones.low + 2 * (ones.carry + twos.low) + 4 * twos.carry`.
template <typename Decide>
struct CountingLogic {
    static HWY_INLINE Rows next(const BitLogic& logic, const Rows& alive)
    {
        Rows low;
        Rows high;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < vectorCount; ++i) {
            const Sum across = add(hn::ShiftLeft<1>(alive[i]), hn::ShiftRight<1>(alive[i]), alive[i]);
            low[i] = across.low;
            high[i] = across.carry;
        }
        Rows result;
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < vectorCount; ++i) {
            result[i] =
                Decide::next(logic, alive[i], add(low[i], low[i ^ 1], i % 2 == 0 ? above(low, i) : below(low, i)),
                             add(high[i], high[i ^ 1], i % 2 == 0 ? above(high, i) : below(high, i)));
        }
        return result;
    }
};

struct DecideLife {
    static HWY_INLINE Vector next(const BitLogic& /*logic*/, Vector centre, Sum ones, Sum twos)
    {
        // A count of 3 is odd with one two; a count of 4 is even with two twos.
        const Vector oddTwos = ones.carry ^ twos.low;
        const Vector three = hn::AndNot(twos.carry, oddTwos);
        const Vector four = hn::AndNot(oddTwos, ones.carry ^ twos.carry);
        return choose(ones.low, three, four & centre);
    }
};

struct DecideByPolynomial {
    using Inputs = std::array<Vector, 4>;

    /// The 2^Count terms that start at `terms`, by Horner's scheme.
    template <int Count>
    static HWY_INLINE Vector evaluate(const std::uint32_t* terms, const Inputs& inputs)
    {
        if constexpr (Count == 0)
            return hn::Set(Tag(), *terms);
        else
            return evaluate<Count - 1>(terms, inputs) ^
                   (inputs[Count - 1] & evaluate<Count - 1>(terms + (1 << (Count - 1)), inputs));
    }

    static HWY_INLINE Vector next(const BitLogic& logic, Vector centre, Sum ones, Sum twos)
    {
        const Vector four = ones.carry & twos.low;
        const Inputs inputs{centre, ones.low, ones.carry ^ twos.low, four ^ twos.carry};
        return evaluate<4>(logic.terms.data(), inputs) ^ (four & twos.carry & evaluate<2>(&logic.terms[16], inputs));
    }
};

struct DiagramLogic {
    static HWY_INLINE Rows next(const BitLogic& logic, const Rows& alive)
    {
        std::array<Rows, 9> inputs;
        std::array<Rows, BitLogic::maxValues> values;
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < vectorCount; ++i) {
            const std::array<Vector, 3> rows{below(alive, i), alive[i], above(alive, i)};
            HWY_UNROLL(3)
            for (std::size_t row = 0; row < rows.size(); ++row) {
                inputs[3 * row][i] = hn::ShiftRight<1>(rows[row]);
                inputs[(3 * row) + 1][i] = rows[row];
                inputs[(3 * row) + 2][i] = hn::ShiftLeft<1>(rows[row]);
            }
            values[0][i] = hn::Zero(Tag());
            values[1][i] = hn::Set(Tag(), ~0U);
        }
        Rows* value = &values[2];
        for (const BitLogic::Choice choice : logic.choices) {
            HWY_UNROLL(4)
            for (std::size_t i = 0; i < vectorCount; ++i)
                (*value)[i] = choose(inputs[choice.input][i], values[choice.ifAlive][i], values[choice.ifDead][i]);
            ++value;
        }
        return values[logic.outcome];
    }
};

struct Batch {
    const BitRule& rule;
    const std::uint32_t* leaves;
    std::span<const Quad> squares;
    int firstGeneration;
    int endGeneration;
    std::uint32_t* middles;
};

template <typename Logic>
void stepTwoStates(const Batch& batch)
{
    std::uint32_t* middle = batch.middles;
    for (const Quad& square : batch.squares) {
        Rows rows = loadSquare(batch.leaves, square, planeWords);
        for (int generation = batch.firstGeneration; generation < batch.endGeneration; ++generation)
            rows = Logic::next(batch.rule.logic[generation & 1], rows);
        storeMiddle(rows, middle);
        middle += planeWords;
    }
}

using Planes = std::array<Rows, LeafFormat::maxPlanes>;

/// Generations: a cell that is born, or is set and does not survive, counts up, and wraps round at `rule.states`.
template <typename Logic>
HWY_INLINE void stepPlanes(const BitRule& rule, const BitLogic& logic, Planes& planes)
{
    Rows alive;
    Rows dying;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < vectorCount; ++i) {
        dying[i] = planes[1][i];
        for (int plane = 2; plane < rule.planes; ++plane)
            dying[i] = dying[i] | planes[plane][i];
        alive[i] = hn::AndNot(dying[i], planes[0][i]);
    }
    const Rows next = Logic::next(logic, alive);
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < vectorCount; ++i) {
        Vector carry = dying[i] | (alive[i] ^ next[i]);
        Vector wraps = dying[i];
        for (int plane = 0; plane < rule.planes; ++plane) {
            const Vector bit = planes[plane][i];
            if ((((rule.states - 1) >> plane) & 1) != 0)
                wraps = wraps & bit;
            planes[plane][i] = bit ^ carry;
            carry = carry & bit;
        }
        for (int plane = 0; plane < rule.planes; ++plane)
            planes[plane][i] = hn::AndNot(wraps, planes[plane][i]);
    }
}

template <typename Logic>
void stepManyStates(const Batch& batch)
{
    const std::size_t planeCount = batch.rule.planes;
    std::uint32_t* middle = batch.middles;
    Planes planes{};
    for (const Quad& square : batch.squares) {
        for (std::size_t plane = 0; plane < planeCount; ++plane)
            planes[plane] = loadSquare(batch.leaves + (plane * planeWords), square, planeCount * planeWords);
        for (int generation = batch.firstGeneration; generation < batch.endGeneration; ++generation)
            stepPlanes<Logic>(batch.rule, batch.rule.logic[generation & 1], planes);
        for (std::size_t plane = 0; plane < planeCount; ++plane, middle += planeWords)
            storeMiddle(planes[plane], middle);
    }
}

template <typename Logic>
void stepWith(const Batch& batch)
{
    if (batch.rule.planes == 1)
        stepTwoStates<Logic>(batch);
    else
        stepManyStates<Logic>(batch);
}

void stepBatch(const BitRule& rule, const std::uint32_t* leaves, std::span<const Quad> squares, int generations,
               bool startsOdd, std::uint32_t* middles)
{
    const int first = startsOdd ? 1 : 0;
    const Batch batch{rule, leaves, squares, first, first + generations, middles};
    switch (rule.kind) {
    case BitRule::Kind::Life:
        return stepWith<CountingLogic<DecideLife>>(batch);
    case BitRule::Kind::Totalistic:
        return stepWith<CountingLogic<DecideByPolynomial>>(batch);
    case BitRule::Kind::Diagram:
        return stepWith<DiagramLogic>(batch);
    }
}

} // namespace
} // namespace vivarium::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium::hashlife {

HWY_EXPORT(stepBatch);

void stepBitSquares(const BitRule& rule, const std::uint32_t* leaves, std::span<const Quad> squares, int generations,
                    bool startsOdd, std::uint32_t* middles)
{
    HWY_DYNAMIC_DISPATCH(stepBatch)(rule, leaves, squares, generations, startsOdd, middles);
}

} // namespace vivarium::hashlife
#endif
