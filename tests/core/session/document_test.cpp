#include "core/editing/random_fill.h"
#include "core/rules/parse_rule.h"
#include "core/session/document.h"
#include "core/session/view.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

#include <random>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class DocumentTest : public QObject {
    Q_OBJECT

    static World soup() { return {*randomPattern({0, 0, 12, 12}, 0.4, 1)}; }

    static World toggled(World world, Point position)
    {
        const Cell cell{position, world.pattern.at(position) == 0 ? State{1} : State{0}};
        world.pattern = world.pattern.withCells({&cell, 1});
        return world;
    }

    static void toggle(Document& document, Point position, bool byStroke)
    {
        if (byStroke) {
            document.paint(u"Stroke"_s, [position](const World& world) {
                return std::vector<Cell>{{position, toggled(world, position).pattern.at(position)}};
            });
            document.endStroke();
            return;
        }
        document.edit(u"Edit"_s, [position](DocumentState state, const Job&) {
            state.world = toggled(state.world, position);
            return state;
        });
    }

private slots:
    /// Nothing waits between requests, so most of them find reports outstanding.
    void requestsTakeEffectInOrder()
    {
        std::mt19937 random(1970);
        Document document({soup()}, {}, {});
        std::vector<World> model{soup()};
        std::size_t index = 0;
        const auto record = [&](World next) {
            model.resize(++index);
            model.push_back(std::move(next));
        };
        int wrongStates = 0;
        for (int request = 0; request < 400; ++request) {
            const Point position{static_cast<std::int64_t>(random() % 12), static_cast<std::int64_t>(random() % 12)};
            const auto kind = random() % 7;
            if (kind < 2) {
                toggle(document, position, kind == 0);
                record(toggled(model[index], position));
            } else if (kind < 4) {
                document.advance(toBig(1 + position.x));
                record(naiveAdvance(model[index], static_cast<int>(1 + position.x)));
            } else if (kind < 6) {
                document.undo();
                index -= index > 0 ? 1 : 0;
            } else {
                document.redo();
                index = std::min(index + 1, model.size() - 1);
            }
            document.inspect([&wrongStates, expected = model[index]](const DocumentState& state) {
                wrongStates += state.world == expected ? 0 : 1;
            });
        }
        QTRY_VERIFY_WITH_TIMEOUT(document.isSettled(), 60'000);
        QCOMPARE(wrongStates, 0);
        QCOMPARE(document.history().size(), model.size());
        for (std::size_t entry = 0; entry < model.size(); ++entry)
            QCOMPARE(document.history().at(entry).state.world, model[entry]);
    }

    void anEditDuringARunComesBetweenTwoRuns()
    {
        Document document({soup()}, {}, {});
        document.setSpeed({Speed::Mode::Fixed, 200});
        document.play();
        QTRY_VERIFY(document.frame().generation > 2);
        toggle(document, {5, 5}, false);
        QTRY_VERIFY(document.isSettled() && document.frame().generation > document.state().world.generation);
        document.pause();
        QTRY_VERIFY(document.isSettled());

        const History& history = document.history();
        QCOMPARE(history.size(), 4U);
        const auto worldAt = [&history](std::size_t entry) { return history.at(entry).state.world; };
        for (const std::size_t run : {1U, 3U}) {
            const BigInt length = worldAt(run).generation - worldAt(run - 1).generation;
            QCOMPARE(worldAt(run), naiveAdvance(worldAt(run - 1), static_cast<int>(length.get_si())));
        }
        QCOMPARE(worldAt(2), toggled(worldAt(1), {5, 5}));
    }

    void aFailedOrIdleEditLeavesNoEntry()
    {
        Document document({soup()}, {}, {});
        const QSignalSpy failures(&document, &Document::failed);
        document.edit({}, [](const DocumentState&, const Job&) -> Result<DocumentState> {
            return fail(ErrorCode::BadInput, {"", "No."});
        });
        document.edit({}, [](DocumentState state, const Job&) { return state; });
        QTRY_VERIFY(document.isSettled());
        QCOMPARE(failures.size(), 1);
        QCOMPARE(document.history().size(), 1U);
    }

    void changesSayWhatHasChanged()
    {
        Document document({soup()}, {}, {});
        Changes heard;
        connect(&document, &Document::changed, this, [&heard](Changes what) { heard |= what; });
        const auto after = [&](const std::function<void()>& request) {
            heard = {};
            request();
            return QTest::qWaitFor([&] { return document.isSettled(); }) ? heard & ~Changes(Change::Work) : ~Changes();
        };
        QCOMPARE(after([&] { document.advance(1); }), Change::State);
        QCOMPARE(after([&] { document.edit(edits::changeRule(*parseRule("Seeds"))); }),
                 Changes({Change::State, Change::Rule, Change::File}));
        QCOMPARE(after([&] { document.setEngine(EngineKind::Tiles); }), Change::Engine);
        QCOMPARE(after([&] { document.redo(); }), Changes());
        QCOMPARE(after([&] { document.play(); }), Change::Run);
    }

    void eachViewHasAPictureOfItsOwn()
    {
        Document document({{Pattern::filled(Rect{0, 0, 2, 2})}}, {}, {});
        View near(document);
        View far(document);
        near.show({{0, 0}, 0, 4, 4});
        far.show({{100, 0}, 0, 8, 2});
        QTRY_VERIFY(near.raster().viewport.width == 4 && far.raster().viewport.width == 8);
        QCOMPARE(near.raster().at(1, 1).state, 1);
        QCOMPARE(far.raster().at(1, 1).state, 0);
        near.hide();
        QTRY_COMPARE(document.frame().rasters.size(), 1U);
        QCOMPARE(far.raster().viewport.width, 8);
    }

    void metadataModifiesAndASelectionDoesNot()
    {
        Document document({soup()}, {}, {});
        document.edit({}, [](DocumentState state, const Job&) {
            state.selection = Pattern::filled(Rect{0, 0, 4, 4});
            return state;
        });
        QTRY_VERIFY(document.history().canUndo());
        QVERIFY(!document.isModified());
        document.edit({}, [](DocumentState state, const Job&) {
            state.metadata.name = "Soup";
            return state;
        });
        QTRY_VERIFY(document.isModified());
        QCOMPARE(document.state().selection.population(), 16);
    }
};

VIVARIUM_TEST(DocumentTest)

} // namespace vivarium::test

#include "document_test.moc"
