#include "core/rules/parse_rule.h"
#include "core/session/recovery/recovery_file.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/controls.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/notices.h"

#include <QDir>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class RecoveryTest : public QObject {
    Q_OBJECT

    /// Long enough for a write or an offer that should not come.
    static void waitForNothing(const WindowDriver& user)
    {
        QTest::qWait(static_cast<int>(3 * user.recovery().delay.count()));
    }

    /// A glider with a block drawn beside it.
    static void editGlider(WindowDriver& user)
    {
        user.open(u"glider.rle"_s, gliderRle);
        user.drag({{-2, 4}, {-3, 4}, {-3, 5}, {-2, 5}});
    }

    static void crashAndRecover(WindowDriver& user, const QStringList& fileNames = {})
    {
        user.restartWithoutClosing(fileNames);
        user.takeOffer(u"Recover"_s);
    }

    static QString leaveFile(const WindowDriver& user, const QByteArray& contents)
    {
        QDir().mkpath(user.recovery().folder + u"/ended"_s);
        return user.writeFile(u"vivarium/recovery/ended/1.recovery"_s, contents);
    }

private slots:
    void fileHoldsEveryKindOfWorld_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("state");
        QTest::newRow("empty") << u"B3/S23"_s << 0;
        QTest::newRow("torus") << u"B36/S23:T30,20"_s << 1;
        QTest::newRow("table") << u"WireWorld"_s << 3;
    }

    void fileHoldsEveryKindOfWorld()
    {
        QFETCH(const QString, rule);
        QFETCH(const int, state);
        const Rule parsed = *parseRule(rule.toStdString());
        const auto worldWith = [&](Point place, const BigInt& generation) {
            return World{Pattern::fromCells(std::vector<Cell>{{place, static_cast<State>(state)}}), parsed, generation};
        };
        const UnsavedWork work{u"é \"two\nlines\""_s,
                               u"/no/such/file.rle"_s,
                               7,
                               {"Name", "Author", {"a", "", "b"}},
                               worldWith({-15, -10}, 7),
                               worldWith({3, 4}, 9),
                               worldWith({14, 9}, powerOfTwo(100))};
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"1.recovery"_s);
        QVERIFY(writeRecoveryFile(work, path));
        QVERIFY(readRecoveryFile(path) == work);

        for (QFile file(path); file.size() > 0;) {
            QVERIFY(file.resize(file.size() - 1));
            QVERIFY(!readRecoveryFile(path));
        }
    }

    /// Written by hand from docs/documents.md, so that a change of format cannot pass unnoticed.
    void readsVersionOne()
    {
        WindowDriver user;
        leaveFile(user, "Vivarium recovery 1\n{\"file\":\"\",\"savedGeneration\":\"0\",\"title\":\"Old\"}\n" +
                            QByteArray::number(qstrlen(gliderRle)) + '\n' + gliderRle + "0\n0\n");
        crashAndRecover(user);
        QCOMPARE(user.tabs(), QStringList{u"Old •"_s});
        QVERIFY(user.cells() == gliderAfter(0));
    }

    void editsSurviveUntilTheyAreSaved()
    {
        WindowDriver user;
        editGlider(user);
        const World edited = user.world();
        QTRY_COMPARE(user.recoveryFiles().size(), 1);

        // The tab that the command line opens gives way. A second crash, straight after recovering, loses nothing.
        crashAndRecover(user, {user.path(u"glider.rle"_s)});
        QCOMPARE(user.tabs(), QStringList{u"glider.rle •"_s});
        crashAndRecover(user);
        QVERIFY(user.world() == edited);
        QCOMPARE(user.readFile(u"glider.rle"_s), QByteArray(gliderRle));

        user.press("Ctrl+S");
        QTRY_VERIFY(user.recoveryFiles().isEmpty());
        user.restart({user.path(u"glider.rle"_s)});
        QVERIFY(user.world() == edited);
        QVERIFY(QDir(user.recovery().folder).isEmpty());
    }

    void aRunComesBackWithWhatItStartedFrom()
    {
        WindowDriver user;
        editGlider(user);
        const World built = user.world();
        user.press("Space");
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        const auto keptGeneration = [&user] {
            return readRecoveryFile(user.recoveryFiles().first())->latest.generation;
        };
        QTRY_VERIFY(keptGeneration() > 0);
        const BigInt first = keptGeneration();
        QTRY_VERIFY(keptGeneration() > first);
        QVERIFY(user.document().isRunning());

        crashAndRecover(user);
        QVERIFY(user.world().generation > first);
        user.press("Ctrl+R");
        QVERIFY(user.world() == built);
    }

    void aStrokeThatIsStillHeldSurvives()
    {
        WindowDriver user;
        QTest::mousePress(&user.canvas(), Qt::LeftButton, {}, user.positionOf({2, 3}));
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        QCOMPARE(readRecoveryFile(user.recoveryFiles().first())->latest.pattern.at({2, 3}), 1);
        QTest::mouseRelease(&user.canvas(), Qt::LeftButton, {}, user.positionOf({2, 3}));
    }

    void editsDoNotWaitForAnEndlessJourney()
    {
        WindowDriver user;
        user.open(u"r.rle"_s, rPentominoRle);
        user.trigger("run.engine.tiles");
        user.document().setMetadata(Session::Field::Name, {"Kept"});
        user.document().seek(powerOfTwo(60));
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        QVERIFY(!user.document().isSettled());
        QCOMPARE(readRecoveryFile(user.recoveryFiles().first())->metadata.name, "Kept");
    }

    void nothingIsWrittenWhileNothingChanges()
    {
        WindowDriver user;
        user.open(u"run.rle"_s, gliderRle);
        user.press("Space");
        waitForNothing(user);
        QVERIFY(!QFileInfo::exists(user.recovery().folder));

        editGlider(user);
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        waitForNothing(user);
        const QString file = user.recoveryFiles().first();
        const QDateTime written = QFileInfo(file).lastModified();
        user.press("F, Left");
        waitForNothing(user);
        QCOMPARE(QFileInfo(file).lastModified(), written);
    }

    void filesGoOnlyWithTheWork()
    {
        WindowDriver user;
        editGlider(user);
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        user.press("Ctrl+Shift+S");
        user.answer(u"Cancel"_s);
        user.press("Ctrl+Q");
        user.answer(u"Cancel"_s);
        QVERIFY(QFile::setPermissions(user.path(u"glider.rle"_s), QFile::ReadOwner));
        user.press("Ctrl+S");
        QVERIFY(user.question().contains(u"was not saved"_s));
        user.answer(u"OK"_s);
        waitForNothing(user);
        QCOMPARE(user.recoveryFiles().size(), 1);

        user.press("Ctrl+W");
        user.answer(u"Discard"_s);
        QTRY_VERIFY(user.recoveryFiles().isEmpty());

        user.click({0, 0});
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        user.press("Ctrl+Q");
        user.answer(u"Discard"_s);
        QTRY_VERIFY(user.recoveryFiles().isEmpty());
    }

    void anOfferStandsUntilItIsDiscarded()
    {
        WindowDriver user;
        editGlider(user);
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        user.restartWithoutClosing({});
        QTRY_VERIFY(user.notices().join(u' ').contains(u"unsaved work in “glider.rle”"_s));
        user.restart({});
        user.takeOffer(u"Discard"_s);
        user.answer(u"Cancel"_s);
        user.chooseMenu({u"File"_s, u"Recover"_s});
        QCOMPARE(user.recoveryFiles().size(), 1);
        user.answer(u"Discard"_s);
        QTRY_VERIFY(user.recoveryFiles().isEmpty());
    }

    void aSecondCopyTakesNothingThatTheFirstHolds()
    {
        WindowDriver user;
        const auto secondCopyOffers = [&user] {
            MainWindow second(user.recovery());
            second.start({});
            waitForNothing(user);
            return second.context().notices.texts().join(u' ').contains(u"unsaved work"_s);
        };
        editGlider(user);
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
        QVERIFY(!secondCopyOffers());
        user.restartWithoutClosing({});
        QTRY_VERIFY(user.notices().join(u' ').contains(u"unsaved work"_s));
        QVERIFY(!secondCopyOffers());
        QCOMPARE(user.recoveryFiles().size(), 1);
    }

    void aNewerFormatIsExplainedAndLeftAlone()
    {
        WindowDriver user;
        const QString file = leaveFile(user, "Vivarium recovery 99\nanything at all");
        user.restart({});
        QTRY_VERIFY(user.notices().join(u' ').contains(u"newer Vivarium left unsaved work in recovery format 99"_s));
        QVERIFY(!user.notices().join(u' ').contains(u"ended with"_s));
        user.restart({});
        QCOMPARE(QFileInfo(file).size(), 36);
    }

    void aDamagedFileIsReportedAndKept()
    {
        WindowDriver user;
        const QString file = leaveFile(user, "rubbish");
        crashAndRecover(user);
        QVERIFY(user.notices().last().contains(u"damaged"_s));
        QVERIFY(QFileInfo::exists(file));
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        WindowDriver user;
        user.writeFile(u"vivarium"_s, "a file, where the folder should be");
        user.click({0, 0});
        QTRY_VERIFY(user.notices().join(u' ').contains(u"would not survive a crash"_s));
        QVERIFY(QFile::remove(user.path(u"vivarium"_s)));
        QTRY_COMPARE(user.recoveryFiles().size(), 1);
    }
};

VIVARIUM_TEST(RecoveryTest)

} // namespace vivarium::test

#include "recovery_test.moc"
