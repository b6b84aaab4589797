#include "core/script/functions/functions.h"

namespace vivarium::script {

namespace {

void refuseMissing(Runtime& /*runtime*/, Call& /*call*/)
{
    throw Fault{Script::tr("Vivarium lacks this function. It has no overlay, sound or network for scripts.")};
}

} // namespace

std::span<const Function> allFunctions()
{
    static const std::vector<Function> all = [] {
        std::vector<Function> functions{{"overlay", refuseMissing, Function::LuaOnly},
                                        {"ovtable", refuseMissing, Function::LuaOnly},
                                        {"geturl", refuseMissing, Function::LuaOnly},
                                        {"sound", refuseMissing}};
        for (const auto group : {cellFunctions, listFunctions, selectionFunctions, clipboardFunctions, timeFunctions,
                                 ruleFunctions, fileFunctions, layerFunctions, viewFunctions, optionFunctions,
                                 userFunctions, ownFunctions, buildingFunctions, findingFunctions}) {
            const std::vector<Function> more = group();
            functions.insert(functions.end(), more.begin(), more.end());
        }
        return functions;
    }();
    return all;
}

} // namespace vivarium::script
