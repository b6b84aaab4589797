#pragma once

#include "core/continuous/field_rule.h"

#include <QJsonObject>

namespace vivarium {

/// From a creature's "params", or its "smoothlife". Each error names the field.
[[nodiscard]] Result<FieldRule> readCreatureRule(const QJsonObject& creature, int channels);
void writeCreatureRule(QJsonObject& creature, const FieldRule& rule);

} // namespace vivarium
