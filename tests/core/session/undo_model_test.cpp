// Random edits, runs, undos and redos on a real Document, against a model that shares no editing code with it:
// a map of cells, and a list of whole copies.

#include "core/editing/drawing.h"
#include "core/editing/floating.h"
#include "core/editing/selection.h"
#include "core/rules/parse_rule.h"
#include "core/session/document.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/random_worlds.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <rapidcheck.h>

#include <map>

namespace vivarium::test {

namespace {

using CellMap = std::map<Point, State>;

Pattern patternOf(const CellMap& map)
{
    std::vector<Cell> cells;
    for (const auto& [position, state] : map)
        cells.push_back({position, state});
    return Pattern::fromCells(cells);
}

/// Does each thing to the document and to the model.
class Twins {
public:
    Twins(Random& random, const char* rule)
        : m_random(random)
        , m_rule(*parseRule(rule))
        , m_document({{randomSoup(random, {-6, -6, 12, 12}, m_rule.stateCount()), m_rule}}, {}, {})
    {
        m_states.push_back({mapOf(m_document.state().world.pattern)});
    }

    void act()
    {
        const int choice = m_random.between(0, 9);
        if (choice < 2)
            moveInHistory(-1);
        else if (choice == 2)
            moveInHistory(1);
        else if (choice == 3)
            run();
        else if (choice == 4)
            draw();
        else if (choice == 5 || now().box.isEmpty())
            select();
        else if (choice < 8)
            moveOrFlip();
        else if (choice == 8)
            invertOrClear();
        else
            commitOrPutBack();
    }

    void moveInHistory(int steps)
    {
        steps < 0 ? m_document.undo() : m_document.redo();
        m_index = std::clamp(m_index + steps, 0, size() - 1);
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_states.size()); }

    /// Waits for the document, and checks it against the model.
    const DocumentState& checked()
    {
        waitUntilSettled(m_document);
        const DocumentState& state = m_document.state();
        RC_ASSERT(state.world == (World{patternOf(shown()), m_rule, now().generation}));
        RC_ASSERT(state.floating.has_value() == now().piece.has_value());
        CellMap selected;
        forEachIn(now().box, [&](Point cell) { selected[wrap(cell)] = 1; });
        RC_ASSERT(state.selection == patternOf(selected));
        RC_ASSERT(std::cmp_equal(m_document.history().size(), size()));
        return state;
    }

private:
    struct Model {
        CellMap cells;
        int generation = 0;
        Rect box;                     ///< The selection, laid out flat.
        std::optional<CellMap> piece; ///< From the box's corner. It is not among `cells`.
        CellMap beforePiece;

        friend bool operator==(const Model&, const Model&) = default;
    };

    static CellMap mapOf(const Pattern& pattern)
    {
        CellMap map;
        for (const Cell& cell : pattern.cells())
            map[cell.position] = cell.state;
        return map;
    }

    static void forEachIn(const Rect& box, const std::function<void(Point)>& visit)
    {
        for (std::int64_t i = 0; i < box.width * box.height; ++i)
            visit(box.topLeft() + Point{i % box.width, i / box.width});
    }

    [[nodiscard]] const Model& now() const { return m_states[m_index]; }
    [[nodiscard]] Point wrap(Point cell) const { return *m_rule.topology().cellSeenAt(cell); }

    [[nodiscard]] CellMap shown(const Model& model) const
    {
        CellMap cells = model.cells;
        for (const auto& [offset, state] : model.piece.value_or(CellMap())) {
            State& cell = cells[wrap(model.box.topLeft() + offset)];
            cell = cell == 1 ? cell : state;
        }
        return cells;
    }

    [[nodiscard]] CellMap shown() const { return shown(now()); }

    [[nodiscard]] Model landed() const { return now().piece ? Model{shown(), now().generation} : now(); }

    void record(const Model& next)
    {
        if (next == now())
            return;
        // What changes no cell leaves the redo entries.
        if (shown(next) != shown() || next.generation != now().generation)
            m_states.resize(m_index + 1);
        m_states.insert(m_states.begin() + ++m_index, next);
    }

    Rect randomBox()
    {
        return {m_random.between(-8, 7), m_random.between(-7, 6), m_random.between(1, 7), m_random.between(1, 7)};
    }

    void run()
    {
        const int generations = m_random.between(1, 5);
        m_document.advance(generations);
        Model next = landed();
        next.cells = mapOf(naiveAdvance({patternOf(next.cells), m_rule}, generations).pattern);
        next.generation += generations;
        record(next);
    }

    void draw()
    {
        const Rect box = randomBox();
        const auto ink = static_cast<State>(m_random.between(1, m_rule.stateCount() - 1));
        m_document.edit({}, [box, ink](DocumentState state, const Job&) {
            state.world = inked(state.world, copiesOnGrid(Pattern::filled(box), {}, state.world.rule.topology()), ink);
            return state;
        });
        Model next = landed();
        forEachIn(box, [&](Point cell) { next.cells[wrap(cell)] = ink; });
        record(next);
    }

    void select()
    {
        Model next = landed();
        const Rect box = randomBox();
        m_document.edit({}, [box](const DocumentState& state, const Job&) {
            const Point last{box.right() - 1, box.bottom() - 1};
            return withSelected(state, rectangleMask(box.topLeft(), last, state.world.rule.topology()),
                                Selecting::Replace);
        });
        next.box = box;
        record(next);
    }

    void moveOrFlip()
    {
        Model next = now();
        if (!next.piece) {
            next.piece.emplace();
            next.beforePiece = next.cells;
            forEachIn(next.box, [&](Point cell) {
                if (const auto taken = next.cells.extract(wrap(cell)))
                    (*next.piece)[cell - next.box.topLeft()] = taken.mapped();
            });
        }
        const Point offset{m_random.between(1, 6), m_random.between(-6, 6)};
        const bool flips = m_random.chance(40);
        const auto move = [offset, flips](const DocumentState& state, const Job&) {
            return movedBy(*turned(*lifted(state, PasteMode::Or), {.flipX = flips}), offset);
        };
        m_document.edit({{}, move, Edit::Kind::Piece});
        CellMap piece;
        for (const auto& [cell, state] : *next.piece)
            piece[{flips ? next.box.width - 1 - cell.x : cell.x, cell.y}] = state;
        next.piece = piece;
        next.box = next.box.translated(offset);
        record(next);
    }

    void invertOrClear()
    {
        Model next = now();
        if (next.piece) {
            m_document.edit(
                {{}, [](const DocumentState& state, const Job&) { return clearedInside(state); }, Edit::Kind::Piece});
            record({next.cells, next.generation});
            return;
        }
        m_document.edit({}, [](const DocumentState& state, const Job&) { return inverted(state, 1); });
        forEachIn(next.box, [&](Point cell) {
            if (const auto [found, isNew] = next.cells.emplace(wrap(cell), 1); !isNew && found->second == 1)
                next.cells.erase(found);
        });
        record(next);
    }

    void commitOrPutBack()
    {
        if (m_random.chance(50)) {
            m_document.putPieceBack();
            int index = m_index;
            while (m_states[index].piece)
                --index;
            if (now().piece && m_states[index].cells != now().beforePiece)
                record({now().beforePiece, now().generation});
            else
                m_index = index;
            return;
        }
        m_document.edit(edits::commitPiece());
        if (now().piece && m_index == size() - 1)
            m_states.back() = landed();
        else
            record(landed());
    }

    Random& m_random;
    Rule m_rule;
    Document m_document;
    std::vector<Model> m_states;
    int m_index = 0;
};

} // namespace

class UndoModelTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingGivesTheFirstStateAndRedoingTheLast()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            Twins twins(random, random.oneOf(std::array{"B3/S23", "B3/S23:T16,14", "345/2/4", "345/2/4:T16,14"}));
            const DocumentState first = twins.checked();
            for (int action = 0; action < 20; ++action) {
                twins.act();
                // Otherwise the next request finds this one still on its way.
                if (random.chance(50))
                    twins.checked();
            }
            const auto goAllTheWay = [&twins](int direction) {
                for (int step = 0; step < twins.size(); ++step) {
                    twins.moveInHistory(direction);
                    twins.checked();
                }
                return twins.checked();
            };
            const DocumentState last = goAllTheWay(1);
            RC_ASSERT(goAllTheWay(-1) == first);
            RC_ASSERT(goAllTheWay(1) == last);
        }));
    }
};

VIVARIUM_TEST(UndoModelTest)

} // namespace vivarium::test

#include "undo_model_test.moc"
