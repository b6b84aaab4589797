#pragma once

#include "core/script/desk.h"
#include "core/script/guest/algorithm.h"
#include "core/script/guest/board.h"

namespace vivarium::script {

/// A script's copy of one document, with what Golly keeps for a layer. Clones share one.
class Sheet {
public:
    struct Stepping {
        Algorithm algorithm = Algorithm::QuickLife;
        int base = 10;
        int exponent = 0;
    };

    explicit Sheet(const Contents& contents);

    /// For reading. Changes go through the functions below.
    [[nodiscard]] Board& board() { return m_board; }
    [[nodiscard]] const Rule& rule() const { return m_board.rule(); }

    void setCell(Point position, State state)
    {
        m_board.set(position, state);
        noteEdit();
    }
    void setPattern(Pattern pattern);
    /// States that the rule lacks become its highest one, and cells off its grid go.
    void setRule(const Rule& rule);
    void setGeneration(const BigInt& generation);
    [[nodiscard]] DocumentState state();
    /// Takes the result of an edit of `state()`. The selection becomes the box around it.
    void setState(const DocumentState& edited);
    /// Starts afresh, as `g.new` and `g.open` do.
    void replace(PatternFile file, const QString& path);
    void advance(const BigInt& generations, const std::stop_token& stop);
    void reset();

    /// The box around the selected cells.
    [[nodiscard]] std::optional<Rect> selection() const;
    void select(const std::optional<Rect>& area);

    [[nodiscard]] const Stepping& stepping() const { return m_stepping; }
    void setStepping(const Stepping& stepping);
    /// With its usual step.
    void setAlgorithm(Algorithm algorithm);

    /// 0xRRGGBB for each state.
    [[nodiscard]] QList<int> colours() const;
    /// With none, the rule's own.
    void setColours(const QList<int>& colours);

    [[nodiscard]] const Metadata& metadata() const { return m_metadata; }
    [[nodiscard]] const QString& path() const { return m_path; }
    /// Notes that this file holds the sheet as it is now.
    void setFile(const QString& path);

    [[nodiscard]] Contents contents();
    /// Whether the host has yet to see it as it is.
    [[nodiscard]] bool isChanged() const { return m_isChanged; }
    void markAsNew() { noteEdit(); }
    void markAsPublished();

private:
    void noteEdit()
    {
        m_course = Handover::Course::Edited;
        m_isChanged = true;
        m_isAsInFile = false;
    }
    [[nodiscard]] bool isAtStart() const { return m_board.generation() == m_start.generation; }

    Board m_board;
    World m_start; ///< Out of date while the board is at its generation.
    Stepping m_stepping;
    Stepping m_startStepping;
    std::optional<Rect> m_startSelection;
    std::optional<Pattern> m_borrowedSelection; ///< It need not be a rectangle.
    std::optional<Rect> m_selection;
    Metadata m_metadata;
    QString m_path;
    QList<int> m_colours;
    EngineKind m_earlierEngine;

    Handover::Course m_course = Handover::Course::RanOn;
    bool m_isChanged = false;
    bool m_isReplaced = false;
    bool m_isAsInFile = false;
};

/// Gives each cell in a state that `rule` lacks its highest one, and drops those off its grid.
[[nodiscard]] Pattern squeezedInto(const Pattern& pattern, const Rule& rule);

} // namespace vivarium::script
