#include "ui/export_dialog/take.h"

#include "ui/export/picture_export.h"

namespace vivarium {

Result<Shot> Take::plan(const Job& job) const
{
    return isLoop ? looped(world, shot, job) : shot;
}

} // namespace vivarium
