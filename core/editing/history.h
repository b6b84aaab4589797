#pragma once

#include "core/editing/document_state.h"

#include <cstdint>
#include <deque>
#include <string>

namespace vivarium {

/// A document's undo and redo stack. States share structure, so an entry costs only what changed.
/// Recording makes the new entry current and forgets what could be redone, unless the entry only selects. Over budget,
/// the oldest entries go, but the last step can always be undone.
class History {
public:
    /// A world as it was opened or edited. Running it leaves the number as it is.
    struct Revision {
        std::uint64_t number = 0;
        World world;
        std::shared_ptr<const Floating> piece; ///< What floated in it.
    };

    struct Entry {
        std::string label; ///< UTF-8: what led to this state.
        DocumentState state;
        Revision lastEdit; ///< `state.world` is a generation of this world.
        Revision runStart; ///< Older than `lastEdit` only if cells were edited without stopping the run.
        std::size_t bytes = 0;
        std::uint64_t serial = 0; ///< Never used again, unlike an index.
    };

    History(std::string label, DocumentState initial, std::size_t byteBudget);

    /// An edit that changes the world starts a new run, unless it is `duringRun` and changes only cells.
    void recordEdit(std::string label, DocumentState next, bool duringRun = false);
    /// Makes an edit part of the current entry, which must be an edit too.
    void amendEdit(DocumentState next);
    /// `next` is another generation of the current world. Running commits a floating piece.
    void recordRun(std::string label, World next);
    /// Goes back to where the run began, as a step that can be undone, and floats the piece that was last moved there.
    /// It counts as an edit if `isNewRevision`.
    void recordReset(std::string label, bool isNewRevision = false);

    /// Until the group ends, all that is recorded makes one entry with this label.
    void beginGroup(std::string label);
    void endGroup(bool keepsIt);
    [[nodiscard]] bool isInGroup() const { return m_groupLabel.has_value(); }

    /// Forgets the newest entry, unless it is the only one.
    void takeBack();

    /// Entry 0 is the oldest that is kept.
    void jumpTo(std::size_t index);

    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] const Entry& at(std::size_t index) const { return m_entries.at(index); }
    [[nodiscard]] const Entry& current() const { return m_entries[m_index]; }
    [[nodiscard]] bool canUndo() const { return m_index > 0; }
    [[nodiscard]] bool canRedo() const { return m_index + 1 < m_entries.size(); }
    /// The memory that the entries take beyond the oldest one.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    void push(Entry entry);
    /// After the current entry, and before those that can be redone.
    void insert(Entry entry);
    void eraseCurrent();

    std::deque<Entry> m_entries;
    std::size_t m_index = 0;
    std::size_t m_bytes = 0;
    std::size_t m_byteBudget;
    std::uint64_t m_lastRevision = 0;
    std::uint64_t m_lastSerial = 0;
    std::optional<std::string> m_groupLabel;
    bool m_isOnGroupEntry = false;
};

} // namespace vivarium
