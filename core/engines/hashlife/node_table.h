#pragma once

#include "core/engines/hashlife/page_buffer.h"

#include <array>
#include <cstdint>
#include <span>

namespace vivarium::hashlife {

/// A node's place in the table of its level. 0 is the empty square on every level.
using NodeId = std::uint32_t;

/// Stands for a result that has not been worked out.
inline constexpr NodeId unknownResult = 0xFFFFFFFF;
/// Stands for a result that is being worked out. All real ids are lower.
inline constexpr NodeId pendingResult = 0xFFFFFFFE;

/// A branch is four children and then its result.
inline constexpr int branchKeyWords = 4;
inline constexpr int branchWords = 5;

/// The distinct nodes of one level, as records of 32-bit words, with a hash index from a record's key to its id.
class NodeTable {
public:
    /// What the index costs for each node when it has just grown.
    static constexpr std::size_t worstIndexBytes = 19;

    /// A record's words after the key start as `unknownResult`.
    NodeTable(int keyWords, int recordWords);

    [[nodiscard]] std::size_t size() const { return m_size; }
    /// How many nodes fit before the table grows.
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }
    /// Moves when the table grows.
    [[nodiscard]] std::uint32_t* records() const { return m_records.data(); }
    [[nodiscard]] std::uint32_t* record(NodeId id) const { return records() + (id * m_recordWords); }

    /// Gets ready to take `count` more nodes. It does under a millisecond of work, and says whether that was enough.
    [[nodiscard]] bool prepare(std::size_t count)
    {
        return (m_size + count <= m_capacity && m_indexed == m_size) || growAndIndex(count);
    }

    /// Finds or adds a node for each id; `keys` lie one after another. The more at once, the faster each is.
    void intern(const std::uint32_t* keys, std::span<NodeId> ids);

    /// Keeps only the first `size` records, whose keys may have been rewritten.
    void truncate(std::size_t size);

private:
    struct Bucket {
        static constexpr int places = 6;

        std::uint64_t tags; ///< A byte of the hash for each place; the top byte counts the places in use.
        std::array<NodeId, places> ids;
    };
    template <int KeyWords, int RecordWords>
    class Prober;

    bool growAndIndex(std::size_t count);
    void resetIndex(std::size_t capacity);
    template <typename Function>
    void withProber(Function function);

    std::size_t m_keyWords;
    std::size_t m_recordWords;
    PageArray<std::uint32_t> m_records;
    std::size_t m_size = 1;
    std::size_t m_capacity = 0;

    PageArray<Bucket> m_buckets;
    int m_bucketBits = 0;
    std::size_t m_indexed = 0; ///< The records from here on are not in the index yet.
};

} // namespace vivarium::hashlife
