// Times the shader engine. It has no target, since that depends on the card.

#include "core/base/stopwatch.h"
#include "ui/graphics/shader/gl_support.h"
#include "ui/graphics/shader/shader_factory.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include <cstdio>

using namespace vivarium;

int main(int argc, char** argv)
{
    prepareGl();
    const QGuiApplication application(argc, argv);
    const ShaderFactory factory = makeShaderFactory();
    if (!factory) {
        std::puts("There is no OpenGL 3.3.");
        return 1;
    }
    for (const int side : {1024, 4096, 16'384}) {
        for (const bool tracksAges : {false, true}) {
            // Its speed does not depend on the cells. A glider shows that it has stepped them.
            const Rule rule = Rule().withTopology({Topology::Shape::Torus, side, side});
            const Pattern glider =
                Pattern().withCells(std::vector<Cell>{{{1, 0}, 1}, {{2, 1}, 1}, {{0, 2}, 1}, {{1, 2}, 1}, {{2, 2}, 1}});
            const std::unique_ptr<Engine> engine = factory({.tracksAges = tracksAges}).value_or(nullptr);
            if (!engine || !engine->load({glider, rule}, nullptr) || !engine->advance(16, {})) {
                std::printf("%5d: the device refuses it\n", side);
                continue;
            }
            if (side == 1024 && !tracksAges) {
                QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
                std::printf("%s, OpenGL %s\n", gl.glGetString(GL_RENDERER), gl.glGetString(GL_VERSION));
            }
            const Stopwatch watch;
            if (!engine->advance(INT32_MAX, {.deadline = secondsFromNow(2)}) || engine->population() != 5)
                return 1;
            std::printf("%5d x %-5d %-12s %9.2f billion cell updates a second\n", side, side,
                        tracksAges ? "with ages" : "without ages",
                        (engine->generation().get_d() - 16) * side * side / watch.seconds() / 1e9);
        }
    }
    return 0;
}
