#pragma once

#include "core/analysis/catalogue.h"
#include "core/search/haul.h"

#include <QVariantMap>

// From a code in a haul back to cells and names.
namespace vivarium::search {

/// Empty for a code that does not spell out its cells.
[[nodiscard]] Pattern cellsOfCode(std::string_view code);

/// Gives codes the names that the catalogue has for their cells.
class CodeNamer {
public:
    CodeNamer(Rule rule, const Catalogue& catalogue);

    /// In the user's language. Empty if it has none.
    [[nodiscard]] std::string nameOf(std::string_view code) const;

private:
    Rule m_rule;
    std::vector<Turn> m_symmetries;
    const Catalogue& m_catalogue;
};

/// For JSON and for scripts.
[[nodiscard]] QVariantMap haulAsMap(const Haul& haul, const CodeNamer& namer);

/// A soup that has made an object.
struct Sample {
    Pattern soup;
    World ash;                ///< What it has become when it has settled.
    std::vector<Rect> places; ///< Of the object there. None for a code that is about the whole soup.
};

/// Fails if the soup does not make that code.
[[nodiscard]] Result<Sample> runSample(const Rule& rule, const SoupSymmetry& symmetry, const std::string& seed,
                                       std::string_view code, const Job& job = {});

} // namespace vivarium::search
