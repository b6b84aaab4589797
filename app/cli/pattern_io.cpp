#include "app/cli/pattern_io.h"

#include "app/cli/console.h"
#include "app/cli/ctrl_c.h"
#include "core/formats/files/archive.h"
#include "core/formats/files/files.h"
#include "core/formats/format_limits.h"
#include "core/formats/rule_folders.h"
#include "core/session/saving.h"
#include "core/session/wording.h"
#include "ui/graphics/import/picture_import.h"

#include <QFileInfo>

namespace vivarium::cli {
namespace {

/// A path may lead on into a zip file.
Result<Source> sourceNamed(const QString& fileName, ReadOptions options)
{
    if (fileName == u"-") {
        const Result<QByteArray> bytes = readStandardInput(maxPatternBytes);
        return bytes ? Result<Source>({*bytes, options}) : std::unexpected(bytes.error());
    }
    for (qsizetype slash = 0; (slash = fileName.indexOf(u'/', slash + 1)) > 0;) {
        if (!QFileInfo(fileName.left(slash)).isFile())
            continue;
        options.entry = fileName.mid(slash + 1).toStdString();
        if (Result<Source> archive = readSource(toPath(fileName.left(slash)), options);
            !archive || isZip(viewOf(archive->bytes)))
            return archive;
    }
    return readSource(toPath(fileName), options);
}

Result<LoadedFile> readWithProgress(const QString& fileName, ReadOptions options)
{
    ProgressLine progress;
    options.job.onProgress = progress.percentage(Cli::tr("Reading: %1%"));
    const Result<Source> source = sourceNamed(fileName, std::move(options));
    return source ? readPatternOrPicture(*source) : std::unexpected(source.error());
}

Result<void> writeWithProgress(const PatternFile& file, const QString& fileName)
{
    const CtrlC ctrlC;
    ProgressLine progress;
    return writePatternFile(file, toPath(fileName), {ctrlC.token(), progress.percentage(Cli::tr("Writing: %1%"))});
}

} // namespace

QString inputName(const QString& fileName)
{
    return fileName == u"-" ? Cli::tr("standard input") : fileName;
}

std::optional<LoadedFile> loadPattern(const QString& fileName, QStringList& warnings,
                                      const std::optional<QString>& rule)
{
    ReadOptions options{.ruleFolders = ruleFoldersBeside(toPath(fileName))};
    if (rule)
        options.rule = rule->toStdString();
    const QString subject = inputName(fileName);
    Result<LoadedFile> loaded = readWithProgress(fileName, options);
    if (!loaded) {
        // The rule may name a table inside the file, so only now can it be blamed.
        const Result<Rule> alone = rule ? parseRule(*options.rule, ruleFinder(options.ruleFolders)) : Rule();
        const bool isRuleToBlame = !alone && toText(alone.error()) == toText(loaded.error());
        failure(isRuleToBlame ? QStringLiteral("--rule") : subject, loaded.error());
        return std::nullopt;
    }
    for (const Message& warning : loaded->warnings)
        printWarning(subject, warnings.emplace_back(toText(warning)));
    if (loaded->remark)
        printWarning(subject, toText(*loaded->remark));
    return std::move(*loaded);
}

ExitCode checkOutputName(const QString& fileName)
{
    if (!formatForSaving(toPath(fileName)))
        return wrongUsage(fileName + QStringLiteral(": ") + toText(unknownExtension().error()));
    return checkWritable(fileName);
}

ExitCode checkWritable(const QString& fileName)
{
    // Opening a pipe for a trial would end the program that reads from it.
    if (std::error_code unknown; std::filesystem::is_fifo(toPath(fileName), unknown))
        return ExitCode::Success;
    const Error trial = saveFile(toPath(fileName), [](const ByteSink&) { return cancelled(); }).error();
    return trial.code == ErrorCode::Cancelled ? ExitCode::Success : failure(fileName, trial);
}

QCommandLineOption forceOption()
{
    return {QStringLiteral("force"), Cli::tr("Replace FILE even if something in it is lost.")};
}

ExitCode checkReplacing(const QCommandLineParser& arguments, const QString& output, const LoadedFile& result)
{
    return checkReplacing(arguments, arguments.positionalArguments().front(), output, result);
}

ExitCode checkReplacing(const QCommandLineParser& arguments, const QString& input, const QString& output,
                        const LoadedFile& result)
{
    std::error_code unknown;
    if (arguments.isSet(forceOption()) ||
        !std::filesystem::equivalent(input == u"-" ? "/dev/stdin" : toPath(input), toPath(output), unknown))
        return ExitCode::Success;
    std::vector<Message> losses = lossesIn(*formatForSaving(toPath(output)), result.file);
    losses.insert(losses.end(), result.omissions.begin(), result.omissions.end());
    if (losses.empty())
        return ExitCode::Success;
    return failure(
        output,
        Cli::tr("Replacing the input would lose %1. Write to another file, or give --force.").arg(toText(losses)));
}

ExitCode savePattern(const PatternFile& file, const QString& fileName, QStringList& warnings)
{
    if (const Result<void> written = writeWithProgress(file, fileName); !written)
        return failure(fileName, written.error());
    if (const std::vector<Message> losses = lossesIn(*formatForSaving(toPath(fileName)), file); !losses.empty()) {
        const QString warning = Cli::tr("This format cannot hold %1.").arg(toText(losses));
        printWarning(fileName, warnings.emplace_back(warning));
    }
    return ExitCode::Success;
}

std::optional<QString> saveRun(const QString& output, bool wasInterrupted, QStringList& warnings,
                               const std::function<ExitCode(const QString&)>& save)
{
    const bool goesBeside = wasInterrupted && FileStamp::of(toPath(output)).exists();
    QString name = goesBeside ? toFileName(unusedNameBeside(toPath(output), "interrupted")) : output;
    if (save(name) != ExitCode::Success)
        return std::nullopt;
    if (goesBeside) {
        warnings << Cli::tr("%1 is unchanged. The generation reached is in %2.").arg(output, name);
        printWarning({}, warnings.back());
    }
    return name;
}

} // namespace vivarium::cli
