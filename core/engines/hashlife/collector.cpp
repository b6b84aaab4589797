// Only the level above refers to a level, so marking is one pass over that. The marked records then slide down in
// order, which keeps the table dense and oldest first. A node's new id is the number of marks before it.

#include "core/engines/hashlife/collector.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace vivarium::hashlife {
namespace {

class Survivors {
public:
    explicit Survivors(std::size_t nodeCount)
        : m_groups((nodeCount + 31) / 32)
    {
        mark(0);
    }

    /// Ignores results that are not known.
    void mark(NodeId id)
    {
        if (id < pendingResult)
            m_groups[id / 32].marks |= 1U << (id % 32);
    }

    /// Ends the marking, and returns how many there are.
    std::size_t number()
    {
        NodeId count = 0;
        for (Group& group : m_groups) {
            group.first = count;
            count += std::popcount(group.marks);
        }
        return count;
    }

    [[nodiscard]] NodeId newId(NodeId id) const
    {
        const Group& group = m_groups[id / 32];
        return group.first + std::popcount(group.marks & ((1U << (id % 32)) - 1));
    }

    [[nodiscard]] NodeId newResult(NodeId id) const
    {
        if (id >= pendingResult)
            return id;
        return ((m_groups[id / 32].marks >> (id % 32)) & 1) != 0 ? newId(id) : unknownResult;
    }

    /// Slides the surviving records, `width` elements each, to their new places. The array may end early.
    template <typename T>
    std::size_t compact(T* records, std::size_t count, std::size_t width) const
    {
        std::size_t kept = 0;
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            for (std::uint32_t marks = m_groups[group].marks; marks != 0; marks &= marks - 1) {
                const std::size_t id = (group * 32) + std::countr_zero(marks);
                if (id >= count)
                    return kept;
                if (id != kept)
                    std::copy_n(records + (id * width), width, records + (kept * width));
                ++kept;
            }
        }
        return kept;
    }

private:
    struct Group {
        std::uint32_t marks = 0;
        NodeId first = 0;
    };

    std::vector<Group> m_groups;
};

std::span<Branch> allBranches(NodeStore& store, int level)
{
    return {store.branches(level), store.table(level).size()};
}

std::span<ShortResult> allShortResults(NodeStore& store, int level)
{
    return {store.shortResults(level).data(), std::min(store.shortResults(level).size(), store.table(level).size())};
}

void markFromParents(NodeStore& store, int parentLevel, std::span<const Pins> pins, Keep keep, Survivors& survivors)
{
    const std::span<Branch> parents = allBranches(store, parentLevel);
    const std::span<ShortResult> shortResults = allShortResults(store, parentLevel);
    for (const Branch& parent : parents) {
        for (const NodeId child : parent.children)
            survivors.mark(child);
        if (keep != Keep::Nothing)
            survivors.mark(parent.result);
    }
    if (keep != Keep::Nothing) {
        for (const ShortResult& entry : shortResults)
            survivors.mark(entry.result);
    }
    for (const Pins& pinned : pins) {
        for (const NodeId id : pinned.level == parentLevel ? pinned.ids : std::span<NodeId>()) {
            survivors.mark(parents[id].result);
            if (id < shortResults.size())
                survivors.mark(shortResults[id].result);
        }
    }
}

void rewriteParents(NodeStore& store, int parentLevel, const Survivors& survivors)
{
    for (Branch& parent : allBranches(store, parentLevel)) {
        for (NodeId& child : parent.children)
            child = survivors.newId(child);
        parent.result = survivors.newResult(parent.result);
    }
    for (ShortResult& entry : allShortResults(store, parentLevel)) {
        entry.result = survivors.newResult(entry.result);
        if (entry.result == unknownResult)
            entry = {};
    }
    store.table(parentLevel).truncate(store.table(parentLevel).size());
}

void compactShortResults(NodeStore& store, int level, const Survivors& survivors)
{
    const std::span<ShortResult> old = allShortResults(store, level);
    const std::size_t kept = survivors.compact(old.data(), old.size(), 1);
    PageArray<ShortResult> fresh;
    fresh.resize(kept);
    std::ranges::copy(old.first(kept), fresh.data());
    store.shortResults(level) = std::move(fresh);
}

} // namespace

void collectLevel(NodeStore& store, int level, std::span<const Pins> pins, Keep keep)
{
    NodeTable& table = store.table(level);
    const bool hasParents = level < store.topLevel();

    Survivors survivors(table.size());
    if (hasParents)
        markFromParents(store, level + 1, pins, keep, survivors);
    if (keep == Keep::Recent) {
        for (std::size_t id = table.size() - (table.size() / 4); id < table.size(); ++id)
            survivors.mark(static_cast<NodeId>(id));
    }
    std::vector<NodeId*> pinnedHere;
    for (const Pins& pinned : pins) {
        for (NodeId& id : pinned.level == level ? pinned.ids : std::span<NodeId>()) {
            survivors.mark(id);
            pinnedHere.push_back(&id);
        }
    }

    const std::size_t kept = survivors.number();
    if (kept == table.size())
        return;
    compactShortResults(store, level, survivors);
    survivors.compact(table.records(), table.size(), level == store.leafLevel() ? store.format().words() : branchWords);
    table.truncate(kept);
    if (hasParents)
        rewriteParents(store, level + 1, survivors);
    for (NodeId* id : pinnedHere)
        *id = survivors.newId(*id);
}

} // namespace vivarium::hashlife
