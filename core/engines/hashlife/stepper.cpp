// HashLife (Gosper, 1984). A square of level L decides what its middle will be 2^(L-2) generations on: its result.
// Nine overlapping squares of level L-1 give their results, half that time on. Those group into four squares, whose
// results, the other half on, make up the answer. Equal squares are one node, so each result is worked out once.
//
// A jump of any n generations needs one other kind of result on each level: the short one, n mod 2^(L-2) generations
// on. If the top bit of that count is set, the first half is full and the second is short; if not, the first half is
// short. A half with no generations left just takes the middles. Full results outlive any change of n.
//
// The time goes in cache misses, so the recursion is turned on its side. Each level has a list of nodes that wait for
// a result, and takes a batch of them through each stage together, which lets their look-ups overlap. The parts that
// have no result yet become the list of the level below. All state is in these lists, so between any two stages the
// jump can pause, and garbage can be collected.

#include "core/engines/hashlife/stepper.h"

#include <hwy/cache_control.h>

#include <algorithm>

namespace vivarium::hashlife {
namespace {

template <typename T>
T* withRoom(std::vector<T>& buffer, std::size_t size)
{
    if (buffer.size() < size) [[unlikely]]
        buffer.resize(size);
    return buffer.data();
}

} // namespace

Stepper::Stepper(NodeStore& store, const BaseCase& baseCase, std::size_t batchSize)
    : m_store(store)
    , m_baseCase(baseCase)
    , m_batchSize(batchSize)
{
}

void Stepper::begin(Square root, const BigInt& generations, bool startsOdd)
{
    // The pattern lies in the middle quarter, and can grow by an eighth of the side and still be in the result.
    m_root = m_store.padded(root, std::max(root.level + 2, bitWidth(generations - 1) + 3));
    planLevels(generations, startsOdd);
    m_effort = {};
    m_isJumping = true;
    m_level = m_root.level;
    request(m_level, {&m_root.id, 1}, true);
}

void Stepper::planLevels(const BigInt& generations, bool startsOdd)
{
    if (generations == m_generations && startsOdd == m_startsOdd && m_root.level < std::ssize(m_frames))
        return;
    // Short results stay good on the levels that see no changed bit of the count.
    const BigInt changes = generations ^ m_generations;
    mp_bitcnt_t firstChange = startsOdd == m_startsOdd ? mpz_scan1(changes.get_mpz_t(), 0) : 0;
    if (++m_lastStamp == 0) {
        for (int level = m_store.leafLevel(); level <= m_store.topLevel(); ++level)
            m_store.shortResults(level) = {};
        m_lastStamp = 1;
        firstChange = 0;
    }
    m_generations = generations;
    m_startsOdd = startsOdd;
    m_baseGenerations = static_cast<int>(mpz_fdiv_ui(generations.get_mpz_t(), m_store.format().side() / 2));

    m_frames.resize(std::max<std::size_t>(m_frames.size(), m_root.level + 1));
    const mp_bitcnt_t lowestBit = mpz_scan1(generations.get_mpz_t(), 0);
    for (std::size_t level = m_store.leafLevel() + 1; level < m_frames.size(); ++level) {
        Frame& frame = m_frames[level];
        const auto topBit = static_cast<mp_bitcnt_t>(level - 3);
        if (frame.stamp == 0 || topBit >= firstChange)
            frame.stamp = m_lastStamp;
        frame.firstHalfIsFull = mpz_tstbit(generations.get_mpz_t(), topBit) != 0;
        frame.hasSecondHalf = frame.firstHalfIsFull && lowestBit < topBit;
    }
}

std::optional<Square> Stepper::run(std::uint64_t nodes)
{
    const std::uint64_t limit = m_effort.all + nodes;
    while (m_level <= m_root.level) {
        Frame& frame = m_frames[m_level];
        if (frame.waitingCount == 0) {
            ++m_level;
            continue;
        }
        if (m_effort.all >= limit || !hasRoom())
            return std::nullopt;
        switch (frame.stage) {
        case Stage::Split:
            takeBatch(frame);
            if (m_level == m_store.leafLevel() + 1)
                stepBaseCase(frame);
            else
                split(frame);
            break;
        case Stage::FirstHalf:
            regroup(frame);
            break;
        case Stage::SecondHalf:
            fetchResults(m_level - 1, {frame.parts.data(), frame.partCount}, m_quads.front().data());
            finish(frame);
            break;
        }
    }
    m_isJumping = false;
    Square result{m_root.level - 1, 0};
    fetchResults(m_root.level, {&m_root.id, 1}, &result.id);
    return m_store.trimmed(result);
}

void Stepper::abandon()
{
    if (!m_isJumping)
        return;
    for (int level = m_level; level <= m_root.level; ++level) {
        Frame& frame = m_frames[level];
        for (const NodeId id : std::span(frame.waiting).first(frame.waitingCount)) {
            if (frame.wantsShort)
                m_store.shortResults(level)[id] = {};
            else
                m_store.branches(level)[id].result = unknownResult;
        }
        frame.stage = Stage::Split;
        frame.waitingCount = 0;
        frame.partCount = 0;
    }
    m_isJumping = false;
}

std::vector<Pins> Stepper::pins()
{
    if (!m_isJumping)
        return {};
    std::vector<Pins> pins{{m_root.level, {&m_root.id, 1}}};
    for (int level = m_level; level <= m_root.level; ++level) {
        Frame& frame = m_frames[level];
        pins.push_back({level, std::span(frame.waiting).first(frame.waitingCount)});
        pins.push_back({level - 1, std::span(frame.parts).first(frame.partCount)});
    }
    return pins;
}

/// Lets the tables that the next stage adds to grow here, where that can be interrupted.
bool Stepper::hasRoom()
{
    const std::size_t count = 5 * std::min(m_frames[m_level].waitingCount, m_batchSize);
    return m_store.table(m_level - 1).prepare(count) &&
           (m_level - 1 == m_store.leafLevel() || m_store.table(m_level - 2).prepare(count));
}

void Stepper::takeBatch(Frame& frame)
{
    frame.batchCount = std::min(frame.waitingCount, m_batchSize);
    m_effort.all += frame.batchCount;
    m_effort.shortResults += frame.wantsShort ? frame.batchCount : 0;
    withRoom(m_quads, 5 * frame.batchCount);
    withRoom(m_results, 9 * frame.batchCount);
}

void Stepper::stepBaseCase(Frame& frame)
{
    const Branch* nodes = m_store.branches(m_level);
    Quad* quad = m_quads.data();
    for (const NodeId id : frame.batch()) {
        *quad++ = nodes[id].children;
        for (const NodeId child : nodes[id].children)
            hwy::Prefetch(m_store.leaf(child));
    }
    const LeafFormat& format = m_store.format();
    std::uint32_t* words = withRoom(m_leafWords, frame.batchCount * format.words());
    m_baseCase.step(m_store.leaf(0), {m_quads.data(), frame.batchCount},
                    frame.wantsShort ? m_baseGenerations : format.side() / 2, m_startsOdd, words);
    m_store.table(m_level - 1).intern(words, {m_results.data(), frame.batchCount});
    storeResults(frame);
}

/// The nine parts of each node. The corners, which are its children, come first for the whole batch; then north,
/// west, centre, east and south.
void Stepper::split(Frame& frame)
{
    const std::size_t count = frame.batchCount;
    const Branch* nodes = m_store.branches(m_level);
    const Branch* below = m_store.branches(m_level - 1);
    NodeId* parts = withRoom(frame.parts, 9 * count);
    frame.partCount = 9 * count;

    NodeId* corner = parts;
    for (const NodeId id : frame.batch()) {
        HWY_UNROLL(4)
        for (const NodeId child : nodes[id].children) {
            *corner++ = child;
            hwy::Prefetch(below + child);
        }
    }
    Quad* quad = m_quads.data();
    for (corner = parts; corner < parts + (4 * count); corner += 4) {
        const Quad nw = below[corner[0]].children;
        const Quad ne = below[corner[1]].children;
        const Quad sw = below[corner[2]].children;
        const Quad se = below[corner[3]].children;
        *quad++ = {nw[1], ne[0], nw[3], ne[2]};
        *quad++ = {nw[2], nw[3], sw[0], sw[1]};
        *quad++ = {nw[3], ne[2], sw[1], se[0]};
        *quad++ = {ne[2], ne[3], se[0], se[1]};
        *quad++ = {sw[1], se[0], sw[3], se[2]};
    }
    m_store.join(m_level - 1, m_quads.data(), {parts + (4 * count), 5 * count});

    frame.stage = Stage::FirstHalf;
    request(--m_level, {parts, frame.partCount}, frame.wantsShort && !frame.firstHalfIsFull);
}

/// Groups the results of each node's nine parts into four squares.
void Stepper::regroup(Frame& frame)
{
    const std::size_t count = frame.batchCount;
    fetchResults(m_level - 1, {frame.parts.data(), frame.partCount}, m_results.data());
    Quad* quad = m_quads.data();
    for (std::size_t i = 0; i < count; ++i) {
        const NodeId* corners = &m_results[4 * i];
        const NodeId* cross = &m_results[(4 * count) + (5 * i)];
        *quad++ = {corners[0], cross[0], cross[1], cross[2]};
        *quad++ = {cross[0], corners[1], cross[2], cross[3]};
        *quad++ = {cross[1], cross[2], corners[2], cross[4]};
        *quad++ = {cross[2], cross[3], cross[4], corners[3]};
    }

    frame.partCount = 4 * count;
    const std::span parts(frame.parts.data(), frame.partCount);
    if (frame.wantsShort && !frame.hasSecondHalf) {
        shrinkToMiddles(parts);
        std::ranges::copy(parts, m_quads.front().data());
        finish(frame);
        return;
    }
    m_store.join(m_level - 1, m_quads.data(), parts);
    frame.stage = Stage::SecondHalf;
    request(--m_level, parts, frame.wantsShort);
}

/// The middle of each square in `m_quads`, with no time passing.
void Stepper::shrinkToMiddles(std::span<NodeId> middles)
{
    const int level = m_level - 2;
    const std::span quads(m_quads.data(), middles.size());
    if (level == m_store.leafLevel()) {
        std::uint32_t* words = withRoom(m_leafWords, quads.size() * m_store.format().words());
        m_baseCase.step(m_store.leaf(0), quads, 0, false, words);
        m_store.table(level).intern(words, middles);
        return;
    }
    for (Quad& quad : quads)
        quad = m_store.inner(level, quad);
    m_store.join(level, quads.data(), middles);
}

/// `m_quads` has the four quarters of each node's result.
void Stepper::finish(Frame& frame)
{
    m_store.join(m_level - 1, m_quads.data(), {m_results.data(), frame.batchCount});
    storeResults(frame);
}

void Stepper::storeResults(Frame& frame)
{
    const NodeId* result = m_results.data();
    if (frame.wantsShort) {
        ShortResult* entries = m_store.shortResults(m_level).data();
        for (const NodeId id : frame.batch())
            entries[id].result = *result++;
    } else {
        Branch* nodes = m_store.branches(m_level);
        for (const NodeId id : frame.batch())
            nodes[id].result = *result++;
    }
    frame.waitingCount -= frame.batchCount;
    frame.partCount = 0;
    frame.stage = Stage::Split;
}

/// Makes those of `nodes` that lack the result wait for it, once each.
void Stepper::request(int level, std::span<const NodeId> nodes, bool wantsShort)
{
    Frame& frame = m_frames[level];
    NodeId* waiting = withRoom(frame.waiting, nodes.size());
    std::size_t count = 0;
    if (wantsShort) {
        ShortResult* entries = m_store.reserveShortResults(level);
        for (const NodeId id : nodes) {
            if (entries[id].stamp != frame.stamp) {
                entries[id] = {frame.stamp, pendingResult};
                waiting[count++] = id;
            }
        }
    } else {
        // Which nodes lack a result cannot be predicted, so this does without a branch.
        Branch* branches = m_store.branches(level);
        std::size_t lacking = 0;
        for (const NodeId id : nodes) {
            waiting[lacking] = id;
            lacking += branches[id].result == unknownResult ? 1 : 0;
        }
        for (const NodeId id : std::span(waiting, lacking)) {
            waiting[count] = id;
            count += branches[id].result == unknownResult ? 1 : 0;
            branches[id].result = pendingResult;
        }
    }
    frame.wantsShort = wantsShort;
    frame.waitingCount = count;
}

void Stepper::fetchResults(int level, std::span<const NodeId> nodes, NodeId* results)
{
    if (m_frames[level].wantsShort) {
        const ShortResult* entries = m_store.shortResults(level).data();
        std::ranges::transform(nodes, results, [entries](NodeId id) { return entries[id].result; });
    } else {
        const Branch* branches = m_store.branches(level);
        std::ranges::transform(nodes, results, [branches](NodeId id) { return branches[id].result; });
    }
}

} // namespace vivarium::hashlife
