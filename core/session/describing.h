#pragma once

#include "core/analysis/identity.h"

#include <QList>
#include <QString>

namespace vivarium {

/// Plain text, in the user's language.
struct Fact {
    QString label;
    QString value;
};

/// Its speed, displacement, heat and apgcode, where it has them.
[[nodiscard]] QList<Fact> factsOf(const Identity& identity);
/// Its name, or else its kind.
[[nodiscard]] QString nameOf(const Identity& identity);

} // namespace vivarium
