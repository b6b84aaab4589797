#pragma once

#include "core/analysis/velocity.h"

#include <QList>
#include <QString>

#include <optional>

namespace vivarium {

/// What the library filters by. A file states it in a comment: "Kind: spaceship, period 4, displacement (1, 1)".
struct PatternFacts {
    QString kind;            ///< One of `knownKinds`, or empty.
    std::int64_t period = 0; ///< 0 where it has none.
    Point displacement;

    /// Nothing if the comment is about something else.
    [[nodiscard]] static std::optional<PatternFacts> fromComment(const QString& comment);

    /// Nothing unless it moves.
    [[nodiscard]] std::optional<Velocity> speed() const;
    /// In the user's language.
    [[nodiscard]] QString kindName() const;

    friend bool operator==(const PatternFacts&, const PatternFacts&) = default;
};

struct NamedKind {
    QString id;
    QString name; ///< In the user's language.
};

[[nodiscard]] QList<NamedKind> knownKinds();

} // namespace vivarium
