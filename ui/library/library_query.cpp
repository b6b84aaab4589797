#include "ui/library/library_query.h"

#include <algorithm>
#include <array>

namespace vivarium {

bool LibraryQuery::covers(const LibraryFile& file) const
{
    if (folder.isEmpty())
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
    const QString phrase = foldedForSearch(text).simplified();
    const QStringList words = phrase.split(u' ', Qt::SkipEmptyParts);
    const auto hasEveryWord = [&](const QString& folded) {
        return std::ranges::all_of(words, [&](const QString& word) { return folded.contains(word); });
    };

    enum Rank { WholeName, StartOfName, InName, Elsewhere, RankCount };
    std::array<std::vector<int>, RankCount> ranked;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const LibraryEntry& entry = entries[index];
        if (!covers(entry.file) || (!kind.isEmpty() && entry.facts.kind != kind) ||
            (period > 0 && entry.facts.period != period) || (speed && entry.facts.speed() != speed))
            continue;
        if (words.isEmpty() || entry.foldedName == phrase)
            ranked[WholeName].push_back(index);
        else if (hasEveryWord(entry.foldedName))
            ranked[entry.foldedName.startsWith(phrase) ? StartOfName : InName].push_back(index);
        else if (hasEveryWord(entry.foldedText))
            ranked[Elsewhere].push_back(index);
    }
    std::vector<int> selected;
    for (const std::vector<int>& rank : ranked)
        selected.insert(selected.end(), rank.begin(), rank.end());
    return selected;
}

} // namespace vivarium
