#include "app/cli/help.h"

#include "app/cli/console.h"
#include "core/formats/formats.h"
#include "core/session/wording.h"

namespace vivarium::cli {
namespace {

using namespace Qt::StringLiterals;

QString optionHelp(const QCommandLineOption& option)
{
    QStringList spellings;
    for (const QString& name : option.names())
        spellings << (name.size() == 1 ? u"-"_s : u"--"_s) + name;
    const QString usage = spellings.join(u", ") + u' ' + option.valueName();
    return u"    "_s + usage.leftJustified(22) + u' ' + option.description();
}

QString formatsHelp()
{
    QStringList names;
    QStringList extensions;
    for (const Format& format : allFormats()) {
        names << toText(format.name);
        if (format.isWritable())
            extensions << u'.' + QString::fromStdString(std::string(format.extensions.front()));
    }
    return Cli::tr("FILE may be - for standard input. Its format is told by content:\n%1, or gzip around one.\n"
                   "It may also be an image, a zip file, or one pattern in that, as in FILE.zip/NAME.\n"
                   "A pattern is written as %2, with or without .gz.")
        .arg(names.join(u", "), extensions.join(u", "));
}

} // namespace

QString helpFor(const QList<Command>& commands)
{
    QStringList lines{Cli::tr("Usage: vivarium-cli COMMAND [OPTIONS]"),
                      Cli::tr("Runs, converts and examines patterns of Conway's Life and its relatives."),
                      {}};
    QStringList examples;
    for (const Command& command : commands) {
        lines << u"  "_s + command.name + u' ' + command.operands.join(u' ') << u"    "_s + command.summary;
        for (const QCommandLineOption& option : command.options)
            lines << optionHelp(option);
        lines << QString();
        for (const QString& example : command.examples)
            examples << u"  vivarium-cli "_s + command.name + u' ' + example;
    }
    lines << u"  -h, --help    "_s + Cli::tr("Show this help, or one command's part of it.")
          << u"  --version     "_s + Cli::tr("Show the version.") << QString() << formatsHelp()
          << Cli::tr("The exit status is 0 on success, 1 for bad input or a failed job, and 2 for wrong usage.")
          << QString() << Cli::tr("Examples:") << examples;
    return lines.join(u'\n');
}

} // namespace vivarium::cli
