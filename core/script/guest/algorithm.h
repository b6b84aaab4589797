#pragma once

#include "core/rules/rule.h"

#include <array>
#include <string_view>

namespace vivarium::script {

/// Golly's algorithms. Here they are only names, which scripts compare and which decide a few defaults.
enum class Algorithm { QuickLife, HashLife, Generations, LargerThanLife, JvN, Super, RuleLoader };

struct AlgorithmFacts {
    std::string_view name;
    std::string_view usualRule;
    int usualBase = 8;
};

/// In the order of the enum.
inline constexpr std::array algorithms{AlgorithmFacts{"QuickLife", "B3/S23", 10},
                                       AlgorithmFacts{"HashLife", "B3/S23"},
                                       AlgorithmFacts{"Generations", "12/34/3"},
                                       AlgorithmFacts{"Larger than Life", "R1,C0,M0,S2..3,B3..3,NM", 10},
                                       AlgorithmFacts{"JvN", "JvN29"},
                                       AlgorithmFacts{"Super", "LifeSuper"},
                                       AlgorithmFacts{"RuleLoader", "B3/S23"}};

[[nodiscard]] const AlgorithmFacts& factsOf(Algorithm algorithm);
[[nodiscard]] std::optional<Algorithm> algorithmNamed(std::string_view name);
/// `current` if Golly could run the rule with it, and else the one that Golly would change to.
[[nodiscard]] Algorithm algorithmFor(const Rule& rule, Algorithm current);

} // namespace vivarium::script
