#include "app/cli/commands.h"

namespace vivarium::cli {

QList<Command> allCommands()
{
    return {
        runCommand(),  convertCommand(), identifyCommand(), censusCommand(),
        findCommand(), renderCommand(),  scriptCommand(),
    };
}

} // namespace vivarium::cli
