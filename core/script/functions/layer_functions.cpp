// Layers, which the window shows as tabs.

#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

namespace vivarium::script {

using namespace Qt::StringLiterals;

namespace {

void addEmptyLayer(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    const World empty{{}, layers.sheet().rule(), 0};
    const Algorithm algorithm = layers.sheet().stepping().algorithm;
    layers.add(u"untitled"_s, Contents{{{empty}, empty}});
    layers.sheet().setAlgorithm(algorithm);
    call.giveInteger(layers.currentIndex());
}

void addClonedLayer(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    std::ignore = layers.sheet(); // A closed layer has nothing to clone.
    layers.add(layers.current().name, std::nullopt);
    call.giveInteger(layers.currentIndex());
}

void addCopiedLayer(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    layers.add(layers.current().name, layers.sheet().contents());
    call.giveInteger(layers.currentIndex());
}

void moveLayer(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    const int from = layers.checkedIndex(call.integer(0));
    layers.move(from, layers.checkedIndex(call.integer(1)));
}

void setCurrentLayer(Runtime& runtime, Call& call)
{
    runtime.layers().setCurrent(runtime.layers().checkedIndex(call.integer(0)));
}

void setLayerName(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    const QString name = call.text(0);
    layers.rename(layers.checkedIndex(call.integerOr(1, layers.currentIndex())), name);
}

void getLayerName(Runtime& runtime, Call& call)
{
    Layers& layers = runtime.layers();
    call.giveText(layers.at(layers.checkedIndex(call.integerOr(0, layers.currentIndex()))).name);
}

} // namespace

std::vector<Function> layerFunctions()
{
    return {
        {"addlayer", addEmptyLayer, Function::Redraws},
        {"clone", addClonedLayer, Function::Redraws},
        {"duplicate", addCopiedLayer, Function::Redraws},
        {"dellayer", [](Runtime& runtime, Call&) { runtime.layers().removeCurrent(); }, Function::Redraws},
        {"movelayer", moveLayer, Function::Redraws},
        {"setlayer", setCurrentLayer, Function::Redraws},
        {"getlayer", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.layers().currentIndex()); }},
        {"numlayers", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.layers().count()); }},
        {"maxlayers", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.layers().desk().maxLayers); }},
        {"setname", setLayerName},
        {"getname", getLayerName},
    };
}

} // namespace vivarium::script
