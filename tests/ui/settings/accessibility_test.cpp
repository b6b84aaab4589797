#include "tests/support/suite.h"
#include "tests/ui/driver/samples.h"
#include "tests/ui/driver/window_driver.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/notices.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>

namespace vivarium::test {

using namespace Qt::StringLiterals;

namespace {

template <typename... Types>
bool isOneOf(const QObject* object)
{
    return (... || (qobject_cast<const Types*>(object) != nullptr));
}

/// Something that the user works, and not one of Qt's own parts of such a thing.
bool isControl(const QWidget& widget)
{
    if (widget.objectName().startsWith(u"qt_"_s) ||
        isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QAbstractItemView>(widget.parent()) ||
        isOneOf<QTabBar, QTabWidget, QScrollArea, QLabel>(&widget))
        return false;
    return isOneOf<QAbstractButton, QSlider, QComboBox, QLineEdit, QAbstractItemView>(&widget) ||
           ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr);
}

bool hasName(QWidget& widget)
{
    // On Linux, Qt gives a combo box's value as its name, and screen readers take the label.
    if (isOneOf<QComboBox>(&widget)) {
        return !widget.accessibleName().isEmpty() ||
               std::ranges::any_of(widget.window()->findChildren<QLabel*>(),
                                   [&widget](const QLabel* label) { return label->buddy() == &widget; });
    }
    return !QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

bool isInReachOfKeys(const QWidget& widget, const ActionRegistry& actions)
{
    const auto* tool = qobject_cast<const QToolButton*>(&widget);
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    // In a group of buttons one is the tab stop, and the arrows lead to the rest.
    return (widget.focusPolicy() & Qt::TabFocus) != 0 || (button != nullptr && button->group() != nullptr) ||
           (tool != nullptr && actions.actions().contains(tool->defaultAction()));
}

/// Hidden controls count too, so every page and dock is covered.
QStringList faultsIn(const QWidget& window, const ActionRegistry& actions)
{
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!isControl(*widget) || widget->window() != &window)
            continue;
        const QString where = u"%1 “%2%3” in %4, %5"_s.arg(
            QString::fromLatin1(widget->metaObject()->className()), widget->objectName(), widget->accessibleName(),
            QString::fromLatin1(widget->parent()->metaObject()->className()), window.windowTitle());
        if (!hasName(*widget))
            faults << u"No name: "_s + where;
        if (!isInReachOfKeys(*widget, actions))
            faults << u"No key: "_s + where;
    }
    return faults;
}

QList<QAction*> itemsIn(const QWidget& menu)
{
    QList<QAction*> items;
    for (QAction* action : menu.actions())
        items << (action->menu() != nullptr ? itemsIn(*action->menu()) : QList{action});
    return items;
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void theWalkFindsFaults()
    {
        const WindowDriver user;
        QWidget window;
        (new QPushButton(&window))->setFocusPolicy(Qt::NoFocus);
        new QComboBox(&window);
        QCOMPARE(faultsIn(window, user.context().actions).size(), 3);
    }

    void everyCommandIsInAMenuOrOnAKeyOfItsOwn()
    {
        const WindowDriver user;
        const ActionRegistry& actions = user.context().actions;
        const QList<QAction*> inMenus = itemsIn(*user.window().menuBar());
        QStringList faults;
        for (QAction* action : actions.actions()) {
            if (!inMenus.contains(action) && action->shortcuts().isEmpty())
                faults << u"Out of reach: "_s + action->objectName();
            if (!actions.conflicts(action->objectName()).isEmpty())
                faults << u"Shares a key: "_s + action->objectName();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));

        QSet<QKeySequence> menuKeys;
        for (const QAction* menu : user.window().menuBar()->actions())
            menuKeys << QKeySequence::mnemonic(menu->text());
        QVERIFY(!menuKeys.contains(QKeySequence()));
        QCOMPARE(menuKeys.size(), user.window().menuBar()->actions().size());
    }

    void everyControlHasANameAndAKey()
    {
        WindowDriver user;
        user.open(u"glider.rle"_s, gliderRle);
        const ActionRegistry& actions = user.context().actions;
        for (QDockWidget* dock : user.window().findChildren<QDockWidget*>())
            dock->show();
        user.context().notices.post(Notices::Level::Info, u"News"_s, {{u"Offer"_s, [] {}}});
        user.canvas().setFocus();
        user.press("Ctrl+A");
        QStringList faults = faultsIn(user.window(), actions);

        int dialogs = 0;
        for (QAction* action : actions.actions()) {
            if (!action->text().endsWith(u'…') || !action->isEnabled())
                continue;
            action->trigger();
            user.settle();
            for (QWidget* window : QApplication::topLevelWidgets()) {
                auto* dialog = qobject_cast<QDialog*>(window);
                if (dialog == nullptr || !dialog->isVisible())
                    continue;
                ++dialogs;
                if (!isOneOf<QFileDialog>(dialog))
                    faults << faultsIn(*dialog, actions);
                dialog->reject();
            }
            user.settle();
        }
        QVERIFY(dialogs >= 8);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void oneKeyGoesRoundThePanels()
    {
        WindowDriver user;
        user.press("Ctrl+Shift+H");
        const QWidget* history = QApplication::focusWidget();
        user.press("F6");
        QVERIFY(user.canvas().hasFocus());
        bool isTaken = false;
        user.context().notices.post(Notices::Level::Info, u"News"_s, {{u"Offer"_s, [&isTaken] { isTaken = true; }}});
        user.press("F6, Space");
        QVERIFY(isTaken);
        QVERIFY(user.canvas().hasFocus());
        user.press("F6");
        QVERIFY(history != &user.canvas() && history->hasFocus());
    }
};

VIVARIUM_TEST(AccessibilityTest)

} // namespace vivarium::test

#include "accessibility_test.moc"
