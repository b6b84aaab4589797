#include "ui/shader/shader_factory.h"

namespace vivarium {

ShaderFactory makeShaderFactory()
{
    return {};
}

} // namespace vivarium
