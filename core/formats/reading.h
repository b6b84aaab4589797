#pragma once

#include "core/formats/formats.h"

namespace vivarium {

/// One text on its way to a LoadedFile. A reader hands in what it finds besides cells.
/// Every `std::string_view` that is a position or may be blamed must lie inside `text()`, which gives its line.
class Reading {
public:
    /// Tidying drops the rest of a post, and the marks that end a rule file in it. `untidiedRules` still has both.
    Reading(std::string_view text, std::string_view untidiedRules, const ReadOptions& options);

    [[nodiscard]] std::string_view text() const { return m_text; }
    /// The text from the start of `part`, and from its end.
    [[nodiscard]] std::string_view from(std::string_view part) const;
    [[nodiscard]] std::string_view after(std::string_view part) const { return from(part).substr(part.size()); }
    [[nodiscard]] std::string_view before(std::string_view part) const;

    /// Comes first. It takes in the rule that replaces the file's, if the options have one.
    [[nodiscard]] Result<void> start();

    [[nodiscard]] const Rule& rule() const { return m_loaded.file.world.rule; }
    /// The highest state that the text may use.
    [[nodiscard]] int highestState() const;
    [[nodiscard]] Result<void> setRule(std::string_view ruleText, std::string_view at);
    /// Whether this line belongs to the rule's own table, which is no comment.
    [[nodiscard]] bool isInTable(std::string_view line) const;
    [[nodiscard]] Result<void> setGeneration(std::string_view digits);

    /// A second name or author becomes a comment.
    void addName(std::string_view name);
    void addAuthor(std::string_view author);
    void addComment(std::string_view comment);
    /// Files a `#N`, `#O`, `#C`, `#D` or untagged line where it belongs.
    void addHashLine(std::string_view line);
    void warn(Message warning);
    /// Notes something that is in the text but will not be in the pattern, as a short phrase.
    void omit(Message what);
    void omitProse();
    /// Unless it is blank.
    void omitProse(std::string_view prose);
    /// For a text in which a second pattern starts, and is read on as part of the first.
    void warnOfMerging();

    /// Reports progress, and fails on Cancel or past a limit. It is cheap enough to call for each line.
    [[nodiscard]] Result<void> proceed(std::string_view at);
    [[nodiscard]] const Job& job() const { return m_options.job; }
    [[nodiscard]] std::unexpected<Error> refuse(Message cause, std::string_view at,
                                                ErrorCode code = ErrorCode::BadInput) const;
    [[nodiscard]] std::unexpected<Error> refuseState(int state, std::string_view at) const;

    /// For cells that came with no position: on a bounded grid they go to its middle.
    [[nodiscard]] Pattern centredOnGrid(const Pattern& pattern) const;
    /// Drops, with a warning, what the rule cannot hold.
    [[nodiscard]] Result<LoadedFile> finish(const Pattern& pattern) &&;

private:
    [[nodiscard]] bool admit(std::string_view comment);
    /// A table in the text comes before any in the rule folders.
    [[nodiscard]] Result<Rule> findRule(std::string_view ruleText);

    std::string_view m_text;
    std::string_view m_untidiedRules;
    const ReadOptions& m_options;
    LoadedFile m_loaded;
    std::optional<Rule> m_annotatedRule; ///< The file's own, if that is History or Super and another replaces it.
    std::string_view m_table;
    std::vector<std::string_view> m_comments;
    int m_ruleLines = 0;
    std::size_t m_commentBytes = 0;
    std::size_t m_nextReport = 0;
};

/// What a name, an author or a comment counts towards `maxCommentBytes`.
[[nodiscard]] std::size_t commentCost(std::string_view comment);
[[nodiscard]] std::unexpected<Error> commentsTooLong();

} // namespace vivarium
