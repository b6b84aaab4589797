#pragma once

#include "core/base/result.h"
#include "core/rules/rule.h"

#include <optional>

namespace vivarium {

/// A rule taken apart, so that controls can edit the plain rules in it. None of them has a grid.
struct RuleParts {
    Rule even;
    std::optional<Rule> odd; ///< If it alternates.
    Annotation annotation = Annotation::None;

    [[nodiscard]] static RuleParts of(const Rule& rule);
    [[nodiscard]] Result<Rule> joined() const;
};

} // namespace vivarium
