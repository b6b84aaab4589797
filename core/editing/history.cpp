#include "core/editing/history.h"

#include "core/editing/floating.h"
#include "core/editing/seams.h"

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

std::size_t bytesAdded(const DocumentState& next, const DocumentState& previous)
{
    std::size_t bytes = sizeof(History::Entry) + next.metadata.name.size() + next.metadata.author.size();
    for (const std::string& comment : next.metadata.comments)
        bytes += sizeof(std::string) + comment.size();
    for (const Mark& mark : next.metadata.annotations.marks)
        bytes += sizeof(Mark) + (mark.spots.size() * sizeof(Spot)) + mark.text.size() + mark.style.size();
    if (next.floating) {
        const Floating last = previous.floating.value_or(Floating{.under = previous.world.pattern});
        bytes += next.floating->under.bytesBeyond(last.under) +
                 next.floating->phase.piece.cells.bytesBeyond(last.phase.piece.cells);
    }
    return bytes + next.world.pattern.bytesBeyond(previous.world.pattern) +
           next.selection.bytesBeyond(previous.selection);
}

History::Revision revisionOf(std::uint64_t number, const DocumentState& state)
{
    return {number, state.world, state.floating ? std::make_shared<const Floating>(*state.floating) : nullptr};
}

} // namespace

History::History(std::string label, DocumentState initial, std::size_t byteBudget)
    : m_byteBudget(byteBudget)
{
    const Revision first{0, initial.world};
    m_entries.push_back({std::move(label), std::move(initial), first, first});
}

void History::recordEdit(std::string label, DocumentState next, bool duringRun)
{
    Entry entry{std::move(label), std::move(next), current().lastEdit, current().runStart};
    const World& before = current().state.world;
    const World& after = entry.state.world;
    if (after != before) {
        entry.lastEdit = revisionOf(++m_lastRevision, entry.state);
        if (!duringRun || after.rule != before.rule || after.generation < before.generation)
            entry.runStart = entry.lastEdit;
    } else if (entry.state.metadata == current().state.metadata) {
        insert(std::move(entry));
        return;
    }
    push(std::move(entry));
}

void History::amendEdit(DocumentState next)
{
    Entry entry = current();
    if (next.world != entry.state.world)
        entry.runStart = entry.lastEdit = revisionOf(++m_lastRevision, next);
    entry.state = std::move(next);
    jumpTo(canUndo() ? m_index - 1 : 0);
    push(std::move(entry));
}

void History::recordRun(std::string label, World next)
{
    Entry entry = current();
    entry.label = std::move(label);
    entry.state = committed(entry.state);
    entry.state.world = std::move(next);
    push(std::move(entry));
}

void History::recordReset(std::string label, bool isNewRevision)
{
    Entry entry = current();
    entry.label = std::move(label);
    entry.state = committed(entry.state);
    entry.state.world = entry.runStart.world;
    if (const std::shared_ptr<const Floating>& piece = entry.runStart.piece) {
        // Putting it back now ends this trial, and leaves what the last one had.
        entry.state.floating = *piece;
        entry.state.floating->before = entry.state.world.pattern;
        entry.state.selection = wrapped(piece->phase.piece.mask, entry.state.world.rule.topology());
    }
    if (isNewRevision)
        entry.runStart.number = ++m_lastRevision;
    entry.lastEdit = entry.runStart;
    push(std::move(entry));
}

void History::beginGroup(std::string label)
{
    m_groupLabel = std::move(label);
}

void History::endGroup(bool keepsIt)
{
    m_groupLabel.reset();
    if (std::exchange(m_isOnGroupEntry, false) && !keepsIt)
        eraseCurrent();
}

void History::eraseCurrent()
{
    m_bytes -= current().bytes;
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(m_index--));
}

void History::takeBack()
{
    if (m_entries.size() == 1)
        return;
    m_bytes -= m_entries.back().bytes;
    m_entries.pop_back();
    jumpTo(m_index);
}

void History::jumpTo(std::size_t index)
{
    m_index = std::min(index, m_entries.size() - 1);
    m_isOnGroupEntry = false;
}

void History::push(Entry entry)
{
    while (canRedo()) {
        m_bytes -= m_entries.back().bytes;
        m_entries.pop_back();
    }
    insert(std::move(entry));
}

void History::insert(Entry entry)
{
    if (std::exchange(m_isOnGroupEntry, isInGroup()))
        eraseCurrent();
    entry.label = m_groupLabel.value_or(entry.label);
    entry.bytes = bytesAdded(entry.state, current().state);
    entry.serial = ++m_lastSerial;
    m_bytes += entry.bytes;
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(++m_index), std::move(entry));
    for (; m_bytes > m_byteBudget && m_index > 1; --m_index) {
        m_entries.pop_front();
        m_bytes -= std::exchange(m_entries.front().bytes, 0);
    }
}

} // namespace vivarium
