#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"

#include <QDockWidget>
#include <QLabel>

namespace vivarium::test {

using namespace Qt::StringLiterals;

class OtherKindsTest : public QObject {
    Q_OBJECT

    struct Notes : DocumentBase {
        Notes()
            : DocumentBase(u"Notes"_s)
        {
        }
        bool isModified() const override { return true; }
    };

    static QStringList enabledCommands(const WindowDriver& user)
    {
        QStringList ids;
        for (const QAction* action : user.context().actions.actions()) {
            if (action->isEnabled())
                ids << action->objectName();
        }
        return ids;
    }

private slots:
    void whatNeedsCellsIsDisabledWithoutThem()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        user.press("Ctrl+A");
        const QStringList withCells = enabledCommands(user);

        user.context().workspace.add(new Notes);
        QCOMPARE(user.tabs(), (QStringList{u"glider.rle"_s, u"Notes •"_s}));
        const QStringList without = enabledCommands(user);
        QCOMPARE(
            without.filter(QRegularExpression(uR"(^(selection|run|analyse)\.|^edit\.(?!pref)|^file\.(save|export))"_s)),
            QStringList());
        QVERIFY(without.contains(u"file.open") && without.contains(u"file.close") && !user.canvas().isEnabled());

        user.trigger("file.close");
        user.answer(u"Discard"_s);
        QCOMPARE(enabledCommands(user), withCells);
        QCOMPARE(user.cells(), gliderAfter(0));
    }

    void aPanelForCellsSaysWhyItIsIdle()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        for (const char* id : {"view.minimap", "view.plot", "view.history"}) {
            user.context().workspace.add(new Notes);
            user.trigger(id);
            const QWidget* panel = user.window().findChild<QDockWidget*>(QString::fromLatin1(id))->widget();
            const auto* cover = panel->findChild<QLabel*>(u"panelCover"_s);
            QTRY_VERIFY2(cover->isVisible() && cover->geometry() == panel->rect() && panel->children().last() == cover,
                         id);
            user.trigger("file.close");
            user.answer(u"Discard"_s);
            QVERIFY2(panel->isVisible() && !cover->isVisible(), id);
        }
    }
};

VIVARIUM_TEST(OtherKindsTest)

} // namespace vivarium::test

#include "other_kinds_test.moc"
