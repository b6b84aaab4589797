// Compiles a NeighbourRule for the SIMD base case. Life has a circuit of its own, other totalistic rules become a
// polynomial in the bits of the count, and any other table becomes a decision diagram.

#include "core/engines/hashlife/base_case.h"
#include "core/engines/hashlife/bit_rule.h"

#include <algorithm>

namespace vivarium::hashlife {
namespace {

/// The Moebius transform of the truth table. Counts above 9 cannot happen, so their terms are left out.
BitLogic polynomialOf(NeighbourCounts counts)
{
    BitLogic logic;
    for (int index = 0; index < BitLogic::termCount; ++index) {
        const int total = index / 2;
        const int aliveAtTotals = index % 2 == 0 ? counts.birth : counts.survival << 1;
        logic.terms[index] = ((aliveAtTotals >> total) & 1) != 0 ? ~0U : 0;
    }
    for (int bit = 1; bit < BitLogic::termCount; bit *= 2) {
        for (int index = 0; index < BitLogic::termCount; ++index) {
            if ((index & bit) != 0)
                logic.terms[index] ^= logic.terms[index ^ bit];
        }
    }
    return logic;
}

/// Folds the table in half once for each input, sharing equal choices and leaving out those that do not matter.
BitLogic diagramOf(const NeighbourTable& table)
{
    BitLogic logic;
    std::vector<std::uint8_t> values(table.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = table[i] ? 1 : 0;
    for (std::uint8_t input = 0; values.size() > 1; ++input) {
        for (std::size_t i = 0; i < values.size() / 2; ++i) {
            const BitLogic::Choice choice{input, values[2 * i], values[(2 * i) + 1]};
            if (choice.ifDead == choice.ifAlive) {
                values[i] = choice.ifDead;
                continue;
            }
            const auto found = std::ranges::find(logic.choices, choice);
            values[i] = static_cast<std::uint8_t>(2 + (found - logic.choices.begin()));
            if (found == logic.choices.end())
                logic.choices.push_back(choice);
        }
        values.resize(values.size() / 2);
    }
    logic.outcome = values.front();
    return logic;
}

class BitBaseCase final : public BaseCase {
public:
    explicit BitBaseCase(const NeighbourRule& rule)
    {
        m_rule.states = rule.states;
        m_rule.planes = LeafFormat::bitPlanes(rule.states).planes();

        const std::array tables{rule.steppingTable(false), rule.steppingTable(true)};
        const std::optional<NeighbourCounts> even = countsOf(tables[0], Neighbourhood::Moore);
        const std::optional<NeighbourCounts> odd = countsOf(tables[1], Neighbourhood::Moore);
        constexpr NeighbourCounts life{.birth = 0b1000, .survival = 0b1100};
        if (even == life && odd == life) {
            m_rule.kind = BitRule::Kind::Life;
        } else if (even && odd) {
            m_rule.kind = BitRule::Kind::Totalistic;
            m_rule.logic = {polynomialOf(*even), polynomialOf(*odd)};
        } else {
            m_rule.kind = BitRule::Kind::Diagram;
            m_rule.logic = {diagramOf(tables[0]), diagramOf(tables[1])};
        }
    }

    [[nodiscard]] LeafFormat format() const override { return LeafFormat::bitPlanes(m_rule.states); }

    void step(const std::uint32_t* leaves, std::span<const Quad> squares, int generations, bool startsOdd,
              std::uint32_t* middles) const override
    {
        stepBitSquares(m_rule, leaves, squares, generations, startsOdd, middles);
    }

private:
    BitRule m_rule;
};

} // namespace

std::unique_ptr<BaseCase> makeBitBaseCase(const NeighbourRule& rule)
{
    return std::make_unique<BitBaseCase>(rule);
}

} // namespace vivarium::hashlife
