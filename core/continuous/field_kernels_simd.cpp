// Every vector runs across a row, so the transform of the columns needs no shuffles.

#include "core/engines/tiles/simd_targets.h"

#include "core/continuous/field_kernels.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/continuous/field_kernels_simd.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>
#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace vivarium::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, FieldKernels::lanes> tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));
using Floats = hn::Vec<decltype(tag)>;

/// Less than this counts as empty, or SmoothLife's soft steps would leave no space to skip.
constexpr float faintestCell = 1e-12F;

struct Complex {
    Floats real;
    Floats imaginary;
};

HWY_INLINE Complex loadAt(const ComplexRows& cells, std::ptrdiff_t at)
{
    return {hn::Load(tag, cells.real + at), hn::Load(tag, cells.imaginary + at)};
}

HWY_INLINE void storeAt(const ComplexRows& cells, std::ptrdiff_t at, const Complex& value)
{
    hn::Store(value.real, tag, cells.real + at);
    hn::Store(value.imaginary, tag, cells.imaginary + at);
}

/// One of the transform's two-point steps, or with `isBack` its reverse.
template <bool isBack>
HWY_INLINE void butterfly(Complex& a, Complex& b, const float* turn)
{
    const Floats cosine = hn::Set(tag, turn[0]);
    const Floats sine = hn::Set(tag, turn[1]);
    if constexpr (isBack)
        b = {hn::MulAdd(b.imaginary, sine, hn::Mul(b.real, cosine)),
             hn::NegMulAdd(b.real, sine, hn::Mul(b.imaginary, cosine))};
    const Complex apart{hn::Sub(a.real, b.real), hn::Sub(a.imaginary, b.imaginary)};
    a = {hn::Add(a.real, b.real), hn::Add(a.imaginary, b.imaginary)};
    b = apart;
    if constexpr (!isBack)
        b = {hn::NegMulAdd(b.imaginary, sine, hn::Mul(b.real, cosine)),
             hn::MulAdd(b.real, sine, hn::Mul(b.imaginary, cosine))};
}

/// Two stages at once, on groups of `span` rows, which halves the loads and stores.
template <bool isBack>
HWY_INLINE void twoStages(const ComplexRows& cells, std::ptrdiff_t rows, std::ptrdiff_t span, const float* turns)
{
    const std::ptrdiff_t quarter = span / 4;
    const std::ptrdiff_t apart = quarter * cells.pitch;
    const std::ptrdiff_t stride = 2 * rows / span;
    for (std::ptrdiff_t k = 0; k < quarter; ++k) {
        for (std::ptrdiff_t at = k * cells.pitch; at < rows * cells.pitch; at += 4 * apart) {
            Complex a = loadAt(cells, at);
            Complex b = loadAt(cells, at + apart);
            Complex c = loadAt(cells, at + (2 * apart));
            Complex d = loadAt(cells, at + (3 * apart));
            if constexpr (isBack) {
                butterfly<isBack>(a, b, turns + (2 * k * stride));
                butterfly<isBack>(c, d, turns + (2 * k * stride));
            }
            butterfly<isBack>(a, c, turns + (k * stride));
            butterfly<isBack>(b, d, turns + ((k + quarter) * stride));
            if constexpr (!isBack) {
                butterfly<isBack>(a, b, turns + (2 * k * stride));
                butterfly<isBack>(c, d, turns + (2 * k * stride));
            }
            storeAt(cells, at, a);
            storeAt(cells, at + apart, b);
            storeAt(cells, at + (2 * apart), c);
            storeAt(cells, at + (3 * apart), d);
        }
    }
}

/// The stage that is left over when their number is odd. It is its own reverse.
HWY_INLINE void stageOfPairs(const ComplexRows& cells, std::ptrdiff_t rows)
{
    for (std::ptrdiff_t at = 0; at < rows * cells.pitch; at += 2 * cells.pitch) {
        const Complex a = loadAt(cells, at);
        const Complex b = loadAt(cells, at + cells.pitch);
        storeAt(cells, at, {hn::Add(a.real, b.real), hn::Add(a.imaginary, b.imaginary)});
        storeAt(cells, at + cells.pitch, {hn::Sub(a.real, b.real), hn::Sub(a.imaginary, b.imaginary)});
    }
}

template <bool isBack>
void transform(ComplexRows cells, int rows, int columns, const float* turns)
{
    const bool hasPairs = std::countr_zero(static_cast<unsigned>(rows)) % 2 != 0;
    // One vector's columns at a time, which fit the nearest cache.
    for (int x = 0; x < columns; x += lanes) {
        const ComplexRows strip{cells.real + x, cells.imaginary + x, cells.pitch};
        for (int span = rows; !isBack && span >= 4; span /= 4)
            twoStages<isBack>(strip, rows, span, turns);
        if (hasPairs)
            stageOfPairs(strip, rows);
        for (int span = hasPairs ? 8 : 4; isBack && span <= rows; span *= 4)
            twoStages<isBack>(strip, rows, span, turns);
    }
}

/// Adds `Taps` taps that lie a whole vector apart, the first at `dx`. They share their loads, which are the dear part.
template <int Count, int Taps>
HWY_INLINE void addTaps(const float* from, Floats* sums, const float* taps, int dx)
{
    Floats weights[Taps]; // NOLINT(modernize-avoid-c-arrays): std::array would drop the vectors' attributes.
#pragma GCC unroll 4
    for (int tap = 0; tap < Taps; ++tap)
        weights[tap] = hn::Set(tag, taps[dx + (tap * lanes)]);
#pragma GCC unroll 12
    for (std::ptrdiff_t at = 0; at < Count + Taps - 1; ++at) {
        const Floats cells = hn::LoadU(tag, from + dx + (at * lanes));
#pragma GCC unroll 4
        for (int tap = 0; tap < Taps; ++tap) {
            if (at >= tap && at - tap < Count)
                sums[at - tap] = hn::MulAdd(weights[tap], cells, sums[at - tap]);
        }
    }
}

/// `Count` vectors at once, so that no sum waits for the one before it.
template <int Count>
HWY_INLINE void convolveVectors(const float* from, float* to, const float* taps, int reach)
{
    Floats sums[Count]; // NOLINT(modernize-avoid-c-arrays): as above.
#pragma GCC unroll 8
    for (std::ptrdiff_t i = 0; i < Count; ++i)
        sums[i] = hn::Zero(tag);
    // With four taps at once, the sums no longer fit AVX2's registers.
    int dx = -reach;
    for (; dx + (3 * lanes) <= reach + 1; dx += 2 * lanes) {
        for (const int end = dx + lanes; dx < end; ++dx)
            addTaps<Count, 3>(from, sums, taps, dx);
    }
    for (; dx <= reach; ++dx)
        addTaps<Count, 1>(from, sums, taps, dx);
#pragma GCC unroll 8
    for (std::ptrdiff_t i = 0; i < Count; ++i)
        hn::Store(sums[i], tag, to + (i * lanes));
}

void convolve(ComplexRows from, ComplexRows to, int rows, int columns, const float* taps, int reach)
{
    taps += reach;
    for (int y = 0; y < rows; ++y, taps += (2 * reach) + 1) {
        for (const auto plane : {&ComplexRows::real, &ComplexRows::imaginary}) {
            const float* in = from.*plane + (y * from.pitch);
            float* out = to.*plane + (y * to.pitch);
            int x = 0;
            for (; x + (7 * lanes) < columns; x += 8 * lanes)
                convolveVectors<8>(in + x, out + x, taps, reach);
            for (; x + (3 * lanes) < columns; x += 4 * lanes)
                convolveVectors<4>(in + x, out + x, taps, reach);
            for (; x < columns; x += lanes)
                convolveVectors<1>(in + x, out + x, taps, reach);
        }
    }
}

/// Kept clear of overflow, and of the slow numbers near 0. It is lighter than Highway's, which covers a
/// range that no rule needs: a whole power of two, times seven terms of Taylor's series for the rest.
HWY_INLINE Floats exponential(Floats power)
{
    constexpr hn::RebindToSigned<decltype(tag)> wholeTag;
    power = hn::Min(hn::Max(power, hn::Set(tag, -40.0F)), hn::Set(tag, 40.0F));
    const auto twos = hn::NearestInt(hn::Mul(power, hn::Set(tag, std::numbers::log2e_v<float>)));
    const Floats rest = hn::NegMulAdd(hn::ConvertTo(tag, twos), hn::Set(tag, std::numbers::ln2_v<float>), power);
    const auto pair = [rest](float first, float second)
                          HWY_ATTR { return hn::MulAdd(rest, hn::Set(tag, second), hn::Set(tag, first)); };
    const Floats square = hn::Mul(rest, rest);
    const Floats high = hn::MulAdd(square, hn::Set(tag, 1.0F / 720), pair(1.0F / 24, 1.0F / 120));
    const Floats series = hn::MulAdd(hn::MulAdd(high, square, pair(1.0F / 2, 1.0F / 6)), square, pair(1, 1));
    return hn::BitCast(tag, hn::Add(hn::BitCast(wholeTag, series), hn::ShiftLeft<23>(twos)));
}

void grow(const float* potentials, float* sums, int count, LeniaRule::Growth growth, float mean, float width,
          float share)
{
    const Floats one = hn::Set(tag, 1.0F);
    const Floats perWidth = hn::Set(tag, 1 / width);
    for (int x = 0; x < count; x += lanes) {
        const Floats gap = hn::Mul(hn::Sub(hn::Load(tag, potentials + x), hn::Set(tag, mean)), perWidth);
        const Floats square = hn::Mul(gap, gap);
        Floats peak = hn::IfThenElseZero(hn::Le(square, one), one);
        if (growth == LeniaRule::Growth::Polynomial) {
            peak = hn::Max(hn::NegMulAdd(square, hn::Set(tag, 1.0F / 9), one), hn::Zero(tag));
            peak = hn::Mul(peak, peak);
            peak = hn::Mul(peak, peak);
        } else if (growth == LeniaRule::Growth::Gaussian) {
            peak = exponential(hn::Mul(square, hn::Set(tag, -0.5F)));
        }
        hn::Store(hn::MulAdd(hn::Sub(hn::Add(peak, peak), one), hn::Set(tag, share), hn::Load(tag, sums + x)), tag,
                  sums + x);
    }
}

/// From 0 where `excess` is well below 0 to 1 where it is well above.
HWY_INLINE Floats softStep(Floats excess, double softness)
{
    const Floats one = hn::Set(tag, 1.0F);
    return hn::Div(one, hn::Add(one, exponential(hn::Mul(excess, hn::Set(tag, static_cast<float>(-4 / softness))))));
}

HWY_INLINE Floats softWindow(Floats value, Floats lowest, Floats highest)
{
    return hn::Mul(softStep(hn::Sub(value, lowest), SmoothLifeRule::windowSoftness),
                   softStep(hn::Sub(highest, value), SmoothLifeRule::windowSoftness));
}

HWY_INLINE Floats blended(Floats from, Floats to, Floats share)
{
    return hn::MulAdd(hn::Sub(to, from), share, from);
}

HWY_INLINE Floats allOf(double value)
{
    return hn::Set(tag, static_cast<float>(value));
}

void smoothLife(const float* discs, const float* rings, const float* cells, float* sums, int count,
                const SmoothLifeRule& rule)
{
    for (int x = 0; x < count; x += lanes) {
        const Floats alive = softStep(hn::Sub(hn::Load(tag, discs + x), allOf(0.5)), SmoothLifeRule::aliveSoftness);
        const Floats ring = hn::Load(tag, rings + x);
        if (rule.isSmooth) {
            const Floats target =
                blended(softWindow(ring, allOf(rule.birth.lowest), allOf(rule.birth.highest)),
                        softWindow(ring, allOf(rule.survival.lowest), allOf(rule.survival.highest)), alive);
            hn::Store(hn::Mul(hn::MulSub(target, allOf(2), allOf(1)), allOf(SmoothLifeRule::smoothTimeStep)), tag,
                      sums + x);
        } else {
            const Floats target =
                softWindow(ring, blended(allOf(rule.birth.lowest), allOf(rule.survival.lowest), alive),
                           blended(allOf(rule.birth.highest), allOf(rule.survival.highest), alive));
            hn::Store(hn::Sub(target, hn::LoadU(tag, cells + x)), tag, sums + x);
        }
    }
}

bool settle(const float* cells, const float* sums, float* to, int count)
{
    Floats highest = hn::Zero(tag);
    int x = 0;
    for (; x + lanes <= count; x += lanes) {
        const Floats sum = hn::Min(hn::Add(hn::LoadU(tag, cells + x), hn::Load(tag, sums + x)), allOf(1));
        const Floats kept = hn::IfThenElseZero(hn::Ge(sum, hn::Set(tag, faintestCell)), sum);
        hn::StoreU(kept, tag, to + x);
        highest = hn::Max(highest, kept);
    }
    bool hasAny = !hn::AllTrue(tag, hn::Eq(highest, hn::Zero(tag)));
    for (; x < count; ++x) {
        const float sum = std::min(cells[x] + sums[x], 1.0F);
        to[x] = sum >= faintestCell ? sum : 0;
        hasAny = hasAny || to[x] > 0;
    }
    return hasAny;
}

} // namespace

FieldKernels makeFieldKernels()
{
    return {transform<false>, transform<true>, convolve, grow, smoothLife, settle};
}

} // namespace vivarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vivarium {

HWY_EXPORT(makeFieldKernels);

FieldKernels fieldKernels()
{
    return HWY_DYNAMIC_DISPATCH(makeFieldKernels)();
}

} // namespace vivarium
#endif
