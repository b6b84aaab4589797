#include "core/editing/selection.h"
#include "core/session/recovery/recovery_keeper.h"
#include "core/session/session.h"
#include "tests/support/naive_stepper.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace vivarium::test {

class SessionTest : public QObject {
    Q_OBJECT

    static constexpr const char* glider = "x = 3, y = 3\nbo$2bo$3o!";

    static Edit selectAll()
    {
        return {"Select", [](const DocumentState& state, const Job&) {
                    return withSelected(state, wholeMask(state.world), Selecting::Replace);
                }};
    }

    static Edit nudge(const QString& label = "Nudge")
    {
        Edit edit = edits::lifting(edits::nudgePiece({1, 0}), PasteMode::Or);
        edit.label = label;
        return edit;
    }

private slots:
    void opensEditsRunsUndoesAndSaves()
    {
        const Scratch folder;
        folder.write("a.rle", glider);
        Session session(readPatternFile(folder.path("a.rle")).value());
        const World opened = session.state().world;
        const World moved{translated(opened.pattern, Point{1, 0})};
        QVERIFY(session.edit(selectAll()) && session.edit(nudge()) && session.isModified());
        QVERIFY(session.advance(8) && session.advance(4));
        QVERIFY(session.state().world == naiveAdvance(moved, 12));
        session.undo();
        QVERIFY(session.advance(1) && session.state().world == naiveAdvance(moved, 9));
        session.reset();
        QVERIFY(session.save(folder.path("a.rle")) && !session.isModified());
        QVERIFY(readPatternFile(folder.path("a.rle")).value().file.world == moved);
        QVERIFY(!hasChangedOnDisk(folder.path("a.rle"), session.saved().stamp));
    }

    void entriesMergeByKindWhateverTheyAreCalled()
    {
        Session session(readPattern(glider).value());
        QVERIFY(session.edit(selectAll()) && session.edit(nudge("Nudge")) && session.edit(nudge("Schubsen")));
        QCOMPARE(session.history().size(), 3U);
        Edit namesake = edits::advancePiece(1);
        namesake.label = "Nudge";
        QVERIFY(session.edit(namesake) && session.edit(edits::commitPiece()));
        QCOMPARE(session.history().size(), 4U);
    }

    void aLoanIsOneEntryOrNone()
    {
        // With no budget, only the last step can be undone.
        Session session(readPattern(glider).value().file, 0);
        const DocumentState start = session.state();
        const auto lend = [&](bool keepsIt) {
            session.beginLoan("Script");
            const bool isDone =
                session.edit(selectAll()) && session.edit(nudge()) && session.edit(nudge()) && session.advance(4);
            return isDone && session.endLoan(keepsIt) == keepsIt;
        };
        QVERIFY(lend(false));
        QVERIFY(session.state() == start && session.history().size() == 1);
        QVERIFY(lend(true));
        QCOMPARE(session.history().current().label, "Script");
        QVERIFY(session.state().world.pattern == translated(start.world.pattern, Point{3, 1}));
        session.undo();
        QVERIFY(session.state() == start);
    }

    void aDocumentIsRecoveredWithNoWindow()
    {
        const Scratch folder;
        const RecoveryOptions options{folder.name("recovery"), std::chrono::milliseconds(10)};
        const PatternFile file = readPattern(glider).value().file;
        const World moved{translated(file.world.pattern, Point{1, 0})};
        {
            Workspace workspace({});
            RecoveryKeeper keeper(workspace, options);
            Document& document = workspace.add(file, "Mine");
            document.edit(selectAll());
            document.edit(nudge());
            QTRY_VERIFY(!QDir(options.folder).isEmpty());
            document.advance(4);
            QTRY_VERIFY(document.isSettled());
            keeper.keepNow();
        }
        Workspace workspace({});
        RecoveryKeeper keeper(workspace, options);
        QList<RecoveryStore::Orphan> orphans;
        keeper.claimOrphans([&orphans](const QList<RecoveryStore::Orphan>& found) { orphans = found; });
        QTRY_COMPARE(orphans.size(), 1);
        const UnsavedWork work = readRecoveryFile(orphans[0].path).value();
        QCOMPARE(work.title, "Mine");
        Session session(PatternFile{work.runStart, work.metadata});
        session.restore(work.lastEdit, work.latest);
        QVERIFY(session.state().world == naiveAdvance(moved, 4));
        session.reset();
        QVERIFY(session.state().world == moved);
    }

    void aReleasedRecoveryFileOpensWhole()
    {
        const auto work = readRecoveryFile(VIVARIUM_SOURCE_DIR "/tests/data/released/version-1.recovery");
        // A Gosper gun and a glider.
        QVERIFY(work && work->lastEdit.pattern.population() == 36 + 5);
        QVERIFY(work->latest == naiveAdvance(work->lastEdit, 61));
    }
};

VIVARIUM_TEST(SessionTest)

} // namespace vivarium::test

#include "session_test.moc"
