#include "app/script/guest.h"

#include "core/script/languages/languages.h"
#include "ui/graphics/export/picture_export.h"

namespace vivarium::script {
namespace {

Result<void> renderOrder(const PictureOrder& order, const Job& job)
{
    const Shot shot{.zoom = order.zoom, .frames = order.frames, .generationsPerFrame = order.generationsPerFrame};
    return exportPicture(order.world, nullptr, shot, order.path, job);
}

Runtime& guestRuntime()
{
    surviveFileSizeLimit();
    static auto* const runtime = new Runtime(renderOrder);
    return *runtime;
}

} // namespace
} // namespace vivarium::script

void vivariumServeLua()
{
    vivarium::script::serveLua(vivarium::script::guestRuntime());
}

void vivariumServePython(void* starter)
{
    vivarium::script::servePython(vivarium::script::guestRuntime(), starter);
}
