#pragma once

#include "core/continuous/field.h"

#include <QByteArray>
#include <QJsonObject>
#include <QList>
#include <QSize>
#include <QStringList>

#include <optional>

// The JSON files of Bert Chan's Lenia, with our own fields for an exact world and for SmoothLife.

namespace vivarium {

inline constexpr std::size_t maxCreatureFileBytes = std::size_t{512} << 20;

/// One creature of a file. Its cells are decoded only when it is opened.
struct Creature {
    QJsonObject fields;
    QStringList family; ///< The headings above it in its catalogue, outermost first.

    [[nodiscard]] QString name() const;

    /// Without a size: the one that was saved, or else the least power of two from 128 that holds the cells with a
    /// kernel's radius on each side.
    [[nodiscard]] Result<FieldWorld> open(std::optional<QSize> size = {}) const;

    /// The file for this creature as it has become. Fields that Vivarium does not know are kept.
    [[nodiscard]] QByteArray fileOf(const FieldWorld& world) const;
};

/// One creature, a catalogue, or creatures between commas with no brackets. Headings become their families.
[[nodiscard]] Result<QList<Creature>> readCreatures(const QByteArray& json);

/// Ours, in families whose names are translated.
[[nodiscard]] QList<Creature> builtInCreatures();

/// Whether the text is meant as such a file, sound or not.
[[nodiscard]] bool looksLikeCreatures(const QByteArray& text);

} // namespace vivarium
