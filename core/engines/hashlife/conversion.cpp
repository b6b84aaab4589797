#include "core/engines/hashlife/conversion.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <vector>

namespace vivarium::hashlife {
namespace {

class Importer {
public:
    Importer(NodeStore& store, std::size_t byteBudget)
        : m_store(store)
        , m_byteBudget(byteBudget)
        , m_side(tileSide / store.format().side())
        , m_words(m_side * m_side * store.format().words())
        , m_ids(m_side * m_side)
        , m_quads(m_ids.size() / 4)
    {
    }

    [[nodiscard]] bool isOverBudget() const { return m_isOverBudget; }

    NodeId convert(const NodePtr& node)
    {
        if (!node || m_isOverBudget)
            return 0;
        const bool isShared = node.use_count() > 1;
        if (const auto found = isShared ? m_known.find(node.get()) : m_known.end(); found != m_known.end())
            return found->second;

        NodeId id = 0;
        if (node->isLeaf()) {
            id = convertTile(node->tile());
        } else {
            const Quadrants& children = node->children();
            id = m_store.join(node->level(),
                              {convert(children[0]), convert(children[1]), convert(children[2]), convert(children[3])});
        }
        if (isShared)
            m_known.emplace(node.get(), id);
        if (++m_converted % 64 == 0 && m_store.bytes() > m_byteBudget)
            m_isOverBudget = true;
        return id;
    }

private:
    /// Makes all of the tile's leaves at once, and then each level above them.
    NodeId convertTile(const Tile& tile)
    {
        const LeafFormat& format = m_store.format();
        const Plane cells = occupied(tile);
        const int leafSide = format.side();
        std::ranges::fill(m_words, 0);
        std::uint32_t* leaf = m_words.data();
        for (int y = 0; y < tileSide; y += leafSide) {
            const std::uint64_t columns = std::reduce(&cells[y], &cells[y] + leafSide, std::uint64_t{0}, std::bit_or());
            for (int x = 0; x < tileSide; x += leafSide, leaf += format.words()) {
                if ((columns & columnMask(x, x + leafSide)) != 0)
                    format.fromTile(tile, x, y, leaf);
            }
        }
        m_store.table(format.level()).intern(m_words.data(), m_ids);

        for (int level = format.level() + 1; level <= tileLevel; ++level) {
            const int side = 1 << (tileLevel - level);
            for (int i = 0; i < side * side; ++i) {
                const NodeId* corner = &m_ids[(i / side * 4 * side) + (i % side * 2)];
                m_quads[i] = {corner[0], corner[1], corner[2 * side], corner[(2 * side) + 1]};
            }
            m_store.join(level, m_quads.data(), std::span(m_ids).first(side * side));
        }
        return m_ids.front();
    }

    NodeStore& m_store;
    std::size_t m_byteBudget;
    int m_side; ///< Of a tile, in leaves.
    std::vector<std::uint32_t> m_words;
    std::vector<NodeId> m_ids;
    std::vector<Quad> m_quads;
    std::unordered_map<const Node*, NodeId> m_known;
    std::size_t m_converted = 0;
    bool m_isOverBudget = false;
};

void fillTile(const NodeStore& store, Square square, int x, int y, Tile& tile)
{
    if (square.id == 0)
        return;
    if (square.level == store.leafLevel()) {
        store.format().toTile(store.leaf(square.id), x, y, tile);
        return;
    }
    const Quad children = store.children(square);
    const int half = 1 << (square.level - 1);
    for (int i = 0; i < 4; ++i)
        fillTile(store, {square.level - 1, children[i]}, x + (i % 2 * half), y + (i / 2 * half), tile);
}

class Exporter {
public:
    Exporter(const NodeStore& store, int rootLevel)
        : m_store(store)
        , m_known(rootLevel + 1)
    {
    }

    NodePtr convert(Square square)
    {
        if (square.id == 0)
            return nullptr;
        NodePtr& node = m_known[square.level][square.id];
        if (node)
            return node;
        if (square.level == tileLevel) {
            node = Node::leaf(exportTile(m_store, square.id));
        } else {
            const Quad children = m_store.children(square);
            Quadrants converted;
            for (int i = 0; i < 4; ++i)
                converted[i] = convert({square.level - 1, children[i]});
            node = Node::branch(std::move(converted));
        }
        return node;
    }

private:
    const NodeStore& m_store;
    std::vector<std::unordered_map<NodeId, NodePtr>> m_known; ///< By level.
};

} // namespace

std::optional<Square> importPattern(NodeStore& store, const Pattern& pattern, std::size_t byteBudget)
{
    Importer importer(store, byteBudget);
    const Square root{pattern.level(), importer.convert(pattern.root())};
    store.reach(root.level);
    if (importer.isOverBudget() || store.bytes() > byteBudget)
        return std::nullopt;
    return root;
}

Tile exportTile(const NodeStore& store, NodeId id)
{
    Tile tile(store.format().planes());
    fillTile(store, {tileLevel, id}, 0, 0, tile);
    return tile;
}

Pattern exportPattern(const NodeStore& store, Square root)
{
    return Pattern(Exporter(store, root.level).convert(root));
}

} // namespace vivarium::hashlife
