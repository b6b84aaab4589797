#include "core/formats/builtin/pattern_facts.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

QList<NamedKind> knownKinds()
{
    return {{u"still life"_s, QCoreApplication::translate("Library", "Still life")},
            {u"oscillator"_s, QCoreApplication::translate("Library", "Oscillator")},
            {u"spaceship"_s, QCoreApplication::translate("Library", "Spaceship")},
            {u"gun"_s, QCoreApplication::translate("Library", "Gun")},
            {u"puffer"_s, QCoreApplication::translate("Library", "Puffer")},
            {u"methuselah"_s, QCoreApplication::translate("Library", "Methuselah")},
            {u"growth"_s, QCoreApplication::translate("Library", "Growth")},
            {u"circuit"_s, QCoreApplication::translate("Library", "Circuit")}};
}

std::optional<PatternFacts> PatternFacts::fromComment(const QString& comment)
{
    if (!comment.startsWith("Kind: "_L1))
        return std::nullopt;
    static const QRegularExpression syntax(
        uR"(^Kind: ([a-z ]+)(?:, period ([1-9]\d{0,8})(?:, displacement \((-?\d{1,9}), (-?\d{1,9})\))?)?$)"_s);
    const QRegularExpressionMatch match = syntax.match(comment);
    if (PatternFacts{match.captured(1)}.kindName().isEmpty())
        return std::nullopt;
    const auto number = [&](int group) { return match.captured(group).toLongLong(); };
    return PatternFacts{match.captured(1), number(2), {number(3), number(4)}};
}

std::optional<Velocity> PatternFacts::speed() const
{
    const Velocity velocity{displacement, period};
    return velocity.isZero() ? std::nullopt : std::optional(velocity.speed());
}

QString PatternFacts::kindName() const
{
    const QList<NamedKind> kinds = knownKinds();
    const auto found = std::ranges::find(kinds, kind, &NamedKind::id);
    return found == kinds.end() ? QString() : found->name;
}

} // namespace vivarium
