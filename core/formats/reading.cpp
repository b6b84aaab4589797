#include "core/formats/reading.h"

#include "core/formats/embedded_rule.h"
#include "core/formats/format_limits.h"
#include "core/formats/text/scan.h"
#include "core/formats/viewer_script.h"
#include "core/pattern/combine.h"
#include "core/pattern/transform.h"
#include "core/rules/history_states.h"

#include <algorithm>

namespace vivarium {

namespace {

void addOnce(std::vector<Message>& messages, Message message)
{
    if (std::ranges::find(messages, message.english(), &Message::english) == messages.end())
        messages.push_back(std::move(message));
}

} // namespace

Reading::Reading(std::string_view text, std::string_view untidiedRules, const ReadOptions& options)
    : m_text(text)
    , m_untidiedRules(untidiedRules)
    , m_options(options)
{
}

Result<void> Reading::start()
{
    if (!m_options.rule)
        return {};
    const Result<Rule> replacement = findRule(*m_options.rule);
    if (!replacement)
        return std::unexpected(replacement.error());
    m_loaded.file.world.rule = *replacement;
    return {};
}

std::string_view Reading::from(std::string_view part) const
{
    return m_text.substr(part.data() - m_text.data());
}

std::string_view Reading::before(std::string_view part) const
{
    return m_text.substr(0, part.data() - m_text.data());
}

int Reading::highestState() const
{
    return m_options.rule ? 255 : rule().stateCount() - 1;
}

Result<void> Reading::setRule(std::string_view ruleText, std::string_view at)
{
    constexpr std::size_t maxRuleLength = 100'000;
    // A rule file can take a while to build, so a text may not ask for one again and again.
    if (++m_ruleLines > 16)
        return refuse(translatable("Formats", "The file states its rule too many times."), at, ErrorCode::OverLimit);
    m_loaded.statesRule = true;
    if (m_options.rule) {
        m_annotatedRule.reset();
        const bool mapsStates = rule().stateCount() == 2 || rule().annotated();
        if (mapsStates && ruleText.size() <= maxRuleLength && namesHistoryRule(ruleText)) {
            // Only the meaning of its states matters, which is the same on any base rule.
            const bool isSuper = lowerCase(nameInRule(ruleText)).ends_with("super");
            m_annotatedRule = *parseRule(isSuper ? "LifeSuper" : "LifeHistory");
        }
        return {};
    }
    if (ruleText.size() > maxRuleLength) {
        return refuse(translatable("Formats", "The rule is longer than the limit of %1 characters.").arg(maxRuleLength),
                      at, ErrorCode::OverLimit);
    }
    Result<Rule> parsed = findRule(ruleText);
    if (!parsed)
        return refuse(parsed.error().message, at, parsed.error().code);
    m_loaded.file.world.rule = std::move(*parsed);
    return {};
}

Result<Rule> Reading::findRule(std::string_view ruleText)
{
    m_table = {};
    if (meansTheSameEverywhere(nameInRule(ruleText)) && !namesHistoryRule(ruleText))
        return parseRule(ruleText);
    const std::optional<EmbeddedRule> tidied = findEmbeddedRule(ruleText, m_text);
    const std::optional<EmbeddedRule> untidied = findEmbeddedRule(ruleText, m_untidiedRules);
    if (!tidied && !untidied) {
        return parseRule(ruleText, [this](std::string_view name) {
            const auto nearby = m_options.findNearbyRule ? m_options.findNearbyRule(name) : std::nullopt;
            return nearby ? nearby : ruleFinder(m_options.ruleFolders)(name);
        });
    }
    if (tidied)
        m_table = tidied->place;
    Result<Rule> parsed = parseEmbeddedRule(ruleText, untidied ? untidied->file : tidied->file);
    if (!parsed && tidied && untidied && tidied->file != untidied->file)
        return parseEmbeddedRule(ruleText, tidied->file);
    return parsed;
}

bool Reading::isInTable(std::string_view line) const
{
    const char* const end = std::to_address(line.end());
    return std::less()(m_table.data(), end) && std::less_equal()(line.data(), std::to_address(m_table.end()));
}

Result<void> Reading::setGeneration(std::string_view digits)
{
    const std::optional<BigInt> generation = toBigInteger(digits);
    if (!generation || *generation < 0)
        return refuse(translatable("Formats", "“%1” is not a generation.").arg(excerpt(digits)), digits);
    m_loaded.file.world.generation = *generation;
    return {};
}

bool Reading::admit(std::string_view comment)
{
    m_commentBytes += commentCost(comment);
    return m_commentBytes <= maxCommentBytes;
}

void Reading::addName(std::string_view name)
{
    if (!m_loaded.file.metadata.name.empty())
        addComment(name);
    else if (admit(name))
        m_loaded.file.metadata.name = trimmed(name);
}

void Reading::addAuthor(std::string_view author)
{
    if (!m_loaded.file.metadata.author.empty())
        addComment(author);
    else if (admit(author))
        m_loaded.file.metadata.author = trimmed(author);
}

void Reading::addComment(std::string_view comment)
{
    if (!isInTable(comment) && admit(comment))
        m_comments.push_back(comment);
}

void Reading::addHashLine(std::string_view line)
{
    if (const auto name = afterTag(line, "#N"))
        addName(*name);
    else if (const auto author = afterTag(line, "#O"))
        addAuthor(*author);
    else if (const auto comment = afterAnyTag(line, {"#C", "#c", "#D", "#"}))
        addComment(*comment);
    else
        addComment(line.substr(1));
}

void Reading::warn(Message warning)
{
    addOnce(m_loaded.warnings, std::move(warning));
}

void Reading::omit(Message what)
{
    addOnce(m_loaded.omissions, std::move(what));
}

void Reading::omitProse()
{
    omit(translatable("Formats", "the text around the pattern, with any other patterns in it"));
}

void Reading::omitProse(std::string_view prose)
{
    if (!trimmed(prose).empty())
        omitProse();
}

void Reading::warnOfMerging()
{
    warn(translatable("Formats", "The file holds more than one pattern. They were read as one."));
    omit(translatable("Formats", "the division into separate patterns"));
}

Result<void> Reading::proceed(std::string_view at)
{
    if (m_commentBytes > maxCommentBytes)
        return commentsTooLong();
    const std::size_t position = before(at).size();
    if (position < m_nextReport)
        return {};
    m_nextReport = position + (std::size_t{1} << 18);
    job().report(static_cast<double>(position) / static_cast<double>(m_text.size()));
    if (job().isCancelled())
        return cancelled();
    return {};
}

std::unexpected<Error> Reading::refuse(Message cause, std::string_view at, ErrorCode code) const
{
    return fail(code, std::move(cause), 1 + std::ranges::count(before(at), '\n'));
}

std::unexpected<Error> Reading::refuseState(int state, std::string_view at) const
{
    return refuse(translatable("Formats", "State %1 does not exist in the rule %2, whose highest state is %3.")
                      .arg(state)
                      .arg(rule().name())
                      .arg(rule().stateCount() - 1),
                  at);
}

Pattern Reading::centredOnGrid(const Pattern& pattern) const
{
    const std::optional<BigRect> bounds = rule().topology().isUnbounded() ? std::nullopt : pattern.bounds();
    if (!bounds)
        return pattern;
    return translated(pattern, BigPoint{-bounds->x - (bounds->width / 2), -bounds->y - (bounds->height / 2)});
}

Result<LoadedFile> Reading::finish(const Pattern& pattern) &&
{
    // A table may stand above the line that names it.
    for (const std::string_view comment : m_comments) {
        if (!isInTable(comment))
            m_loaded.file.metadata.comments.emplace_back(trimmedRight(comment));
    }
    if (auto going = m_text.empty() ? Result<void>() : proceed(m_text.substr(m_text.size())); !going)
        return std::unexpected(going.error());
    m_loaded.stamp = m_options.stamp;
    World& world = m_loaded.file.world;
    world.pattern =
        fittedTo(m_annotatedRule ? carriedOver({pattern, *m_annotatedRule}, world.rule) : pattern, world.rule);
    if (world.pattern.root() != pattern.root()) {
        const BigInt dropped = pattern.population() - world.pattern.population();
        const bool lacksStates = pattern.highestState() >= world.rule.stateCount();
        if (dropped != 0 && lacksStates)
            warn(translatable("Formats", "Cells in states that the rule lacks were dropped."));
        else if (dropped != 0)
            warn(translatable("Formats", "Cells outside the grid were dropped: %1.").arg(dropped.get_str()));
        if (lacksStates)
            omit(translatable("Formats", "the states that the rule lacks"));
        if (!world.rule.topology().isUnbounded() && cropped(pattern, world.rule.topology().area()) != pattern)
            omit(translatable("Formats", "the cells outside the grid"));
    }
    liftAnnotations(m_loaded.file);
    return std::move(m_loaded);
}

std::size_t commentCost(std::string_view comment)
{
    return comment.size() + sizeof(std::string);
}

std::unexpected<Error> commentsTooLong()
{
    return fail(ErrorCode::OverLimit,
                translatable("Formats", "The comments are longer than the limit of %1 MB.").arg(maxCommentBytes >> 20));
}

} // namespace vivarium
