#pragma once

#include "core/search/census/departures.h"

namespace vivarium::search {

/// Refuses a rule that cannot be searched, and says why.
[[nodiscard]] Result<void> checkSearchable(const Rule& rule);

/// What a soup leaves.
struct Ash {
    struct Object {
        CodeId code = 0;
        /// Its bounds in that generation of the soup. Empty for a code that is about the whole soup.
        Rect place;
        std::int64_t generation = 0;
    };

    std::vector<Object> objects;
};

/// Takes the census of one soup after another, on one thread. The work on each is bounded, and its result depends on
/// nothing but the rule and the soup.
class SoupCensus {
public:
    /// The rule must be searchable. After a stop, results are worthless.
    SoupCensus(const Rule& rule, const std::stop_token& stop);

    /// The soup lies within 300 cells of the origin. The result lasts until the next call.
    [[nodiscard]] const Ash& ashOf(const Cells& soup);

    [[nodiscard]] ShapeMemo& memo() { return m_memo; }

private:
    enum class Outcome { Settled, Unsettled, Exploded };

    [[nodiscard]] Outcome run();
    [[nodiscard]] bool canGoOn();
    [[nodiscard]] bool countIfRepeats(std::int64_t period);
    void count(const Specimen& specimen, Point corner, std::int64_t generation);
    void countDepartures();
    void addRecords(const Cells& soup);
    void countUnsettled(const Cells& soup);
    [[nodiscard]] bool countByGeneralCensus(const Pattern& soup);
    /// The onset is even.
    [[nodiscard]] std::optional<std::string> growthCodeOf(const Cells& soup, std::int64_t onset,
                                                          std::int64_t generations) const;
    void addCodeOfSoup(const std::string& code);

    Rule m_rule;
    bool m_isLife;
    std::stop_token m_stop;
    Arena m_arena;
    ShapeMemo m_memo;
    Departures m_departures;
    std::vector<std::uint64_t> m_hashes; ///< At each look.
    std::int64_t m_lastNearCentre = 0;   ///< When it last lay within half of the room that it has.
    Ash m_ash;
    std::int64_t m_population = 0; ///< Of the objects in the ash.
};

} // namespace vivarium::search
