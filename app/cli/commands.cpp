#include "app/cli/commands.h"

namespace vivarium::cli {

QList<Command> allCommands()
{
    return {
        runCommand(),
        convertCommand(),
    };
}

} // namespace vivarium::cli
