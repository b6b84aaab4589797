#include "core/rules/tables/table_section.h"

#include "core/base/text.h"
#include "core/rules/square.h"
#include "core/rules/tables/table_compiler.h"
#include "core/rules/tables/table_matcher.h"

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

namespace vivarium {

namespace {

using Words = std::span<const std::string_view>;

struct TableSymmetry {
    std::string_view name;
    std::size_t rotations = 1;
    bool reflects = false;
};

struct TableLayout {
    std::string_view name;
    Neighbourhood neighbourhood;
    std::vector<unsigned> ring;
    std::vector<TableSymmetry> symmetries; ///< Besides `none` and `permute`.
};

const std::vector<TableLayout>& tableLayouts()
{
    using namespace square;
    static const std::vector<TableLayout> layouts{
        {"Moore",
         Neighbourhood::Moore,
         {ring.begin(), ring.end()},
         {{"rotate4", 4},
          {"rotate8", 8},
          {"rotate4reflect", 4, true},
          {"rotate8reflect", 8, true},
          {"reflect_horizontal", 1, true}}},
        {"vonNeumann",
         Neighbourhood::VonNeumann,
         {north, east, south, west},
         {{"rotate4", 4}, {"rotate4reflect", 4, true}, {"reflect_horizontal", 1, true}}},
        {"hexagonal",
         Neighbourhood::Hexagonal,
         {north, east, southEast, south, west, northWest},
         {{"rotate2", 2}, {"rotate3", 3}, {"rotate6", 6}, {"rotate6reflect", 6, true}}},
        {"oneDimensional", Neighbourhood::VonNeumann, {west, east}, {{"reflect", 2}}},
    };
    return layouts;
}

template <typename Item>
const Item* findNamed(const std::vector<Item>& items, std::string_view name)
{
    const auto found =
        std::ranges::find_if(items, [name](const Item& item) { return equalsIgnoringCase(item.name, name); });
    return found == items.end() ? nullptr : &*found;
}

template <typename Item>
std::string namesOf(const std::vector<Item>& items)
{
    std::string names;
    for (const Item& item : items)
        names += (names.empty() ? "" : ", ") + std::string(item.name);
    return names;
}

class TableReader {
public:
    Result<TransitionTable> read(const RuleSection& section) &&
    {
        // A setting holds for the whole table, wherever it stands.
        std::map<std::string, RuleLine> settings;
        std::vector<RuleLine> body;
        for (const RuleLine& line : section.lines) {
            const std::size_t colon = line.text.find(':');
            const std::string key = lowerCase(trimmed(line.text.substr(0, colon)));
            if (colon != std::string_view::npos && std::ranges::count(settingNames, key) != 0)
                settings[key] = {line.file, line.number, trimmed(line.text.substr(colon + 1))};
            else
                body.push_back(line);
        }
        for (const char* name : settingNames) {
            if (!settings.contains(name)) {
                return section.heading.mistake(
                    translatable("RuleFiles", "%1, line %2: the table has no \"%3:\" line.").arg(name));
            }
        }
        Result<void> done = readSettings(settings["n_states"], settings["neighborhood"], settings["symmetries"]);
        for (auto line = body.begin(); done && line != body.end(); ++line) {
            const auto words = line->words("={,}");
            const bool declares = !words.empty() && lowerCase(words.front()) == "var";
            done = declares ? readVariable(*line, words) : readTransition(*line, words);
        }
        if (!done)
            return std::unexpected(done.error());
        return std::move(m_table);
    }

private:
    static constexpr std::array settingNames{"n_states", "neighborhood", "symmetries"};

    /// A variable, or one state.
    struct Term {
        std::vector<State> values; ///< In the order in which they were given, which decides between equal matches.
        std::uint32_t set = 0;
    };

    Result<void> readSettings(const RuleLine& states, const RuleLine& neighbourhood, const RuleLine& symmetries)
    {
        m_table.states = numberBelow(states.text, 257).value_or(0);
        if (m_table.states < 2)
            return states.mistake(
                translatable("RuleFiles", "%1, line %2: the number of states must be from 2 to 256."));
        // The set of one state has that state's number.
        for (int state = 0; state < m_table.states; ++state)
            m_states.push_back({{static_cast<State>(state)}, numberOfSet(StateSet().set(state))});

        const auto notOneOf = [](const RuleLine& line, const std::string& names) {
            return line.mistake(
                translatable("RuleFiles", "%1, line %2: \"%3\" is not one of %4.").arg(excerpt(line.text)).arg(names));
        };
        const TableLayout* layout = findNamed(tableLayouts(), neighbourhood.text);
        if (!layout)
            return notOneOf(neighbourhood, namesOf(tableLayouts()));
        m_table.neighbourhood = layout->neighbourhood;
        m_table.neighbours = layout->ring;

        std::vector<TableSymmetry> allowed{{"none"}, {"permute"}};
        allowed.insert(allowed.end(), layout->symmetries.begin(), layout->symmetries.end());
        const TableSymmetry* symmetry = findNamed(allowed, symmetries.text);
        if (!symmetry)
            return notOneOf(symmetries, namesOf(allowed));
        m_symmetry = *symmetry;
        m_table.permutes = symmetry->name == "permute";
        return {};
    }

    std::uint32_t numberOfSet(const StateSet& set)
    {
        const auto [found, isNew] = m_setNumbers.try_emplace(set, static_cast<std::uint32_t>(m_table.sets.size()));
        if (isNew)
            m_table.sets.push_back(set);
        return found->second;
    }

    [[nodiscard]] Result<const Term*> termFor(const RuleLine& line, std::string_view word) const
    {
        if (const auto found = m_variables.find(word); found != m_variables.end())
            return &found->second;
        if (const auto state = numberBelow(word, m_states.size()))
            return &m_states[*state];
        if (std::ranges::all_of(word, isDecimalDigit)) {
            return line.mistake(translatable("RuleFiles", "%1, line %2: there is no state %3. The highest is %4.")
                                    .arg(excerpt(word))
                                    .arg(m_table.states - 1));
        }
        return line.mistake(
            translatable("RuleFiles", "%1, line %2: the variable \"%3\" is not defined.").arg(excerpt(word)));
    }

    Result<void> readVariable(const RuleLine& line, Words words)
    {
        if (words.size() < 3) {
            return line.mistake(
                translatable("RuleFiles", "%1, line %2: a variable needs a name and states, as in var a={0,1}."));
        }
        Term variable;
        StateSet set;
        for (const std::string_view word : words.subspan(2)) {
            const auto term = termFor(line, word);
            if (!term)
                return std::unexpected(term.error());
            if ((m_table.sets[(*term)->set] & ~set).none())
                continue;
            for (const State state : (*term)->values) {
                if (!set[state])
                    variable.values.push_back(state);
                set.set(state);
            }
        }
        variable.set = numberOfSet(set);
        m_variables[words[1]] = std::move(variable);
        return {};
    }

    Result<void> readTransition(const RuleLine& line, std::vector<std::string_view> words)
    {
        const std::size_t length = m_table.neighbours.size() + 2;
        if (m_table.states <= 10 && !words.empty() && words.front().size() == length && !line.text.contains(',')) {
            const std::string_view digits = words.front();
            words.clear();
            for (std::size_t place = 0; place < length; ++place)
                words.push_back(digits.substr(place, 1));
        }
        if (words.size() < length) {
            return line.mistake(
                translatable("RuleFiles", "%1, line %2: a transition needs %3 entries, and this has %4.")
                    .arg(static_cast<long long>(length))
                    .arg(std::ssize(words)));
        }
        words.resize(length); // Golly lets remarks follow.

        std::vector<const Term*> terms;
        std::map<std::string_view, const Term*> bound;
        for (const std::string_view word : words) {
            const auto term = termFor(line, word);
            if (!term)
                return std::unexpected(term.error());
            if ((*term)->values.size() > 1 && std::ranges::count(terms, *term) != 0)
                bound[word] = *term;
            terms.push_back(*term);
        }
        if (terms.back()->values.size() > 1 && !bound.contains(words.back())) {
            return line.mistake(
                translatable("RuleFiles", "%1, line %2: the result \"%3\" must also be one of the cells.")
                    .arg(excerpt(words.back())));
        }
        return addBindings(line, terms, bound);
    }

    /// As in Golly, the variable that comes first in the alphabet changes fastest.
    Result<void> addBindings(const RuleLine& line, const std::vector<const Term*>& terms,
                             const std::map<std::string_view, const Term*>& bound)
    {
        std::size_t bindings = 1;
        for (const auto& [name, variable] : bound)
            bindings *= variable->values.size();
        if (m_table.rows.size() + (bindings * m_symmetry.rotations * (m_symmetry.reflects ? 2 : 1)) > maxTransitions) {
            return line.mistake(translatable("RuleFiles", "%1, line %2: the table stands for more than %3 transitions.")
                                    .arg(static_cast<long long>(maxTransitions)),
                                ErrorCode::OverLimit);
        }
        for (std::size_t binding = 0; binding < bindings; ++binding) {
            std::vector<const Term*> chosen = terms;
            std::size_t digits = binding;
            for (const auto& [name, variable] : bound) {
                std::ranges::replace(chosen, variable, &m_states[variable->values[digits % variable->values.size()]]);
                digits /= variable->values.size();
            }
            addSymmetricRows(chosen, line);
        }
        return {};
    }

    void addSymmetricRows(const std::vector<const Term*>& terms, const RuleLine& line)
    {
        const std::size_t ring = m_table.neighbours.size();
        TransitionTable::Row row{.centre = terms.front()->set,
                                 .result = terms.back()->values.front(),
                                 .line = static_cast<std::uint32_t>(line.number)};
        for (int side = 0; side < (m_symmetry.reflects ? 2 : 1); ++side) {
            for (std::size_t turn = 0; turn < ring; turn += ring / m_symmetry.rotations) {
                for (std::size_t place = 0; place < ring; ++place)
                    row.neighbours[place] = terms[1 + ((turn + (side == 0 ? place : ring - place)) % ring)]->set;
                m_table.rows.push_back(row);
            }
        }
    }

    TransitionTable m_table;
    TableSymmetry m_symmetry;
    std::vector<Term> m_states;
    std::unordered_map<std::string_view, Term> m_variables;
    std::unordered_map<StateSet, std::uint32_t> m_setNumbers;
};

} // namespace

Result<TransitionTable> readTransitions(const RuleSection& section)
{
    return TableReader().read(section);
}

Result<RuleTree> readTableSection(const RuleSection& section)
{
    auto table = readTransitions(section);
    if (!table)
        return std::unexpected(table.error());
    if (auto tree = compileTable(*table))
        return std::move(*tree);
    return RuleTree{.states = table->states,
                    .neighbourhood = table->neighbourhood,
                    .corners = table->neighbourhood != Neighbourhood::VonNeumann,
                    .matcher = std::make_shared<const TableMatcher>(std::move(*table))};
}

} // namespace vivarium
