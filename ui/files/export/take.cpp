#include "ui/files/export/take.h"

#include "ui/graphics/export/picture_export.h"

namespace vivarium {

Result<Shot> Take::plan(const Job& job) const
{
    return isLoop ? looped(world, shot, job) : shot;
}

} // namespace vivarium
