#include "core/script/desk.h"

#include "core/formats/embedded_rule.h"
#include "core/formats/viewer_script.h"
#include "core/rules/parse_rule.h"

#include <QDataStream>
#include <QIODevice>

#include <unordered_map>

namespace vivarium::script {

namespace {

enum class NodeTag : quint8 { Empty, AsBefore, Repeat, Leaf, Branch };

template <typename Value>
Value takeFrom(QDataStream& in)
{
    Value value{};
    in >> value;
    return value;
}

void putString(QDataStream& out, std::string_view text)
{
    out << QByteArrayView(text).toByteArray();
}

std::string takeString(QDataStream& in)
{
    return takeFrom<QByteArray>(in).toStdString();
}

BigInt takeBig(QDataStream& in)
{
    BigInt number;
    if (number.set_str(takeString(in), 16) != 0)
        in.setStatus(QDataStream::ReadCorruptData);
    return number;
}

void putNode(QDataStream& out, const NodePtr& node, const NodePtr& before,
             std::unordered_map<const Node*, quint32>& seen)
{
    if (!node || node == before) {
        out << (node ? NodeTag::AsBefore : NodeTag::Empty);
        return;
    }
    if (const auto found = seen.find(node.get()); found != seen.end()) {
        out << NodeTag::Repeat << found->second;
        return;
    }
    if (node->isLeaf()) {
        const Tile& tile = node->tile();
        out << NodeTag::Leaf << static_cast<quint8>(tile.size());
        out.writeRawData(reinterpret_cast<const char*>(tile.data()), static_cast<int>(tile.size() * sizeof(Plane)));
    } else {
        out << NodeTag::Branch;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            putNode(out, node->children()[quadrant], childrenOf(before)[quadrant], seen);
    }
    seen.emplace(node.get(), static_cast<quint32>(seen.size()));
}

NodePtr takeNode(QDataStream& in, int level, const NodePtr& before, std::vector<NodePtr>& seen)
{
    const auto tag = takeFrom<NodeTag>(in);
    if (tag == NodeTag::Empty || tag == NodeTag::AsBefore)
        return tag == NodeTag::Empty ? nullptr : before;
    if (tag == NodeTag::Repeat) {
        if (const auto index = takeFrom<quint32>(in); index < seen.size())
            return seen[index];
    } else if (tag == NodeTag::Leaf && level == tileLevel) {
        Tile tile(takeFrom<quint8>(in));
        in.readRawData(reinterpret_cast<char*>(tile.data()), static_cast<int>(tile.size() * sizeof(Plane)));
        return seen.emplace_back(Node::leaf(std::move(tile)));
    } else if (tag == NodeTag::Branch && level > tileLevel) {
        Quadrants children;
        for (int quadrant = 0; quadrant < 4; ++quadrant)
            children[quadrant] = takeNode(in, level - 1, childrenOf(before)[quadrant], seen);
        return seen.emplace_back(Node::branch(std::move(children)));
    }
    in.setStatus(QDataStream::ReadCorruptData);
    return nullptr;
}

void putPattern(QDataStream& out, const Pattern& pattern, const Pattern& before)
{
    std::unordered_map<const Node*, quint32> seen;
    out << pattern.level();
    putNode(out, pattern.root(), before.rootAt(pattern.level()), seen);
}

Pattern takePattern(QDataStream& in, const Pattern& before)
{
    std::vector<NodePtr> seen;
    const int level = std::clamp(takeFrom<int>(in), tileLevel + 1, 2 * Pattern::maxLevel);
    return Pattern(takeNode(in, level, before.rootAt(level), seen));
}

void putWorld(QDataStream& out, const World& world, const World& before)
{
    // A table is slow to compile.
    const bool hasNewRule = world.rule != before.rule || world.rule.table() != before.rule.table();
    out << hasNewRule;
    if (hasNewRule) {
        putString(out, world.rule.text());
        putString(out, world.rule.table());
    }
    putString(out, world.generation.get_str(16));
    putPattern(out, world.pattern, before.pattern);
}

World takeWorld(QDataStream& in, World world)
{
    if (takeFrom<bool>(in)) {
        const std::string text = takeString(in);
        const std::string table = takeString(in);
        if (const Result<Rule> rule = table.empty() ? parseRule(text) : parseEmbeddedRule(text, table))
            world.rule = *rule;
        else
            in.setStatus(QDataStream::ReadCorruptData);
    }
    world.generation = takeBig(in);
    world.pattern = takePattern(in, world.pattern);
    return world;
}

} // namespace

QByteArray packDesk(const Desk& desk)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << desk.currentId << desk.maxLayers << desk.viewWidth << desk.viewHeight << desk.pixelRatio;
    for (const Layer& layer : desk.layers) {
        out << layer.id << layer.sheet << layer.name << layer.zoom.pixels << layer.zoom.shift << layer.hasMoved
            << layer.isRenamed;
        putString(out, layer.centre.x.get_str(16));
        putString(out, layer.centre.y.get_str(16));
    }
    return bytes;
}

Desk unpackDesk(const QByteArray& bytes)
{
    Desk desk;
    QDataStream in(bytes);
    in >> desk.currentId >> desk.maxLayers >> desk.viewWidth >> desk.viewHeight >> desk.pixelRatio;
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        Layer& layer = desk.layers.emplace_back();
        in >> layer.id >> layer.sheet >> layer.name >> layer.zoom.pixels >> layer.zoom.shift >> layer.hasMoved >>
            layer.isRenamed;
        layer.centre.x = takeBig(in);
        layer.centre.y = takeBig(in);
    }
    return desk;
}

QByteArray ContentsPacker::pack(int sheet, const Contents& contents)
{
    const auto& [state, runStart, course] = contents.handover;
    Handover& last = m_last[sheet];
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    const bool isAtStart = runStart == state.world;
    out << contents.path << contents.notes << contents.isReplaced << contents.isAsInFile << course << isAtStart;
    putWorld(out, state.world, last.state.world);
    if (!isAtStart)
        putWorld(out, runStart, last.runStart);
    putPattern(out, state.selection, last.state.selection);
    putString(out, state.metadata.name);
    putString(out, state.metadata.author);
    const std::vector<std::string> commands = commentsToWrite({{}, {.annotations = state.metadata.annotations}});
    out << static_cast<qint32>(commands.size());
    for (const std::string& command : commands)
        putString(out, command);
    for (const std::string& comment : state.metadata.comments)
        putString(out, comment);
    last = contents.handover;
    return bytes;
}

void ContentsPacker::keepOnly(const Desk& desk)
{
    std::erase_if(
        m_last, [&desk](const auto& last) { return std::ranges::count(desk.layers, last.first, &Layer::sheet) == 0; });
}

std::optional<Contents> ContentsPacker::unpack(int sheet, const QByteArray& bytes)
{
    Contents contents;
    auto& [state, runStart, course] = contents.handover;
    Handover& last = m_last[sheet];
    QDataStream in(bytes);
    bool isAtStart = false;
    in >> contents.path >> contents.notes >> contents.isReplaced >> contents.isAsInFile >> course >> isAtStart;
    state.world = takeWorld(in, last.state.world);
    runStart = isAtStart ? state.world : takeWorld(in, last.runStart);
    state.selection = takePattern(in, last.state.selection);
    state.metadata.name = takeString(in);
    state.metadata.author = takeString(in);
    PatternFile annotated;
    qint32 commands = 0;
    for (in >> commands; commands > 0 && in.status() == QDataStream::Ok; --commands)
        annotated.metadata.comments.push_back(takeString(in));
    liftAnnotations(annotated);
    state.metadata.annotations = std::move(annotated.metadata.annotations);
    while (!in.atEnd() && in.status() == QDataStream::Ok)
        state.metadata.comments.push_back(takeString(in));
    last = contents.handover;
    return in.status() == QDataStream::Ok ? std::optional(contents) : std::nullopt;
}

} // namespace vivarium::script
