#include "ui/library/library_query.h"

#include <algorithm>
#include <array>

namespace vivarium {

namespace {

std::vector<int> classicsAmong(std::span<const LibraryEntry> entries)
{
    std::vector<int> selected;
    for (const char* id : {"block", "beehive", "blinker", "toad", "pulsar", "glider", "lightweight-spaceship",
                           "gosper-glider-gun", "r-pentomino", "acorn"}) {
        const QString ending = u'/' + QString::fromLatin1(id) + QStringLiteral(".rle");
        const auto found = std::ranges::find_if(entries, [&ending](const LibraryEntry& entry) {
            return entry.file.isBuiltIn() && entry.file.fileName.endsWith(ending);
        });
        if (found != entries.end())
            selected.push_back(static_cast<int>(found - entries.begin()));
    }
    return selected;
}

/// The kind that the phrase names, in English or in the user's language, perhaps with a plural's ending.
QString kindNamed(const QString& phrase)
{
    for (const NamedKind& kind : knownKinds()) {
        for (const QString& name : {kind.id, foldedForSearch(kind.name)}) {
            if (phrase.startsWith(name) && phrase.size() <= name.size() + 2)
                return kind.id;
        }
    }
    return {};
}

} // namespace

bool LibraryQuery::covers(const LibraryFile& file) const
{
    if (folder.isEmpty() || folder == startHere)
        return true;
    return file.fileName.startsWith(folder) &&
           (folder.endsWith(u'/') || QStringView(file.fileName).sliced(folder.size()).startsWith(u'/'));
}

LibraryEntry::Knowledge LibraryQuery::knowledgeNeeded() const
{
    if (!kind.isEmpty() || period > 0 || speed)
        return LibraryEntry::Knowledge::Identified;
    return text.isEmpty() ? LibraryEntry::Knowledge::Listed : LibraryEntry::Knowledge::Described;
}

std::vector<int> LibraryQuery::select(std::span<const LibraryEntry> entries) const
{
    if (folder == startHere && knowledgeNeeded() == LibraryEntry::Knowledge::Listed)
        return classicsAmong(entries);
    const QString phrase = foldedForSearch(text).simplified();
    const QString wantedKind = kindNamed(phrase);
    const QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);
    const auto hasEveryWord = [&](const QString& folded) {
        return std::ranges::all_of(words, [&](const QString& word) { return folded.contains(word); });
    };

    enum Rank { WholeName, OfKind, StartOfName, InName, Elsewhere, RankCount };
    std::array<std::vector<int>, 2 * std::size_t{RankCount}> all;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const LibraryEntry& entry = entries[index];
        if (!covers(entry.file) || (!kind.isEmpty() && entry.facts.kind != kind) ||
            (period > 0 && entry.facts.period != period) || (speed && entry.facts.speed() != speed))
            continue;
        const auto ranked = std::span(all).subspan(entry.file.isBuiltIn() ? 0 : RankCount);
        if (words.isEmpty() || entry.foldedName == phrase || entry.foldedAliases.contains(phrase))
            ranked[WholeName].push_back(index);
        else if (!wantedKind.isEmpty() && entry.facts.kind == wantedKind)
            ranked[OfKind].push_back(index);
        else if (hasEveryWord(entry.foldedName))
            ranked[entry.foldedName.startsWith(phrase) ? StartOfName : InName].push_back(index);
        else if (hasEveryWord(entry.foldedText))
            ranked[Elsewhere].push_back(index);
    }
    std::vector<int> selected;
    for (const std::vector<int>& rank : all)
        selected.insert(selected.end(), rank.begin(), rank.end());
    return selected;
}

} // namespace vivarium
