#pragma once

#include "core/analysis/identity.h"
#include "core/analysis/measures.h"

#include <QList>
#include <QString>

namespace vivarium {

/// Plain text, in the user's language.
struct Fact {
    QString label;
    QString value;
};

/// Its speed or directions, its measures and its apgcode, where it has them.
[[nodiscard]] QList<Fact> factsOf(const Identity& identity, const std::optional<Measures>& measures = {});
/// Its name, or else its kind.
[[nodiscard]] QString nameOf(const Identity& identity);

} // namespace vivarium
