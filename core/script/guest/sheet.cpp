#include "core/script/guest/sheet.h"

#include "core/pattern/transform.h"
#include "core/render/palette.h"
#include "core/script/guest/call.h"

namespace vivarium::script {

using namespace Qt::StringLiterals;

Sheet::Sheet(const Contents& contents)
    : m_board(contents.handover.state.world)
    , m_start(contents.handover.runStart)
    , m_borrowedSelection(contents.handover.state.selection)
    , m_metadata(contents.handover.state.metadata)
    , m_path(contents.path)
    , m_earlierEngine(static_cast<EngineKind>(contents.notes.value(u"engine"_s).toInt()))
{
    const QVariantMap& notes = contents.notes;
    const auto noted = static_cast<Algorithm>(notes.value(u"algorithm"_s).toInt());
    setAlgorithm(algorithmFor(rule(), noted));
    if (m_stepping.algorithm == noted && !notes.isEmpty())
        m_stepping = {noted, notes[u"base"_s].toInt(), notes[u"exponent"_s].toInt()};
    m_startStepping = m_stepping;
    for (const QVariant& colour : notes.value(u"colours"_s).toList())
        m_colours << colour.toInt();
    if (const std::optional<BigRect> box = m_borrowedSelection->bounds())
        m_selection = toRect(*box);
    m_startSelection = m_selection;
    m_isChanged = false;
}

void Sheet::setPattern(Pattern pattern)
{
    m_board.replace(std::move(pattern), m_board.generation());
    noteEdit();
}

void Sheet::setRule(const Rule& rule)
{
    if (const Algorithm algorithm = algorithmFor(rule, m_stepping.algorithm); algorithm != m_stepping.algorithm)
        setAlgorithm(algorithm);
    m_colours.clear();
    if (rule == m_board.rule())
        return;
    m_board.replace({squeezedInto(m_board.pattern(), rule), rule, m_board.generation()});
    if (m_selection && m_selection->intersected(m_board.area()) != *m_selection)
        select(m_selection->intersected(m_board.area()));
    noteEdit();
}

void Sheet::setGeneration(const BigInt& generation)
{
    if (generation == m_board.generation())
        return;
    if (isAtStart() || generation <= m_start.generation)
        m_start.generation = generation;
    m_board.replace(m_board.pattern(), generation);
    noteEdit();
}

DocumentState Sheet::state()
{
    return {m_board.world(), m_borrowedSelection.value_or(m_selection ? Pattern::filled(*m_selection) : Pattern()),
            m_metadata};
}

void Sheet::setState(const DocumentState& edited)
{
    if (edited.world != m_board.world()) {
        m_board.replace(edited.world);
        noteEdit();
    }
    if (edited.selection != state().selection)
        select(edited.selection.bounds().and_then(toRect));
    m_metadata = edited.metadata;
    m_isChanged = true;
    m_isAsInFile = false;
}

void Sheet::replace(PatternFile file, const QString& path)
{
    if (file.world.rule != rule())
        m_colours.clear();
    m_start.generation = file.world.generation;
    m_board.replace(std::move(file.world));
    m_metadata = std::move(file.metadata);
    m_path = path;
    m_isReplaced = true;
    select({});
    setAlgorithm(algorithmFor(rule(), m_stepping.algorithm));
    noteEdit();
}

void Sheet::advance(const BigInt& generations, const std::stop_token& stop)
{
    if (generations <= 0 || m_board.isEmpty())
        return;
    if (isAtStart()) {
        m_start = m_board.world();
        m_startStepping = m_stepping;
        m_startSelection = m_selection;
        if (m_course == Handover::Course::Edited)
            m_course = Handover::Course::RanFromStart;
    }
    m_isChanged = true;
    m_isAsInFile = false;
    m_board.advance(generations, stop);
}

void Sheet::reset()
{
    if (isAtStart())
        return;
    m_board.replace(m_start);
    m_stepping = m_startStepping;
    m_stepping.algorithm = algorithmFor(rule(), m_stepping.algorithm);
    if (const Rect kept = m_startSelection.value_or(Rect()).intersected(m_board.area()); kept != m_selection)
        select(kept);
    noteEdit();
    m_course = Handover::Course::RanFromStart;
}

std::optional<Rect> Sheet::selection() const
{
    if (!m_selection && m_borrowedSelection && !m_borrowedSelection->isEmpty())
        throw Fault{Script::tr("The cells lie too far from the origin.")};
    return m_selection;
}

void Sheet::select(const std::optional<Rect>& area)
{
    m_selection = area && !area->isEmpty() ? area : std::nullopt;
    m_borrowedSelection.reset();
    m_isChanged = true;
}

void Sheet::setStepping(const Stepping& stepping)
{
    m_stepping = stepping;
    m_isChanged = true;
}

void Sheet::setAlgorithm(Algorithm algorithm)
{
    setStepping({algorithm, factsOf(algorithm).usualBase, 0});
}

QList<int> Sheet::colours() const
{
    if (m_colours.size() == m_board.stateCount())
        return m_colours;
    const Palette palette({.scheme = Scheme::State}, rule());
    QList<int> colours;
    // As the rule's file gives them, and not as the view adjusts them, since scripts write them back to such files.
    for (int number = 0; number < m_board.stateCount(); ++number) {
        const auto state = static_cast<State>(number);
        colours << static_cast<int>(rule().colourOf(state).value_or(palette.colour(state)) & 0xFFFFFFU);
    }
    return colours;
}

void Sheet::setColours(const QList<int>& colours)
{
    m_colours = colours;
    m_isChanged = true;
}

void Sheet::setFile(const QString& path)
{
    m_path = path;
    m_isAsInFile = m_isChanged = true;
}

Contents Sheet::contents()
{
    const World& world = m_board.world();
    return {.handover = {state(), isAtStart() ? world : m_start, m_course},
            .path = m_path,
            .notes = {{u"algorithm"_s, static_cast<int>(m_stepping.algorithm)},
                      {u"engine"_s, static_cast<int>(m_board.engine().value_or(m_earlierEngine))},
                      {u"base"_s, m_stepping.base},
                      {u"exponent"_s, m_stepping.exponent},
                      {u"colours"_s, QVariantList(m_colours.begin(), m_colours.end())}},
            .isReplaced = m_isReplaced,
            .isAsInFile = m_isAsInFile};
}

void Sheet::markAsPublished()
{
    m_course = Handover::Course::RanOn;
    m_isChanged = m_isReplaced = false;
}

Pattern squeezedInto(const Pattern& pattern, const Rule& rule)
{
    if (pattern.highestState() < rule.stateCount())
        return fittedTo(pattern, rule);
    StateMap squeezed{};
    for (int state = 0; state < std::ssize(squeezed); ++state)
        squeezed[state] = static_cast<State>(std::min(state, rule.stateCount() - 1));
    return fittedTo(withStatesMapped(pattern, squeezed), rule);
}

} // namespace vivarium::script
