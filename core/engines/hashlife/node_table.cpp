// A look-up reads a bucket and then a record, and in a large table both miss the cache. So keys go through in blocks,
// in four passes: hash and prefetch the bucket; pick the likely record by its tag and prefetch that; compare; and
// probe properly for the few that did not match. The first three have no branch to mispredict, and the misses of a
// whole block overlap.
//
// A full bucket overflows into the next. Nothing is ever removed: growth and collection build the index afresh from
// the records, a slice at a time.

#include "core/engines/hashlife/node_table.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace vivarium::hashlife {
namespace {

constexpr std::size_t probeBlock = 128;
constexpr std::size_t indexSlice = 1 << 15;
constexpr int leastBucketBits = 3;
constexpr int bucketCountShift = 56;

constexpr std::size_t nodesForBuckets(int bucketBits)
{
    return (std::size_t{7} << bucketBits) / 2;
}

} // namespace

/// The table's hot loops, compiled for one size of record. Sizes of 0 are read from the table.
template <int KeyWords, int RecordWords>
class NodeTable::Prober {
public:
    explicit Prober(NodeTable& table)
        : m_table(table)
        , m_records(table.m_records.data())
        , m_buckets(table.m_buckets.data())
        , m_shift(56 - table.m_bucketBits)
    {
    }

    void intern(const std::uint32_t* keys, NodeId* ids, std::size_t count)
    {
        std::array<std::uint64_t, probeBlock> hashes;
        for (std::size_t i = 0; i < count; ++i) {
            hashes[i] = hash(keys + (i * keyWords()));
            hwy::Prefetch(m_buckets + (hashes[i] >> 8));
        }
        for (std::size_t i = 0; i < count; ++i) {
            const Bucket& bucket = m_buckets[hashes[i] >> 8];
            constexpr std::uint64_t lastSlot = std::uint64_t{0x80} << (8 * (Bucket::places - 1));
            const NodeId id = bucket.ids[std::countr_zero(matches(bucket, hashes[i]) | lastSlot) / 8];
            ids[i] = id;
            hwy::Prefetch(record(id));
            hwy::Prefetch(record(id) + recordWords() - 1);
        }
        std::array<std::uint32_t, probeBlock> missed;
        std::size_t missedCount = 0;
        for (std::size_t i = 0; i < count; ++i) {
            missed[missedCount] = static_cast<std::uint32_t>(i);
            missedCount += differs(ids[i], keys + (i * keyWords())) ? 1 : 0;
        }
        for (const std::size_t i : std::span(missed.data(), missedCount))
            ids[i] = findOrAdd(keys + (i * keyWords()), hashes[i]);
    }

    void index(std::size_t first, std::size_t count)
    {
        std::array<std::uint64_t, probeBlock> hashes;
        for (std::size_t i = 0; i < count; ++i) {
            hashes[i] = hash(record(first + i));
            hwy::Prefetch(m_buckets + (hashes[i] >> 8));
        }
        for (std::size_t i = 0; i < count; ++i) {
            Bucket* bucket = m_buckets + (hashes[i] >> 8);
            while (isFull(*bucket))
                bucket = after(bucket);
            add(*bucket, hashes[i], static_cast<NodeId>(first + i));
        }
    }

private:
    [[nodiscard]] std::size_t keyWords() const { return KeyWords > 0 ? KeyWords : m_table.m_keyWords; }
    [[nodiscard]] std::size_t recordWords() const { return RecordWords > 0 ? RecordWords : m_table.m_recordWords; }
    [[nodiscard]] std::uint32_t* record(std::size_t id) const { return m_records + (id * recordWords()); }

    static std::uint64_t pairAt(const std::uint32_t* words)
    {
        std::uint64_t pair = 0;
        std::memcpy(&pair, words, sizeof pair);
        return pair;
    }

    /// The bucket's number, and below it eight bits of tag.
    [[nodiscard]] std::uint64_t hash(const std::uint32_t* key) const
    {
        std::uint64_t mixed = 0;
        const std::size_t words = keyWords();
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < words; i += 2)
            mixed = (std::rotl(mixed, 29) ^ pairAt(key + i)) * 0x9E3779B97F4A7C15U;
        return mixed >> m_shift;
    }

    [[nodiscard]] bool differs(NodeId id, const std::uint32_t* key) const
    {
        std::uint64_t difference = 0;
        const std::size_t words = keyWords();
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < words; i += 2)
            difference |= pairAt(record(id) + i) ^ pairAt(key + i);
        return difference != 0;
    }

    /// The top bit of each slot's byte whose tag may be that of `hash`. An unused slot offers the empty node.
    static std::uint64_t matches(const Bucket& bucket, std::uint64_t hash)
    {
        constexpr std::uint64_t ones = 0x0000010101010101;
        const std::uint64_t difference = bucket.tags ^ ((hash & 0xFF) * ones);
        return (difference - ones) & ~difference & (ones << 7);
    }

    static bool isFull(const Bucket& bucket) { return bucket.tags >> bucketCountShift == Bucket::places; }

    [[nodiscard]] Bucket* after(Bucket* bucket) const
    {
        return bucket + 1 == m_buckets + m_table.m_buckets.size() ? m_buckets : bucket + 1;
    }

    static void add(Bucket& bucket, std::uint64_t hash, NodeId id)
    {
        const std::uint64_t slot = bucket.tags >> bucketCountShift;
        bucket.ids[slot] = id;
        bucket.tags += (std::uint64_t{1} << bucketCountShift) + ((hash & 0xFF) << (8 * slot));
    }

    NodeId findOrAdd(const std::uint32_t* key, std::uint64_t hash)
    {
        Bucket* bucket = m_buckets + (hash >> 8);
        for (;; bucket = after(bucket)) {
            for (std::uint64_t found = matches(*bucket, hash); found != 0; found &= found - 1) {
                const NodeId id = bucket->ids[std::countr_zero(found) / 8];
                if (!differs(id, key))
                    return id;
            }
            if (!isFull(*bucket))
                break;
        }
        const auto id = static_cast<NodeId>(m_table.m_size++);
        std::memcpy(record(id), key, keyWords() * sizeof *key);
        if (recordWords() > keyWords())
            record(id)[keyWords()] = unknownResult;
        add(*bucket, hash, id);
        return id;
    }

    NodeTable& m_table;
    std::uint32_t* m_records;
    Bucket* m_buckets;
    int m_shift;
};

template <typename Function>
void NodeTable::withProber(Function function)
{
    if (m_recordWords == branchWords)
        function(Prober<branchKeyWords, branchWords>(*this));
    else if (m_recordWords == 4)
        function(Prober<4, 4>(*this));
    else if (m_recordWords == 8)
        function(Prober<8, 8>(*this));
    else
        function(Prober<0, 0>(*this));
}

NodeTable::NodeTable(int keyWords, int recordWords)
    : m_keyWords(keyWords)
    , m_recordWords(recordWords)
{
    resetIndex(1);
}

void NodeTable::intern(const std::uint32_t* keys, std::span<NodeId> ids)
{
    while (!prepare(ids.size())) {
    }
    withProber([&](auto prober) {
        for (std::size_t i = 0; i < ids.size(); i += probeBlock)
            prober.intern(keys + (i * m_keyWords), ids.data() + i, std::min(probeBlock, ids.size() - i));
    });
    m_indexed = m_size;
}

void NodeTable::truncate(std::size_t size)
{
    m_size = size;
    resetIndex(size);
}

bool NodeTable::growAndIndex(std::size_t count)
{
    if (m_size + count > m_capacity)
        resetIndex(m_size + count);
    const std::size_t end = std::min(m_size, m_indexed + indexSlice);
    withProber([&](auto prober) {
        for (std::size_t i = m_indexed; i < end; i += probeBlock)
            prober.index(i, std::min(probeBlock, end - i));
    });
    m_indexed = end;
    return m_indexed == m_size;
}

void NodeTable::resetIndex(std::size_t capacity)
{
    m_bucketBits = leastBucketBits;
    while (nodesForBuckets(m_bucketBits) < capacity)
        ++m_bucketBits;
    m_capacity = nodesForBuckets(m_bucketBits);
    m_buckets = {};
    m_records.resize(m_capacity * m_recordWords);
    m_buckets.resize(std::size_t{1} << m_bucketBits);
    m_indexed = 0;
}

} // namespace vivarium::hashlife
