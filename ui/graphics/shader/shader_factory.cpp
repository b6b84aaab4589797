#include "ui/graphics/shader/shader_factory.h"

#include "ui/graphics/shader/field_shader.h"
#include "ui/graphics/shader/gl_support.h"
#include "ui/graphics/shader/shader_engine.h"

#include <QThread>

namespace vivarium {

namespace {

std::shared_ptr<QOffscreenSurface> makeSurface()
{
    // A surface may be a hidden window, which only the application's thread can make and destroy.
    std::shared_ptr<QOffscreenSurface> surface(new QOffscreenSurface, [](QOffscreenSurface* unused) {
        if (unused->thread() == QThread::currentThread())
            delete unused;
        else
            unused->deleteLater();
    });
    surface->setFormat(glFormat());
    surface->create();
    return surface;
}

} // namespace

FieldShaderFactory makeFieldShaderFactory()
{
    if (!isGlAvailable())
        return {};
    return [surface = makeSurface()] { return makeFieldShader(surface); };
}

ShaderFactory makeShaderFactory()
{
    if (!isGlAvailable())
        return {};
    return [surface = makeSurface()](const EngineOptions& options) -> Result<std::unique_ptr<Engine>> {
        auto engine = std::make_unique<ShaderEngine>(surface, options);
        if (const Result<void> started = engine->start(); !started)
            return std::unexpected(started.error());
        return engine;
    };
}

} // namespace vivarium
