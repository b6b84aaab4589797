#include "core/rules/notations/foreign_families.h"

#include "core/base/text.h"
#include "core/rules/notations/count_fields.h"
#include "core/rules/notations/scanner.h"

#include <algorithm>

namespace vivarium {

namespace {

/// Whether these letters come in this order, with nothing but counts and slashes between them.
bool hasFieldLetters(std::string_view text, std::string_view letters)
{
    std::string found(text);
    std::erase_if(found, [](char c) { return isDecimalDigit(c) || c == '/'; });
    return found == letters;
}

} // namespace

std::optional<Message> foreignFamilyOf(std::string_view text)
{
    const std::string compact = lowerCase(withoutBlanks(text));
    const std::string_view lastField = std::string_view(compact).substr(compact.rfind('/') + 1);
    const bool hasThirdField = std::ranges::count(compact, '/') >= 2;
    RuleScanner scanner(compact);

    if (compact.starts_with("2pca4") || compact.starts_with("pca") || compact.starts_with("model_"))
        return translatable("Rules", "This is a partitioned automaton (PCA), which Vivarium cannot run.");
    if (compact.starts_with("3d") || compact.starts_with("busyboxes"))
        return translatable("Rules", "This is a rule in three dimensions, which Vivarium cannot run.");
    if (compact == "none")
        return translatable("Rules", "LifeViewer's rule \"none\" only shows a picture, so Vivarium cannot run it.");
    if (hasFieldLetters(compact, "bsfkl"))
        return translatable("Rules", "This is a BSFKL rule, which Vivarium cannot run without its rule file.");
    if (hasThirdField && lastField.contains('-') && lastField.find_first_not_of("d0123456789-") == std::string::npos) {
        return translatable("Rules",
                            "This is an extended Generations rule, which Vivarium cannot run without its rule file.");
    }
    if (looksLikeCounts(compact) &&
        (lastField == "d" || lastField == "d0" || lastField == "d1" || compact.ends_with("deficient")))
        return translatable("Rules", "This is a deficient rule, which Vivarium cannot run without its rule file.");
    if (scanner.take("r") && scanner.takeNumber() && scanner.take(",") && (scanner.take("i") || scanner.take("w"))) {
        return translatable("Rules", "This is an integer or a one-dimensional rule with a range, which Vivarium "
                                     "cannot run.");
    }
    return std::nullopt;
}

} // namespace vivarium
