#pragma once

#include "core/base/big_int.h"
#include "core/engines/hashlife/base_case.h"
#include "core/engines/hashlife/collector.h"
#include "core/engines/hashlife/node_store.h"

#include <optional>
#include <vector>

namespace vivarium::hashlife {

/// The nodes whose results a jump has set about working out.
struct Effort {
    std::uint64_t all = 0;
    std::uint64_t shortResults = 0; ///< The part that a longer jump would not have needed.
};

/// Takes a pattern any number of generations on, in one jump that can pause at any time.
class Stepper {
public:
    /// It works on up to `batchSize` nodes of a level at once.
    Stepper(NodeStore& store, const BaseCase& baseCase, std::size_t batchSize);

    /// Starts a jump. With `startsOdd`, which is for rules that alternate, it must be of one generation.
    void begin(Square root, const BigInt& generations, bool startsOdd);
    /// Works out about `nodes` results. Returns the new root if that ended the jump.
    [[nodiscard]] std::optional<Square> run(std::uint64_t nodes);
    /// Ends the jump, if there is one. The results that it found stay in the store.
    void abandon();

    [[nodiscard]] bool isJumping() const { return m_isJumping; }
    /// These two describe the latest jump.
    [[nodiscard]] const BigInt& generations() const { return m_generations; }
    [[nodiscard]] const Effort& effort() const { return m_effort; }

    /// The nodes that the jump needs in order to go on.
    [[nodiscard]] std::vector<Pins> pins();

private:
    enum class Stage { Split, FirstHalf, SecondHalf };

    /// The work in hand on one level.
    struct Frame {
        // What a short result means on this level.
        std::uint32_t stamp = 0;
        bool firstHalfIsFull = false;
        bool hasSecondHalf = false;

        bool wantsShort = false; ///< Which kind of result the nodes in `waiting` need.
        Stage stage = Stage::Split;
        std::vector<NodeId> waiting;
        std::size_t waitingCount = 0;
        std::size_t batchCount = 0; ///< The batch is the end of `waiting`.
        std::vector<NodeId> parts;  ///< Squares of the level below, whose results the batch needs.
        std::size_t partCount = 0;

        [[nodiscard]] std::span<NodeId> batch() { return {waiting.data() + waitingCount - batchCount, batchCount}; }
    };

    void planLevels(const BigInt& generations, bool startsOdd);
    [[nodiscard]] bool hasRoom();
    void takeBatch(Frame& frame);
    void stepBaseCase(Frame& frame);
    void split(Frame& frame);
    void regroup(Frame& frame);
    void shrinkToMiddles(std::span<NodeId> middles);
    void finish(Frame& frame);
    void storeResults(Frame& frame);
    void request(int level, std::span<const NodeId> nodes, bool wantsShort);
    void fetchResults(int level, std::span<const NodeId> nodes, NodeId* results);

    NodeStore& m_store;
    const BaseCase& m_baseCase;
    std::size_t m_batchSize;

    bool m_isJumping = false;
    Square m_root;
    BigInt m_generations;
    bool m_startsOdd = false;
    int m_baseGenerations = 0; ///< Of a short result in the base case.
    std::uint32_t m_lastStamp = 0;
    Effort m_effort;

    std::vector<Frame> m_frames; ///< By level.
    int m_level = 0;             ///< The lowest with work in hand.

    // Scratch space, which holds nothing between stages.
    std::vector<Quad> m_quads;
    std::vector<NodeId> m_results;
    std::vector<std::uint32_t> m_leafWords;
};

} // namespace vivarium::hashlife
