#include "tests/ui/window/monkey.h"

#include "tests/ui/driver/samples.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/tasks.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <array>
#include <utility>

namespace vivarium::test {

using namespace Qt::StringLiterals;

namespace {

constexpr int hangMilliseconds = 60'000;
constexpr int mostLeaves = 500;

constexpr std::array patternTexts{
    gliderRle,
    "x = 3, y = 3, rule = B3/S23:T40,30\nb2o$2o$bo!",
    "x = 4, y = 2, rule = B2/S\n2obo$b2o!",
    "x = 3, y = 2, rule = /2/3:K30*,20\nABA$2A!",
    "x = 5, y = 1, rule = WireWorld\nBA3C!",
    "x = 3, y = 3, rule = B2/S34H\n3o$obo$2o!",
    "x = 3, y = 3, rule = R2,C0,M1,S5..9,B6..7,NM:P50,50\n3o$3o$3o!",
    "x = 3, y = 3, rule = B2-a/S12\nobo$b2o$o!",
    "x = 3, y = 3, rule = B2o/S2m34H\n3o$obo$2o!",
    "x = 4, y = 2, rule = B456/S34L\n4o$4o!",
    "x = 4, y = 2, rule = R2,C3,S2-4,B3-5,N+:T30,30\n4A$AB2A!",
    "x = 3, y = 3, rule = M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15\nobo$b2o$o!",
    "x = 3, y = 3, rule = B3/S23|B36/S23\nb2o$2o$bo!",
    "x = 3, y = 3, rule = LifeSuper\n.AG$2CD$.AF!",
    "x = 3, y = 3, rule = LifeInvestigator\n.2A$2AB$.AC!",
    "x = 4, y = 1, rule = JvN29\nMIpAI!",
    "x = 1, y = 1, rule = W30\no!",
    "#C [[ LABEL 1 -2 8 \"a label\" ARROW 0 0 9 9 8 ]]\nx = 3, y = 3\nbo$2bo$3o!",
    "#CXRLE Pos=99999999999999999999999,-7 Gen=12345678901234567890123\nx = 3, y = 1\n3o!",
    R"({"params": {"R": 5, "T": 4, "b": "1,1/2", "m": 0.3, "s": 0.08}, "cells": ["6o$o2pA3o$6o$3o!", "3o$3o!"]})",
    R"({"params": {"R": 4, "T": 4, "b": "1", "m": 0.3, "s": 0.08}, "cells": "6o$o2pA3o$6o$3o!"})",
    R"({"smoothlife": {"time": "smooth", "R": 6, "b1": 0.25, "b2": 0.34, "d1": 0.36, "d2": 0.55}, "cells": "6o$6o$6o$6o!"})",
    "x = 3, y = 3\nbo$2b?",
    ""};
constexpr std::array scriptTexts{
    "local g = golly() g.putcells(g.parse('3o$o$bo!'), 5, 5) g.run(7) g.update() g.select(g.getrect())",
    "local g = golly() g.addlayer() g.setrule('B36/S23') g.setcell(0, 0, 1) g.update() g.dellayer()",
    "local g = golly() for i = 1, 40 do g.setcell(i, 0, 1) g.update() g.getevent() end g.note('done')",
    "local g = golly() g.setcell(0, 0, 1) g.update() while true do g.sleep(5) end",
    "local g = golly() g.setcell(1, 1, 1) error('on purpose')",
    "import golly as g\ng.setcell(2, 2, 1)\ng.run(1)"};
constexpr std::array typedTexts{"",    "0",    "7",       "-3",    "300",         "1e6",       "2^70",
                                "gun", "Life", "B36/S23", "B0/S8", "LifeHistory", "B3/S23:T9", "<b>&x"};
constexpr std::array controlKeys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,  Qt::Key_Right,
                                 Qt::Key_Home,   Qt::Key_PageUp, Qt::Key_Tab,   Qt::Key_Return,
                                 Qt::Key_Escape, Qt::Key_Space,  Qt::Key_Delete};
constexpr std::array heldKeys{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};

void deliverEvents()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

/// What builds a dialog, a style or a window takes a hundred times as long as the rest.
bool isSlow(const QAction& action)
{
    static const QRegularExpression slowIds(uR"(^(view\.(theme|colours)|help|file\.quit))"_s);
    return action.text().endsWith(u'…') || action.objectName().contains(slowIds);
}

/// The listed scripts differ from one computer to the next, and may write files anywhere.
QList<QAction*> harmlessCommands(const Context& context)
{
    static const QRegularExpression others(uR"(^script\.(file|folder|stop))"_s);
    QList<QAction*> commands = context.actions.actions();
    commands.removeIf([](const QAction* action) { return action->objectName().contains(others); });
    return commands;
}

void acceptFile(QFileDialog& dialog, const QString& fileName)
{
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(fileName);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace

Monkey::Monkey(WindowDriver& user, quint32 seed)
    : m_user(user)
    , m_dice(seed)
    , m_folder(QFileInfo(user.path(u"."_s)).canonicalFilePath() + u'/')
{
    QDir().mkdir(user.path(u"patterns"_s));
    for (const char* text : patternTexts)
        m_patternFiles << user.writeFile(u"patterns/%1.rle"_s.arg(m_patternFiles.size()), text);

    // Qt shows a button's menu and a file dialog's complaints in event loops of their own, which `act` cannot leave.
    m_nestedLoopTimer.callOnTimeout([] {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* front = popup != nullptr ? popup : QApplication::activeModalWidget();
        if (front != nullptr && QThread::currentThread()->loopLevel() > 0)
            front->close();
    });
    m_nestedLoopTimer.start(10);
}

void Monkey::startAfresh()
{
    m_user.context().settings.clear();
    for (const QString& budget : {u"history"_s, u"timeline"_s, u"engine"_s})
        m_user.context().settings.setValue(u"memory/%1MB"_s.arg(budget), 32);
    m_user.restartWithoutClosing({});
}

void Monkey::act()
{
    if (!m_user.window().isVisible())
        m_user.restartWithoutClosing({});
    if (oneIn(100))
        cancelWork();
    if (oneIn(400) && QApplication::activeModalWidget() == nullptr)
        runScript();
    if (oneIn(200))
        m_user.window().openFromOutside({anyOf(m_patternFiles)});
    // Fills and stamps feed on each other, and would soon take seconds each.
    if (m_user.world().pattern.leafCount() > mostLeaves && QApplication::activeModalWidget() == nullptr)
        m_user.context().workspace.close(m_user.document());
    disownOthersFiles();

    if (QWidget* popup = QApplication::activePopupWidget())
        QTest::keyClick(popup, anyOf(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape}));
    else if (auto* dialog = WindowDriver::dialog<QDialog>())
        answer(*dialog);
    else if (const int roll = below(10); roll < 3)
        giveCommand();
    else if (roll < 9)
        usePointer();
    else
        useControlIn(m_user.window());

    // Input comes in bursts, as it does when the window has been busy.
    if (oneIn(8))
        deliverEvents();
}

void Monkey::interrupt(Work work, const char* command)
{
    cancelWork();
    closeDialogs();
    give(u"file.open"_s);
    acceptFile(*WindowDriver::dialog<QFileDialog>(), m_user.writeFile(u"seeds.rle"_s, patternTexts[2]));
    if (work != Work::Load) {
        QTRY_VERIFY_WITH_TIMEOUT(m_user.context().tasks.isIdle(), hangMilliseconds);
        closeDialogs();
    }
    if (work == Work::Run)
        m_user.document().advance(1'000'000);
    if (work == Work::Export)
        startExport();
    QVERIFY(work == Work::Run ? !m_user.document().isSettled() : !m_user.context().tasks.isIdle());
    give(QString::fromLatin1(command));
    deliverEvents();
}

void Monkey::quit()
{
    const auto isAtRest = [this] {
        cancelWork();
        closeDialogs();
        const Context& context = m_user.context();
        return context.tasks.isIdle() &&
               std::ranges::all_of(context.workspace.documentsOf<PlayableDocument>(), &PlayableDocument::isSettled);
    };
    QVERIFY2(QTest::qWaitFor(isAtRest, hangMilliseconds), "Work went on after Cancel");

    const auto hasQuit = [this] {
        if (const auto* box = WindowDriver::dialog<QMessageBox>()) {
            for (QAbstractButton* button : box->buttons()) {
                if (box->buttonRole(button) == QMessageBox::DestructiveRole) {
                    button->click();
                    return false;
                }
            }
        }
        closeDialogs();
        return m_user.window().close();
    };
    QVERIFY2(QTest::qWaitFor(hasQuit, hangMilliseconds), "The window did not close");
    deliverEvents();
}

QStringList Monkey::untried() const
{
    QStringList ids;
    for (const QAction* action : harmlessCommands(m_user.context())) {
        if (!m_tried.contains(action->objectName()))
            ids << action->objectName();
    }
    return ids;
}

QPoint Monkey::anywhereIn(const QWidget& widget)
{
    return {below(std::max(widget.width(), 1)), below(std::max(widget.height(), 1))};
}

/// The library opens the installed Golly's files, which Save would then replace.
void Monkey::disownOthersFiles()
{
    for (Document* document : m_user.context().workspace.cellDocuments()) {
        if (!document->fileName().isEmpty() && !document->fileName().startsWith(m_folder))
            document->setSaved({}, {});
    }
}

void Monkey::giveCommand()
{
    QList<QAction*> enabled = harmlessCommands(m_user.context());
    enabled.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QList<QAction*> fresh = enabled;
    fresh.removeIf([this](const QAction* action) { return m_tried.contains(action->objectName()); });
    const QAction* action = anyOf(fresh.isEmpty() ? enabled : fresh);
    while (fresh.isEmpty() && isSlow(*action) && !oneIn(6))
        action = anyOf(enabled);
    if (oneIn(30))
        QGuiApplication::clipboard()->setText(QString::fromLatin1(anyOf(patternTexts)));
    give(action->objectName());
}

/// A process takes long to start, so the commands that follow would otherwise never meet a script at work.
void Monkey::runScript()
{
    QGuiApplication::clipboard()->setText(QString::fromLatin1(anyOf(scriptTexts)));
    give(u"script.runClipboard"_s);
    QTest::qWait(below(120));
}

void Monkey::give(const QString& id)
{
    m_tried.insert(id);
    m_user.context().actions.action(id)->trigger();
}

/// A button stays down from one call to the next, so that commands land in the middle of strokes and drags.
void Monkey::usePointer()
{
    QWidget& canvas = m_user.canvas().focusProxy() != nullptr ? *m_user.canvas().focusProxy() : m_user.canvas();
    const QPoint position = anywhereIn(canvas);
    const QPoint onScreen = canvas.mapToGlobal(position);
    if (oneIn(12)) {
        QWheelEvent wheel(position, onScreen, {}, {0, oneIn(2) ? 120 : -120}, m_heldButton, anyOf(heldKeys),
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        return;
    }
    QEvent::Type type = QEvent::MouseMove;
    Qt::MouseButton button = Qt::NoButton;
    if (oneIn(2) && m_heldButton == Qt::NoButton) {
        type = oneIn(8) ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress;
        button = m_heldButton = oneIn(4) ? anyOf(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
    } else if (oneIn(2) && m_heldButton != Qt::NoButton) {
        type = QEvent::MouseButtonRelease;
        button = std::exchange(m_heldButton, Qt::NoButton);
    }
    QMouseEvent event(type, position, onScreen, button, m_heldButton, anyOf(heldKeys));
    QCoreApplication::sendEvent(&canvas, &event);
}

void Monkey::useControlIn(QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        const bool isViewport = widget->objectName() == u"qt_scrollarea_viewport";
        const bool takesInput = isViewport || widget->focusPolicy() != Qt::NoFocus || widget->inherits("QTabBar");
        return !takesInput || !widget->isVisible() || !widget->isEnabled();
    });
    if (controls.isEmpty())
        return;
    QWidget* control = anyOf(controls);
    control->setFocus();
    if (auto* field = qobject_cast<QLineEdit*>(control); field != nullptr && !oneIn(3)) {
        field->selectAll();
        field->insert(QString::fromLatin1(anyOf(typedTexts)));
        if (oneIn(2))
            QTest::keyClick(field, Qt::Key_Return);
    } else if (oneIn(2)) {
        QTest::keyClick(control, anyOf(controlKeys));
    } else {
        QTest::mouseClick(control, Qt::LeftButton, {}, anywhereIn(*control));
    }
}

void Monkey::answer(QDialog& dialog)
{
    if (auto* files = qobject_cast<QFileDialog*>(&dialog))
        answerFiles(*files);
    else if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
        anyOf(box->buttons())->click();
    else if (!oneIn(6))
        useControlIn(dialog);
    else
        QTest::keyClick(&dialog, oneIn(3) ? Qt::Key_Escape : Qt::Key_Return);
}

/// Its controls are left alone, since they reach the whole disk.
void Monkey::answerFiles(QFileDialog& dialog)
{
    if (oneIn(5))
        dialog.reject();
    else if (dialog.fileMode() == QFileDialog::Directory)
        acceptFile(dialog, m_user.path(u"patterns"_s));
    else if (dialog.acceptMode() == QFileDialog::AcceptOpen)
        acceptFile(dialog, anyOf(m_patternFiles));
    else
        acceptFile(dialog, m_user.path(anyOf(QStringList{u"a"_s, u"b"_s, u"c.mc.gz"_s, u"d.cells"_s, u"e.lif"_s})));
}

void Monkey::cancelWork()
{
    for (PlayableDocument* document : m_user.context().workspace.documentsOf<PlayableDocument>())
        document->cancel();
    m_user.context().tasks.cancelShown();
    m_user.context().actions.action(u"script.stop"_s)->trigger();
}

void Monkey::closeDialogs()
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    while (auto* dialog = WindowDriver::dialog<QDialog>())
        dialog->reject();
}

void Monkey::startExport()
{
    const auto isAskingForFile = [this] {
        const auto* dialog = WindowDriver::dialog<QDialog>();
        if (dialog == nullptr || !dialog->inherits("vivarium::ExportDialog")) {
            closeDialogs();
            give(u"file.exportLoop"_s);
            return false;
        }
        const auto* buttons = dialog->findChild<QDialogButtonBox*>();
        for (QAbstractButton* button : buttons->buttons()) {
            if (buttons->buttonRole(button) != QDialogButtonBox::RejectRole)
                button->click();
        }
        return WindowDriver::dialog<QFileDialog>() != nullptr;
    };
    QVERIFY(QTest::qWaitFor(isAskingForFile, hangMilliseconds));
    const QString fileName = WindowDriver::dialog<QFileDialog>()->selectedFiles().value(0);
    acceptFile(*WindowDriver::dialog<QFileDialog>(), m_user.path(u"loop."_s + QFileInfo(fileName).suffix()));
}

} // namespace vivarium::test
