#pragma once

#include <span>
#include <string_view>

namespace vivarium {

struct ShippedRule {
    std::string_view name;
    std::string_view text;
};

/// The files in resources/rules. The build writes this function.
[[nodiscard]] std::span<const ShippedRule> shippedRules();

} // namespace vivarium
