#include "core/rules/rule.h"

#include "core/rules/notations/grid_notation.h"

#include <utility>

namespace vivarium {

Rule::Rule()
    : Rule("B3/S23", NeighbourRule{tableOf({.birth = 0b1000, .survival = 0b1100}, Neighbourhood::Moore)})
{
}

Rule::Rule(std::string name, Family family, Topology topology)
    : m_name(std::move(name))
    , m_family(std::move(family))
    , m_topology(topology)
{
}

std::string Rule::text() const
{
    return m_name + gridSuffix(m_topology);
}

std::string_view Rule::table() const
{
    const auto* rule = std::get_if<TreeRule>(&m_family);
    return rule && rule->text ? std::string_view(*rule->text) : std::string_view();
}

const Rule* Rule::annotated() const
{
    const auto* rule = std::get_if<TreeRule>(&m_family);
    return rule ? rule->annotated.get() : nullptr;
}

bool Rule::isAlive(State state) const
{
    if (!std::holds_alternative<TreeRule>(m_family))
        return state == 1;
    return annotated() ? state % 2 == 1 : state != 0;
}

int Rule::stateCount() const
{
    if (const auto* rule = std::get_if<NeighbourRule>(&m_family))
        return rule->states;
    if (const auto* rule = std::get_if<RangeRule>(&m_family))
        return rule->states;
    return std::get<TreeRule>(m_family).tree->states;
}

int Rule::range() const
{
    const auto* rule = std::get_if<RangeRule>(&m_family);
    return rule ? rule->range : 1;
}

bool Rule::isHexagonal() const
{
    if (const auto* rule = std::get_if<NeighbourRule>(&m_family))
        return rule->neighbourhood == Neighbourhood::Hexagonal;
    const auto* rule = std::get_if<TreeRule>(&m_family);
    return rule && rule->tree->neighbourhood == Neighbourhood::Hexagonal;
}

bool Rule::alternates() const
{
    const auto* rule = std::get_if<NeighbourRule>(&m_family);
    return rule && rule->table[0] && !rule->table[rule->table.size() - 1];
}

} // namespace vivarium
