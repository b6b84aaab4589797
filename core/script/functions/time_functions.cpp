// Running a layer, and the clock.

#include "core/base/text.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

#include <cmath>

namespace vivarium::script {

namespace {

void runGenerations(Runtime& runtime, Call& call)
{
    const std::int64_t generations = call.integer(0);
    runtime.sheet().advance(toBig(generations), runtime.link().stopToken());
}

void runStep(Runtime& runtime, Call& /*call*/)
{
    Sheet& sheet = runtime.sheet();
    const Sheet::Stepping& stepping = sheet.stepping();
    if (stepping.exponent * std::log2(stepping.base) > maxCountBits)
        throw Fault{Script::tr("The step is longer than 2^%1 generations.").arg(maxCountBits)};
    BigInt generations;
    mpz_ui_pow_ui(generations.get_mpz_t(), stepping.base, std::max(stepping.exponent, 0));
    sheet.advance(generations, runtime.link().stopToken());
}

void setStepExponent(Runtime& runtime, Call& call)
{
    // Below 0, Golly's exponents stand for its four delays.
    constexpr std::int64_t slowest = -4;
    Sheet::Stepping stepping = runtime.sheet().stepping();
    stepping.exponent = static_cast<int>(std::clamp<std::int64_t>(call.integer(0), slowest, INT32_MAX));
    runtime.sheet().setStepping(stepping);
}

void setStepBase(Runtime& runtime, Call& call)
{
    constexpr std::int64_t largestBase = 2'000'000'000;
    Sheet::Stepping stepping = runtime.sheet().stepping();
    stepping.base = static_cast<int>(std::clamp<std::int64_t>(call.integer(0), 2, largestBase));
    runtime.sheet().setStepping(stepping);
}

void setGenerationCount(Runtime& runtime, Call& call)
{
    BigInt generation = bigArgument(call, 0);
    if (const std::string_view text = trimmedLeft(call.bytes(0)); text.starts_with('+') || text.starts_with('-'))
        generation += runtime.board().generation();
    runtime.sheet().setGeneration(generation < 0 ? BigInt(0) : generation);
}

void sleepFor(Runtime& runtime, Call& call)
{
    runtime.link().sleep(std::chrono::milliseconds(std::clamp<std::int64_t>(call.integer(0), 0, INT32_MAX)));
    if (runtime.link().stopToken().stop_requested())
        throw Abort();
}

} // namespace

std::vector<Function> timeFunctions()
{
    return {
        {"run", runGenerations, Function::Redraws},
        {"step", runStep, Function::Redraws},
        {"reset", [](Runtime& runtime, Call&) { runtime.sheet().reset(); }, Function::Redraws},
        {"setstep", setStepExponent},
        {"getstep", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.sheet().stepping().exponent); }},
        {"setbase", setStepBase},
        {"getbase", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.sheet().stepping().base); }},
        {"setgen", setGenerationCount, Function::Redraws},
        {"getgen", [](Runtime& runtime, Call& call) { giveBig(call, runtime.board().generation()); }},
        {"millisecs", [](Runtime& runtime, Call& call) { call.giveValue(1000 * runtime.seconds()); },
         Function::LuaOnly},
        {"sleep", sleepFor, Function::LuaOnly},
    };
}

} // namespace vivarium::script
