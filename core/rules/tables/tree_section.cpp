#include "core/rules/tables/tree_section.h"

#include "core/base/text.h"
#include "core/rules/tables/tree_builder.h"

#include <algorithm>
#include <map>
#include <utility>

namespace vivarium {

namespace {

/// Appends the node to `tree`, and its depth to `depths`.
Result<void> readTreeNode(const RuleLine& line, RuleTree& tree, std::vector<int>& depths)
{
    const auto words = line.words();
    const int depth = numberBelow(words.front(), tree.corners ? 10 : 6).value_or(0);
    if (depth == 0 || std::ssize(words) != tree.states + 1) {
        return line.mistake(
            translatable("RuleFiles", "%1, line %2: a node is its depth and then %3 entries.").arg(tree.states));
    }
    for (const std::string_view word : std::span(words).subspan(1)) {
        const auto entry = numberBelow(word, depth == 1 ? tree.states : depths.size());
        if (!entry || (depth > 1 && depths[*entry] != depth - 1)) {
            const Message message =
                depth == 1 ? translatable("RuleFiles", "%1, line %2: there is no state %3.")
                           : translatable("RuleFiles", "%1, line %2: %3 is not an earlier node of the depth below.");
            return line.mistake(message.arg(excerpt(word)));
        }
        tree.entries.push_back(static_cast<std::uint32_t>(depth == 1 ? *entry : *entry * tree.states));
    }
    depths.push_back(depth);
    return {};
}

} // namespace

Result<RuleTree> readTreeSection(const RuleSection& section)
{
    std::map<std::string_view, int> settings;
    std::span<const RuleLine> nodes = section.lines;
    for (; !nodes.empty() && nodes.front().text.contains('='); nodes = nodes.subspan(1)) {
        if (const auto words = nodes.front().words("="); words.size() == 2)
            settings[words[0]] = numberBelow(words[1], maxTreeEntries).value_or(0);
    }
    const int neighbours = settings["num_neighbors"];
    RuleTree tree{.states = settings["num_states"],
                  .neighbourhood = neighbours == 8 ? Neighbourhood::Moore : Neighbourhood::VonNeumann,
                  .corners = neighbours == 8};
    if (tree.states < 2 || tree.states > 256 || (neighbours != 4 && neighbours != 8)) {
        return section.heading.mistake(translatable(
            "RuleFiles", "%1, line %2: a tree starts with num_states= from 2 to 256 and num_neighbors= 4 or 8."));
    }
    if (settings["num_nodes"] != std::ssize(nodes)) {
        return section.heading.mistake(
            translatable("RuleFiles", "%1, line %2: the tree has %3 nodes, which is not what num_nodes= says.")
                .arg(std::ssize(nodes)));
    }
    if (nodes.size() * tree.states > maxTreeEntries) {
        return section.heading.mistake(translatable("RuleFiles", "%1, line %2: the tree has more than %3 entries.")
                                           .arg(static_cast<long long>(maxTreeEntries)),
                                       ErrorCode::OverLimit);
    }
    std::vector<int> depths;
    for (const RuleLine& line : nodes) {
        tree.root = static_cast<std::uint32_t>(tree.entries.size());
        if (const auto read = readTreeNode(line, tree, depths); !read)
            return std::unexpected(read.error());
    }
    if (depths.empty() || depths.back() != neighbours + 1) {
        return section.lines.back().mistake(
            translatable("RuleFiles", "%1, line %2: the last node is the root, and must have depth %3.")
                .arg(neighbours + 1));
    }
    return tree;
}

} // namespace vivarium
