#include "app/cli/commands.h"

namespace vivarium::cli {

QList<Command> allCommands()
{
    return {
        runCommand(),    convertCommand(), identifyCommand(), censusCommand(), findCommand(),
        searchCommand(), mergeCommand(),   renderCommand(),   scriptCommand(),
    };
}

} // namespace vivarium::cli
