#include "tests/support/suite.h"
#include "tests/ui/driver/window_driver.h"

#include <QLabel>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class HistoryRulesTest : public QObject {
    Q_OBJECT

    static void choose(WindowDriver& user, const QString& command)
    {
        user.chooseMenu({u"Run"_s, u"History Rule"_s, command});
    }

private slots:
    void eachCommandIsOneStepAndTheCountIsOfLiveCells()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "#CXRLE Pos=0,0\nx = 3, y = 1, rule = B3/S23:T20,20\n3o!");
        QVERIFY(!user.context().actions.action(u"history.clearTrails"_s)->isEnabled());
        choose(user, u"Convert to History"_s);
        QCOMPARE(user.status("rule"), u"LifeHistory:T20,20"_s);
        user.press("S");
        const World withTrails = user.world();
        QCOMPARE(withTrails.pattern.population(), 5);
        QCOMPARE(user.status("population"), u"3"_s);

        choose(user, u"Clear Trails"_s);
        QCOMPARE(user.world().pattern.population(), 3);
        user.press("Ctrl+Z");
        QVERIFY(user.world() == withTrails);

        user.press("Ctrl+A");
        choose(user, u"Mark Selected Live Cells"_s);
        QCOMPARE(user.world().pattern.at({1, 1}), 3);
        choose(user, u"Unmark Selection"_s);
        QVERIFY(user.world() == withTrails);

        choose(user, u"Convert to Plain Rule"_s);
        QCOMPARE(user.cells(), (std::vector<Point>{{1, -1}, {1, 0}, {1, 1}}));
        user.press("Ctrl+Z");
        QVERIFY(user.world() == withTrails);
    }

    void aRuleWithNoHistoryFormSaysWhy()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 2, y = 1, rule = /2/3\nAB!");
        choose(user, u"Convert to Super"_s);
        QVERIFY(user.notices().join(u' ').contains(u"two states"));
        QCOMPARE(user.world().rule.stateCount(), 3);
    }

    void theGhostHasNoTrail()
    {
        WindowDriver user;
        user.open(u"a.rle"_s, "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!");
        user.press("Ctrl+A, Right");
        QTRY_VERIFY(std::ranges::any_of(user.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text() == u"5 alive";
        }));
    }
};

VIVARIUM_TEST(HistoryRulesTest)

} // namespace vivarium::test

#include "history_rules_test.moc"
