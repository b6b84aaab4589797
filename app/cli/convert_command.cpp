#include "app/cli/console.h"
#include "app/cli/pattern_io.h"

namespace vivarium::cli {
namespace {

ExitCode convertPattern(const QCommandLineParser& arguments)
{
    const QStringList names = arguments.positionalArguments();
    if (const ExitCode checked = checkOutputName(names[1]); checked != ExitCode::Success)
        return checked;
    QStringList warnings;
    const std::optional<LoadedFile> loaded = loadPattern(names[0], warnings);
    if (!loaded || checkReplacing(arguments, names[1], *loaded) != ExitCode::Success)
        return ExitCode::Failure;
    exitNow(savePattern(loaded->file, names[1], warnings));
}

} // namespace

Command convertCommand()
{
    return {.name = QStringLiteral("convert"),
            .summary = Cli::tr("Writes a pattern in the format that OUT's extension names."),
            .operands = {Cli::tr("FILE"), Cli::tr("OUT")},
            .options = {forceOption()},
            .examples = {QStringLiteral("glider.cells glider.rle"), QStringLiteral("- big.mc.gz < big.rle")},
            .run = convertPattern};
}

} // namespace vivarium::cli
