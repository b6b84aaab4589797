#include "ui/library/library_entry.h"

#include "core/formats/builtin/builtin_patterns.h"
#include "core/formats/builtin/circuit.h"
#include "core/session/wording.h"

#include <QCoreApplication>

namespace vivarium {

namespace {

// A file may hold megabytes of comment, and the library may hold thousands of files.
constexpr qsizetype longestLabel = 300;
constexpr qsizetype longestSearchText = 8000;

QString labelFrom(const std::string& text)
{
    return QString::fromStdString(text).left(longestLabel).simplified();
}

} // namespace

QString summaryOf(const PatternFacts& facts)
{
    const QString period = formatNumber(toBig(facts.period));
    if (const auto moves = facts.speed()) {
        return QCoreApplication::translate("Library", "%1, period %2, %3")
            .arg(facts.kindName(), period, toText(moves->speedText()));
    }
    return facts.period > 1 ? QCoreApplication::translate("Library", "%1, period %2").arg(facts.kindName(), period)
                            : facts.kindName();
}

QString shortSummaryOf(const PatternFacts& facts)
{
    if (facts.period <= 1)
        return facts.kindName();
    const auto moves = facts.speed();
    return shortPeriod(facts.period) + QStringLiteral(" · ") + (moves ? toText(moves->speedText()) : facts.kindName());
}

QString explanationOf(const PatternFacts& facts)
{
    if (facts.period <= 1)
        return {};
    QString text = QCoreApplication::translate("Library", "%1 is its period: it repeats every %2 generations.")
                       .arg(shortPeriod(facts.period), formatNumber(toBig(facts.period)));
    if (const auto moves = facts.speed()) {
        text += u' ' + QCoreApplication::translate("Library", "%1 is its speed, where c is one cell a generation.")
                           .arg(toText(moves->speedText()));
    }
    return text;
}

QString shortPeriod(std::int64_t period)
{
    return QCoreApplication::translate("Library", "p%1", "a period").arg(formatNumber(toBig(period)));
}

QString foldedForSearch(const QString& text)
{
    QString folded = text.toCaseFolded();
    if (folded.toUtf8().size() != folded.size()) {
        folded = folded.normalized(QString::NormalizationForm_KD);
        folded.removeIf([](QChar character) { return character.isMark(); });
    }
    return folded;
}

LibraryEntry listedEntry(const LibraryFile& file)
{
    LibraryEntry entry{.file = file, .name = file.fileName.mid(file.fileName.lastIndexOf(u'/') + 1)};
    entry.foldedName = foldedForSearch(entry.name);
    entry.foldedText = entry.foldedName;
    return entry;
}

LibraryEntry describedEntry(const LibraryFile& file, const Result<LoadedFile>& contents)
{
    LibraryEntry entry = listedEntry(file);
    entry.knowledge = LibraryEntry::Knowledge::Identified;
    if (!contents) {
        entry.problem = toText(contents.error()).left(longestLabel);
        return entry;
    }

    const Metadata& metadata = contents->file.metadata;
    QString text = entry.name;
    if (!metadata.name.empty())
        entry.name = labelFrom(metadata.name);
    entry.finder = labelFrom(metadata.author);
    for (const std::string& line : metadata.comments) {
        const QString comment = QString::fromStdString(line).trimmed();
        if (const auto facts = PatternFacts::fromComment(comment))
            entry.facts = *facts;
        else if (constexpr QLatin1StringView mark("Also called: "); comment.startsWith(mark))
            entry.foldedAliases << foldedForSearch(comment.mid(mark.size(), longestLabel)).split(QStringLiteral(", "));
        else if (entry.description.isEmpty())
            entry.description = comment.left(longestSearchText).simplified();
        else if (!Circuit::declares(comment) && !comment.contains(u"[[") && !file.isBuiltIn())
            entry.notes += u' ' + comment.left(longestSearchText);
        text += u'\n' + comment;
        if (text.size() > longestSearchText)
            break;
    }
    if (file.isBuiltIn()) {
        entry.foldedAliases << foldedForSearch(entry.name);
        entry.name = builtInText(entry.name);
        entry.description = builtInText(entry.description);
        text += u'\n' + entry.description;
    } else if (entry.facts.kind.isEmpty()) {
        entry.knowledge = LibraryEntry::Knowledge::Described;
    }
    entry.foldedName = foldedForSearch(entry.name);
    entry.foldedText = entry.foldedName + u'\n' + foldedForSearch(entry.finder + u'\n' + text.left(longestSearchText));
    return entry;
}

Result<LoadedFile> readLibraryFile(const QString& fileName, const ReadOptions& options)
{
    return LibraryFile{fileName}.isBuiltIn() ? readBuiltIn(fileName, options)
                                             : readPatternFile(toPath(fileName), options);
}

} // namespace vivarium
