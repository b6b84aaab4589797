#include "core/rules/notations/annotation.h"

#include "core/base/text.h"
#include "core/rules/built_in/annotated_trees.h"

#include <array>
#include <mutex>
#include <utility>

namespace vivarium {

namespace {

/// In the order of Annotation.
constexpr std::array<std::string_view, 4> annotationWords{"", "History", "Super", "Investigator"};

/// Reading a file asks for its rule several times, and Super's tree takes a moment to build.
std::shared_ptr<const RuleTree> recentTree(const NeighbourRule& rule, Annotation annotation)
{
    static std::mutex mutex;
    static std::pair<NeighbourRule, Annotation> asked;
    static std::shared_ptr<const RuleTree> tree;
    const std::scoped_lock lock(mutex);
    if (asked != std::pair(rule, annotation)) {
        tree = std::make_shared<const RuleTree>(annotatedTree(rule, annotation));
        asked = {rule, annotation};
    }
    return tree;
}

} // namespace

std::optional<AnnotatedName> splitAnnotation(std::string_view text)
{
    for (const Annotation annotation : {Annotation::History, Annotation::Super, Annotation::Investigator}) {
        const std::string_view word = annotationWords[std::to_underlying(annotation)];
        if (equalsIgnoringCase(text, word))
            return AnnotatedName{"Life", annotation};
        if (text.size() > word.size() && equalsIgnoringCase(text.substr(text.size() - word.size()), word))
            return AnnotatedName{trimmed(text.substr(0, text.size() - word.size())), annotation};
    }
    return std::nullopt;
}

Result<Rule> withAnnotation(const Rule& base, Annotation annotation)
{
    const std::string_view word = annotationWords[std::to_underlying(annotation)];
    const auto* rule = std::get_if<NeighbourRule>(&base.family());
    if (!rule || rule->states != 2 || rule->oddTable) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "%1 can follow only a rule with two states that looks at the eight, six or "
                                          "four cells around, and does not alternate.")
                        .arg(word));
    }
    if (base.flashes()) {
        return fail(ErrorCode::Unsupported,
                    translatable("Rules", "%1 can follow a rule with birth at 0 neighbours only if a cell with every "
                                          "neighbour alive survives.")
                        .arg(word));
    }
    return Rule(std::string(base.name() == Rule().name() ? "Life" : base.name()).append(word),
                TreeRule{.tree = recentTree(*rule, annotation),
                         .annotation = annotation,
                         .base = std::make_shared<const Rule>(base)});
}

} // namespace vivarium
