#pragma once

#include "core/rules/parse_rule.h"

#include <QString>

namespace vivarium::test {

/// The rule's canonical text, or the explanation of its mistake.
inline QString outcomeOf(const Result<Rule>& rule)
{
    return QString::fromStdString(rule ? rule->text() : rule.error().message.english());
}

} // namespace vivarium::test
