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
    const std::optional<PatternFile> file = loadPattern(names[0], warnings);
    exitNow(file ? savePattern(*file, names[1], warnings) : ExitCode::Failure);
}

} // namespace

Command convertCommand()
{
    return {.name = QStringLiteral("convert"),
            .summary = Cli::tr("Writes a pattern in the format that OUT's extension names."),
            .operands = {Cli::tr("FILE"), Cli::tr("OUT")},
            .examples = {QStringLiteral("glider.cells glider.rle"), QStringLiteral("- big.mc.gz < big.rle")},
            .run = convertPattern};
}

} // namespace vivarium::cli
