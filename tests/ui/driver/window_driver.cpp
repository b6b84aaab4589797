#include "tests/ui/driver/window_driver.h"

#include "ui/canvas/view/cell_view.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/notices.h"
#include "ui/shell/status_field.h"
#include "ui/shell/tasks.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTest>

#include <algorithm>

namespace vivarium::test {

using namespace Qt::StringLiterals;

namespace {

constexpr int patience = 30'000;

QWidget* focusedWidget()
{
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : QApplication::activeWindow();
}

QAction* menuItem(const QWidget& menu, const QString& text)
{
    const QList<QAction*> actions = menu.actions();
    const auto found = std::ranges::find_if(
        actions, [&text](const QAction* action) { return action->text().remove(u'&').startsWith(text); });
    return found == actions.end() ? nullptr : *found;
}

} // namespace

WindowDriver::WindowDriver()
{
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    QCoreApplication::setOrganizationName(u"vivarium-tests"_s);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path(u"settings"_s));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    m_window = std::make_unique<MainWindow>(recovery());
    m_window->findChild<QDockWidget*>(u"view.library"_s)->hide();
    m_window->resize(1000, 700);
    m_window->show();
    canvas().setFocus();
    settle();
}

WindowDriver::~WindowDriver() = default;

void WindowDriver::restart(const QStringList& fileNames)
{
    m_window->close();
    QTRY_VERIFY(!m_window->isVisible());
    restartWithoutClosing(fileNames);
}

void WindowDriver::restartWithoutClosing(const QStringList& fileNames)
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(recovery());
    m_window->start(fileNames);
    settle();
}

std::vector<Point> WindowDriver::cells() const
{
    std::vector<Point> positions;
    for (const Cell& cell : world().pattern.cells())
        positions.push_back(cell.position);
    return positions;
}

QStringList WindowDriver::tabs() const
{
    const auto* bar = m_window->findChild<QTabBar*>(u"documentTabs"_s);
    QStringList texts;
    for (int index = 0; index < bar->count(); ++index)
        texts << bar->tabText(index);
    return texts;
}

QStringList WindowDriver::notices() const
{
    return context().notices.texts();
}

QString WindowDriver::status(const char* field) const
{
    return m_window->findChild<StatusField*>(QString::fromLatin1(field))->value();
}

QColor WindowDriver::colourOf(Point cell) const
{
    return canvas().view().picture().pixelColor(positionOf(cell) * canvas().devicePixelRatioF());
}

void WindowDriver::settle()
{
    const auto isQuiet = [this] {
        return context().tasks.isIdle() &&
               std::ranges::all_of(context().workspace.documentsOf<PlayableDocument>(), &PlayableDocument::isSettled) &&
               document().isFrameCurrent() && canvas().documentView().raster().viewport == canvas().camera().viewport();
    };
    // One thing that is done may post the next, as a save that closes the window does.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QVERIFY2(QTest::qWaitFor(isQuiet, patience), "The window did not settle");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    activate();
}

void WindowDriver::waitForGeneration(int generation)
{
    QVERIFY(QTest::qWaitFor([&] { return context().cells.playable().frame().generation >= generation; }, patience));
}

/// Without a window manager, nothing else gives a window the focus.
void WindowDriver::activate()
{
    // A script may open its next dialog during the wait.
    const auto hasFocus = [this] {
        QWidget* front =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window.get();
        if (!front->isVisible() || QApplication::activeWindow() == front)
            return true;
        front->activateWindow();
        return false;
    };
    QVERIFY(QTest::qWaitFor(hasFocus, patience));
}

void WindowDriver::chooseMenu(const QStringList& path)
{
    QMenuBar* bar = m_window->menuBar();
    QAction* item = menuItem(*bar, path.first());
    QVERIFY2(item != nullptr, qPrintable(path.first()));
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(item).center());
    for (const QString& text : path.mid(1)) {
        QMenu* menu = item->menu();
        QTRY_VERIFY(menu->isVisible());
        item = menuItem(*menu, text);
        QVERIFY2(item != nullptr && item->isEnabled(), qPrintable(text));
        menu->setActiveAction(item);
        if (item->menu() == nullptr)
            QTest::keyClick(menu, Qt::Key_Return);
    }
    settle();
}

void WindowDriver::trigger(const char* command)
{
    QAction* action = context().actions.action(QString::fromLatin1(command));
    QVERIFY2(action != nullptr && action->isEnabled(), command);
    action->trigger();
    settle();
}

void WindowDriver::press(const char* keys)
{
    pressQuickly(keys);
    settle();
}

void WindowDriver::pressQuickly(const char* keys)
{
    for (const QString& text : QString::fromLatin1(keys).split(u", "_s)) {
        const QKeyCombination key = QKeySequence(text)[0];
        QVERIFY2(key.key() != Qt::Key_unknown && focusedWidget() != nullptr, keys);
        QTest::keyClick(focusedWidget(), key.key(), key.keyboardModifiers());
    }
}

void WindowDriver::type(const QString& text)
{
    QTest::keyClicks(focusedWidget(), text);
    settle();
}

QPoint WindowDriver::positionOf(Point cell) const
{
    const QPointF middle = canvas().middleOf(cell);
    return {qFloor(middle.x()), qFloor(middle.y())};
}

void WindowDriver::hover(Point cell)
{
    // Qt drops a move to where the pointer is already, even if that was in another window.
    const QPoint position = canvas().mapTo(m_window.get(), positionOf(cell));
    QTest::mouseMove(m_window->windowHandle(), position + QPoint(1, 1));
    QTest::mouseMove(m_window->windowHandle(), position);
    settle();
}

void WindowDriver::click(Point cell, Qt::KeyboardModifiers modifiers)
{
    drag({cell}, modifiers);
}

void WindowDriver::doubleClick(Point cell)
{
    QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, canvas().mapTo(m_window.get(), positionOf(cell)));
    settle();
}

void WindowDriver::drag(const std::vector<Point>& cells, Qt::KeyboardModifiers modifiers)
{
    QWindow* handle = m_window->windowHandle();
    const auto at = [this](Point cell) { return canvas().mapTo(m_window.get(), positionOf(cell)); };
    QTest::mousePress(handle, Qt::LeftButton, modifiers, at(cells.front()));
    for (const Point cell : cells)
        QTest::mouseMove(handle, at(cell));
    QTest::mouseRelease(handle, Qt::LeftButton, modifiers, at(cells.back()));
    settle();
}

void WindowDriver::drop(const QMimeData& data, Point cell, Qt::KeyboardModifiers modifiers)
{
    using Position = std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF>;
    const Position position = canvas().mapTo(m_window.get(), positionOf(cell));
    QDragEnterEvent enter(position, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop(position, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(m_window->windowHandle(), &drop);
    settle();
}

QString WindowDriver::question()
{
    const auto* box = dialog<QMessageBox>();
    return box != nullptr ? box->text() : QString();
}

void WindowDriver::answer(const QString& button)
{
    QVERIFY2(dialog<QDialog>() != nullptr, "No dialog is open");
    const auto buttons = dialog<QDialog>()->findChildren<QAbstractButton*>();
    const auto found = std::ranges::find_if(
        buttons, [&button](const QAbstractButton* other) { return other->text().remove(u'&').startsWith(button); });
    QVERIFY2(found != buttons.end() && (*found)->isEnabled(), qPrintable(button));
    (*found)->click();
    settle();
}

void WindowDriver::takeOffer(const QString& button)
{
    const auto clickIfOffered = [&] {
        for (QPushButton* offer : context().notices.findChildren<QPushButton*>()) {
            if (offer->isVisible() && offer->text().startsWith(button)) {
                offer->click();
                return true;
            }
        }
        return false;
    };
    QVERIFY2(QTest::qWaitFor(clickIfOffered, patience), qPrintable(button));
    settle();
}

void WindowDriver::chooseFile(const QString& fileName)
{
    auto* files = dialog<QFileDialog>();
    QVERIFY2(files != nullptr, "No file dialog is open");
    files->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(fileName);
    static_cast<QDialog*>(files)->accept();
    settle();
}

QString WindowDriver::writeFile(const QString& name, const QByteArray& contents) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        QTest::qFail("Could not write a test file", __FILE__, __LINE__);
    return file.fileName();
}

QByteArray WindowDriver::readFile(const QString& name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList WindowDriver::recoveryFiles() const
{
    QStringList files;
    for (QDirIterator entry(recovery().folder, {u"*.recovery"_s}, QDir::Files, QDirIterator::Subdirectories);
         entry.hasNext();)
        files << entry.next();
    return files;
}

void WindowDriver::open(const QString& name, const QByteArray& contents)
{
    press("Ctrl+O");
    chooseFile(writeFile(name, contents));
}

} // namespace vivarium::test
