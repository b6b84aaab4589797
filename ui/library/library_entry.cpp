#include "ui/library/library_entry.h"

#include "core/formats/rule_folders.h"
#include "ui/text/wording.h"

#include <QCoreApplication>
#include <QFile>

namespace vivarium {

namespace {

// A file may hold megabytes of comment, and the library may hold thousands of files.
constexpr qsizetype longestLabel = 300;
constexpr qsizetype longestSearchText = 8000;

QString labelFrom(const std::string& text)
{
    return QString::fromStdString(text).left(longestLabel).simplified();
}

QString builtInText(const QString& text)
{
    return QCoreApplication::translate("Patterns", text.toUtf8().constData());
}

} // namespace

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
        else if (entry.description.isEmpty())
            entry.description = labelFrom(line);
        text += u'\n' + comment;
        if (text.size() > longestSearchText)
            break;
    }
    if (file.isBuiltIn()) {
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

Result<LoadedFile> readLibraryFile(const QString& fileName, ReadOptions options)
{
    if (!LibraryFile{fileName}.isBuiltIn()) {
        options.ruleFolders = defaultRuleFolders();
        return readPatternFile(toPath(fileName), options);
    }
    QFile resource(fileName);
    if (!resource.open(QIODevice::ReadOnly)) {
        return fail(ErrorCode::FileSystem,
                    translatable("Library", "There is no built-in pattern \"%1\".").arg(fileName.toStdString()));
    }
    return readPattern(resource.readAll().toStdString(), options);
}

} // namespace vivarium
