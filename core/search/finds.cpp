#include "core/search/finds.h"

#include "core/analysis/rule_symmetries.h"
#include "core/base/text.h"
#include "core/formats/formats.h"
#include "core/search/census/soup_census.h"

#include <QCoreApplication>

#include <algorithm>

namespace vivarium::search {

using namespace Qt::StringLiterals;

Pattern cellsOfCode(std::string_view code)
{
    constexpr std::size_t longest = 1400;
    if (!code.starts_with('x') || code.size() > longest)
        return {};
    const Result<LoadedFile> loaded = readPattern(code, {.ruleFolders = {}});
    return loaded && loaded->format->id == "apgcode" ? loaded->file.world.pattern : Pattern();
}

CodeNamer::CodeNamer(Rule rule, const Catalogue& catalogue)
    : m_rule(std::move(rule))
    , m_symmetries(symmetriesOf(m_rule))
    , m_catalogue(catalogue)
{
}

std::string CodeNamer::nameOf(std::string_view code) const
{
    if (code == "yl144_1_16_afb5f3db909e60548f086e22ee3353ac")
        return QCoreApplication::translate("Search", "Block-laying switch engine").toStdString();
    if (code == "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326")
        return QCoreApplication::translate("Search", "Glider-producing switch engine").toStdString();
    return m_catalogue.nameOf(cellsOfCode(code).cells(), m_rule, m_symmetries);
}

QVariantMap haulAsMap(const Haul& haul, const CodeNamer& namer)
{
    QVariantList objects;
    for (const Haul::Entry* entry : haul.commonestFirst()) {
        const auto& [code, find] = *entry;
        QVariantList samples;
        for (const SoupId& sample : find.samples)
            samples.append(QString::fromStdString(sample.seed()));
        const QString name = QString::fromStdString(namer.nameOf(code));
        objects.append(QVariantMap{{u"apgcode"_s, QString::fromStdString(code)},
                                   {u"name"_s, name.isEmpty() ? QVariant() : name},
                                   {u"count"_s, qint64{find.count}},
                                   {u"samples"_s, samples}});
    }
    QVariantList ranges;
    for (const auto& [root, soups] : haul.soups) {
        for (const SoupRange& part : soups.parts()) {
            ranges.append(QVariantMap{{u"root"_s, QString::fromStdString(root)},
                                      {u"first"_s, qint64{part.first}},
                                      {u"soups"_s, qint64{part.size()}}});
        }
    }
    return {{u"rule"_s, QString::fromStdString(haul.rule.name())},
            {u"symmetry"_s, QString::fromStdString(std::string(haul.symmetry.name))},
            {u"soups"_s, qint64{haul.soupCount()}},
            {u"ranges"_s, ranges},
            {u"objects"_s, objects}};
}

Result<Sample> runSample(const Rule& rule, const SoupSymmetry& symmetry, const std::string& seed, std::string_view code,
                         const Job& job)
{
    const Cells soup = soupCells(seed, symmetry);
    SoupCensus census(rule, job.stop);
    std::vector<Ash::Object> objects = census.ashOf(soup).objects;
    std::erase_if(objects, [&](const Ash::Object& object) { return census.memo().codeOf(object.code) != code; });
    if (job.isCancelled())
        return cancelled();
    if (objects.empty()) {
        return fail(ErrorCode::BadInput,
                    translatable("Search", "Soup %1 does not make %2. The haul may be another program's.")
                        .arg(seed)
                        .arg(excerpt(code)));
    }

    // Ships are counted as they leave, so only those that left last are where they were seen.
    const std::int64_t generation = std::ranges::max(objects, {}, &Ash::Object::generation).generation;
    Sample sample{.soup = Pattern::fromCells(soup)};
    for (const Ash::Object& object : objects) {
        if (object.generation == generation && !object.place.isEmpty())
            sample.places.push_back(object.place);
    }
    Effort effort(std::int64_t{1} << 50, {job.stop});
    sample.ash = {Stepper(rule, effort).after({sample.soup}, generation).pattern, rule, toBig(generation)};
    if (const auto error = effort.error())
        return std::unexpected(*error);
    return sample;
}

} // namespace vivarium::search
