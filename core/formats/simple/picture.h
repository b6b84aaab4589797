#pragma once

// Rows drawn with a character for each cell, as in plaintext and Life 1.05.

#include "core/formats/cell_collector.h"

namespace vivarium {

inline constexpr std::string_view pictureAlphabet = ".O*oX \t";

[[nodiscard]] bool isPictureRow(std::string_view line);
/// Adds the cells of a line, and returns how many rows it held. Blanks between single cells are only spacing. Between
/// longer stretches they are lost line breaks if the line `standsAlone`.
std::int64_t addPictureRow(std::string_view line, Point start, bool standsAlone, CellCollector& cells);

} // namespace vivarium
