// Any input is a list of creatures or is refused. One that opens can step, and reads back the same after a save.

#include "core/continuous/field_engine.h"
#include "core/formats/creatures/creature_file.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace vivarium;

    const Result<QList<Creature>> creatures = readCreatures({data, static_cast<qsizetype>(size)});
    const Result<FieldWorld> world = creatures ? creatures->first().open(QSize(40, 33)) : cancelled();
    Result<FieldEngine> engine = world ? FieldEngine::start(*world, 1) : cancelled();
    if (!engine)
        return 0;
    engine->advance(2);
    const Result<QList<Creature>> saved = readCreatures(creatures->first().fileOf(engine->world()));
    if (!saved || saved->first().open().value_or(FieldWorld()) != engine->world())
        std::abort();
    return 0;
}
