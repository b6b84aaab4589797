#include "ui/library/builtin_patterns.h"

#include "ui/library/library_entry.h"

#include <QCoreApplication>
#include <QDir>

#include <map>

namespace vivarium {

using namespace Qt::StringLiterals;

QList<Shelf> builtInShelves()
{
    return {{u":/patterns/spaceships"_s, QCoreApplication::translate("Library", "Spaceships")},
            {u":/patterns/guns"_s, QCoreApplication::translate("Library", "Guns")},
            {u":/patterns/oscillators"_s, QCoreApplication::translate("Library", "Oscillators")},
            {u":/patterns/still-lifes"_s, QCoreApplication::translate("Library", "Still lifes")},
            {u":/patterns/methuselahs"_s, QCoreApplication::translate("Library", "Methuselahs")},
            {u":/patterns/growth"_s, QCoreApplication::translate("Library", "Puffers and growth")},
            {u":/patterns/circuits"_s, QCoreApplication::translate("Library", "Circuits")},
            {u":/patterns/other-rules"_s, QCoreApplication::translate("Library", "Other rules")}};
}

QStringList builtInFileNames()
{
    QStringList fileNames;
    for (const Shelf& shelf : builtInShelves()) {
        std::multimap<BigInt, QString> byPopulation;
        for (const QFileInfo& info : QDir(shelf.folder).entryInfoList(QDir::Files, QDir::Name)) {
            const auto contents = readLibraryFile(info.filePath());
            byPopulation.emplace(contents ? contents->file.world.pattern.population() : BigInt(), info.filePath());
        }
        for (const auto& [population, fileName] : byPopulation)
            fileNames.append(fileName);
    }
    return fileNames;
}

Result<PatternFile> builtInPattern(const QString& id)
{
    QString fileName;
    for (const Shelf& shelf : builtInShelves()) {
        fileName = shelf.folder + u'/' + id + ".rle"_L1;
        if (QFile::exists(fileName))
            break;
    }
    auto contents = readLibraryFile(fileName);
    if (!contents)
        return std::unexpected(contents.error());
    return std::move(contents->file);
}

Catalogue builtInCatalogue()
{
    // A puffer never looks the same twice, so only its first generations are known by name.
    constexpr std::int64_t pufferPhases = 24;
    Catalogue catalogue;
    for (const QString& fileName : builtInFileNames()) {
        const auto contents = readLibraryFile(fileName);
        if (!contents)
            continue;
        const LibraryEntry entry = describedEntry({fileName}, contents);
        const std::string name = entry.name.toStdString();
        if (entry.facts.kind == "gun"_L1)
            catalogue.addGun(name, contents->file.world, entry.facts.period);
        else
            catalogue.add(name, contents->file.world,
                          entry.facts.kind == "puffer"_L1 ? pufferPhases : entry.facts.period);
    }
    return catalogue;
}

} // namespace vivarium
