#include "core/engines/hashlife/pace.h"

#include <algorithm>

namespace vivarium::hashlife {
namespace {

constexpr std::uint64_t trivialEffort = 1 << 10;
constexpr std::uint64_t longEffort = 1 << 18;
constexpr std::uint64_t noticeableShare = 64;
constexpr std::uint64_t negligibleShare = 2048;
constexpr int shortestUsefulJump = 16;

} // namespace

void Pace::noteFinished(const BigInt& generations, const Effort& effort)
{
    if (generations != stride())
        return;
    m_covered += generations;
    const bool isWasteful = effort.all < trivialEffort + (effort.shortResults * noticeableShare);
    if (isWasteful && mpz_tstbit(m_covered.get_mpz_t(), m_exponent) == 0)
        ++m_exponent;
}

bool Pace::drags(const BigInt& generations, const Effort& effort)
{
    return effort.all > longEffort + (effort.shortResults * negligibleShare) && generations > shortestUsefulJump;
}

void Pace::shortenBelow(const BigInt& generations)
{
    m_exponent = std::min(m_exponent, bitWidth(generations - 1) - 1);
}

} // namespace vivarium::hashlife
