#pragma once

#include "core/base/job.h"
#include "core/formats/files/files.h"

namespace vivarium {

class Film;

[[nodiscard]] Result<void> writeSvg(Film& film, const ByteSink& sink, const Job& job);

} // namespace vivarium
