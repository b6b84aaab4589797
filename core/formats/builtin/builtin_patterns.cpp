#include "core/formats/builtin/builtin_patterns.h"

#include "core/formats/builtin/pattern_facts.h"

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
            const auto contents = readBuiltIn(info.filePath());
            byPopulation.emplace(contents ? contents->file.world.pattern.population() : BigInt(), info.filePath());
        }
        for (const auto& [population, fileName] : byPopulation)
            fileNames.append(fileName);
    }
    return fileNames;
}

Result<LoadedFile> readBuiltIn(const QString& fileName, ReadOptions options)
{
    QFile resource(fileName);
    if (!resource.open(QIODevice::ReadOnly)) {
        return fail(ErrorCode::FileSystem,
                    translatable("Library", "There is no built-in pattern \"%1\".").arg(fileName.toStdString()));
    }
    options.ruleFolders.clear();
    return readPattern(viewOf(resource.readAll()), options);
}

QString builtInText(const QString& english)
{
    return QCoreApplication::translate("Patterns", english.toUtf8().constData());
}

Result<PatternFile> builtInPattern(const QString& id)
{
    QString fileName;
    for (const Shelf& shelf : builtInShelves()) {
        fileName = shelf.folder + u'/' + id + ".rle"_L1;
        if (QFile::exists(fileName))
            break;
    }
    auto contents = readBuiltIn(fileName);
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
        const auto contents = readBuiltIn(fileName);
        if (!contents)
            continue;
        const auto& [world, metadata] = contents->file;
        PatternFacts facts;
        for (const std::string& comment : metadata.comments)
            facts = PatternFacts::fromComment(QString::fromStdString(comment)).value_or(facts);
        const std::string name = builtInText(QString::fromStdString(metadata.name)).toStdString();
        if (facts.kind == "gun"_L1)
            catalogue.addGun(name, world, facts.period);
        else
            catalogue.add(name, world, facts.kind == "puffer"_L1 ? pufferPhases : facts.period);
    }
    return catalogue;
}

} // namespace vivarium
