// A layer's rule, grid and nominal algorithm.

#include "core/base/text.h"
#include "core/script/functions/arguments.h"
#include "core/script/functions/functions.h"

namespace vivarium::script {

namespace {

void setRuleByName(Runtime& runtime, Call& call)
{
    const std::string_view text = trimmed(call.bytes(0));
    Sheet& sheet = runtime.sheet();
    // A rule file is read each time, because the script may just have written it.
    if (text == sheet.rule().text() && sheet.rule().table().empty())
        sheet.setRule(sheet.rule());
    else
        sheet.setRule(text.empty() ? Rule() : need(parseRule(text, ruleFinder(ruleFoldersOf(runtime), sheet.rule()))));
}

void setAlgorithmByName(Runtime& runtime, Call& call)
{
    const std::optional<Algorithm> algorithm = algorithmNamed(call.bytes(0));
    if (!algorithm)
        throw Fault{Script::tr("There is no algorithm “%1”.").arg(call.text(0))};
    Sheet& sheet = runtime.sheet();
    if (algorithm == sheet.stepping().algorithm)
        return;
    if (algorithmFor(sheet.rule(), *algorithm) != algorithm)
        sheet.setRule(need(parseRule(factsOf(*algorithm).usualRule, ruleFinder(ruleFoldersOf(runtime)))));
    sheet.setAlgorithm(*algorithm);
}

void getAlgorithmName(Runtime& runtime, Call& call)
{
    const std::int64_t index = call.has(0) ? call.integer(0) : static_cast<int>(runtime.sheet().stepping().algorithm);
    if (index < 0 || index >= std::ssize(algorithms))
        throw Fault{Script::tr("There is no algorithm “%1”.").arg(index)};
    call.giveBytes(algorithms.at(index).name);
}

bool countsFourNeighbours(const Rule& rule)
{
    if (const Rule* annotated = rule.annotated())
        return countsFourNeighbours(*annotated);
    if (const std::string_view table = rule.table(); !table.empty()) {
        const std::string text = lowerCase(withoutBlanks(table));
        return text.contains("neighborhood:vonneumann") || text.contains("num_neighbors=4");
    }
    return (rule.name().ends_with('V') && rule.name().contains('/')) || rule.name().ends_with(",NN") ||
           algorithmFor(rule, {}) == Algorithm::JvN;
}

void getGridType(Runtime& runtime, Call& call)
{
    const Rule& rule = runtime.board().rule();
    if (rule.tiling() == Tiling::Square)
        call.giveBytes(countsFourNeighbours(rule) ? "von Neumann" : "Square");
    else
        call.giveBytes(rule.tiling() == Tiling::Hexagonal ? "Hexagonal" : "Triangular");
}

} // namespace

std::vector<Function> ruleFunctions()
{
    return {
        {"setrule", setRuleByName, Function::Redraws},
        {"getrule", [](Runtime& runtime, Call& call) { call.giveBytes(runtime.board().rule().text()); }},
        {"numstates", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.board().stateCount()); }},
        {"getwidth", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.board().rule().topology().width); }},
        {"getheight", [](Runtime& runtime, Call& call) { call.giveInteger(runtime.board().rule().topology().height); }},
        {"getgridtype", getGridType},
        {"setalgo", setAlgorithmByName, Function::Redraws},
        {"getalgo", getAlgorithmName},
        {"numalgos", [](Runtime&, Call& call) { call.giveInteger(std::ssize(algorithms)); }},
    };
}

} // namespace vivarium::script
