#include "ui/window/start_up.h"

#include "core/editing/random_fill.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/commands/fill_commands.h"

#include <QRandomGenerator>

#include <algorithm>

namespace vivarium {

void startSoup(Context& context)
{
    constexpr int cellSize = 6;
    const auto cellsIn = [](int pixels) { return std::max((pixels - 20) / cellSize, 16); };
    const Topology torus{Topology::Shape::Torus, cellsIn(context.canvas.width()), cellsIn(context.canvas.height())};
    const Pattern soup = randomPattern(torus.area(), FillCommands::density, QRandomGenerator::global()->generate64())
                             .value_or(Pattern());
    context.workspace
        .addPlaceholder({.world = {soup, Rule().withTopology(torus)}}, QCoreApplication::translate("StartUp", "Soup"))
        .play();
}

} // namespace vivarium
