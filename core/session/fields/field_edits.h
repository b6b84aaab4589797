#pragma once

// The edits of a continuous world, each with its name in the history.

#include "core/session/fields/field_session.h"

namespace vivarium::field_edits {

/// With no `from`, a dab.
[[nodiscard]] FieldEdit paint(const FieldBrush& brush, std::optional<FieldPoint> from, FieldPoint to);
/// These two act on the selection, or else on the world. Noise covers a patch of a world, since all of it would choke.
[[nodiscard]] FieldEdit fillWithNoise(std::uint64_t seed);
[[nodiscard]] FieldEdit clear(bool isOnlySelection);

/// With no area, every visible cell.
[[nodiscard]] FieldEdit select(std::optional<FieldArea> wanted);
[[nodiscard]] FieldEdit deselect();
[[nodiscard]] FieldEdit clearOutside();
[[nodiscard]] FieldEdit movePiece(const QString& label, const std::function<void(Placement&)>& move);
/// Selected, and scaled to the world's radius. An empty world takes the creature's rule too.
[[nodiscard]] FieldEdit insert(const SharedFieldWorld& creature, FieldPoint at);
/// At the world's own radius. A selection stays, with all its channels.
[[nodiscard]] FieldEdit adoptRule(const FieldRule& rule);

/// `change` gets the rule of the moment. With `scalesCells`, the cells grow and shrink with its radius.
[[nodiscard]] FieldEdit changeRule(const QString& label, const std::function<void(FieldRule&)>& change,
                                   bool scalesCells = false);
[[nodiscard]] FieldEdit resize(int width, int height);
[[nodiscard]] FieldEdit replace(const QString& label, const SharedFieldWorld& world);

/// The selection as it lies, or else every visible cell, alone on a torus of the usual size.
[[nodiscard]] Result<FieldWorld> excerptOf(const FieldState& state);

} // namespace vivarium::field_edits
