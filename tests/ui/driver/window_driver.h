#pragma once

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/context.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

class QMimeData;

namespace vivarium::test {

/// Works a real MainWindow as a user does, with settings and files in a folder of its own. Each action waits until
/// the window has dealt with it, and fails the test if it cannot be done.
class WindowDriver {
public:
    /// A window of 1000 x 700 with the library closed, showing an empty plane.
    WindowDriver();
    ~WindowDriver();

    /// Closes the window, and starts another with the same settings as the program would.
    void restart(const QStringList& fileNames);
    /// The same after a crash: the window goes without a question or a farewell.
    void restartWithoutClosing(const QStringList& fileNames);
    /// Recovery files come sooner than in the program.
    [[nodiscard]] RecoveryOptions recovery() const
    {
        return {path(QStringLiteral("vivarium/recovery")), std::chrono::milliseconds(200)};
    }

    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] Context& context() const { return m_window->context(); }
    [[nodiscard]] Canvas& canvas() const { return context().canvas; }
    [[nodiscard]] Document& document() const { return context().cells.document(); }
    [[nodiscard]] const World& world() const { return document().state().world; }
    /// The positions of the cells that are set, row by row.
    [[nodiscard]] std::vector<Point> cells() const;
    [[nodiscard]] QStringList tabs() const;
    [[nodiscard]] QStringList notices() const;
    /// A field of the status bar: "generation", "population", "rule", "engine", "realSpeed" or "cell".
    [[nodiscard]] QString status(const char* field) const;
    [[nodiscard]] QColor colourOf(Point cell) const;

    /// Waits until no request, task or frame is outstanding. A run goes on.
    void settle();
    /// Waits until the status is at least that generation.
    void waitForGeneration(int generation);

    /// Clicks through the menus, as in {"File", "Save As…"}. A title need only start with the text given.
    void chooseMenu(const QStringList& path);
    /// By id; it must be enabled.
    void trigger(const char* command);
    /// Keys such as "Ctrl+Z" or "S, S", for whatever has the focus.
    void press(const char* keys);
    /// The same without waiting, so that the next action finds requests outstanding.
    void pressQuickly(const char* keys);
    void type(const QString& text);

    [[nodiscard]] QPoint positionOf(Point cell) const;
    void hover(Point cell);
    void click(Point cell, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point cell);
    /// Presses on the first cell, jumps from each to the next, and lets go on the last.
    void drag(const std::vector<Point>& cells, Qt::KeyboardModifiers modifiers = {});
    void drop(const QMimeData& data, Point cell, Qt::KeyboardModifiers modifiers = {});

    /// The open modal dialog; null if there is none of that type.
    template <typename Dialog>
    [[nodiscard]] static Dialog* dialog()
    {
        return qobject_cast<Dialog*>(QApplication::activeModalWidget());
    }
    /// The text of the open message box; empty if there is none.
    [[nodiscard]] static QString question();
    /// Clicks the button of the open dialog whose text starts so.
    void answer(const QString& button);
    /// Waits for a notice with a button whose text starts so, and clicks that.
    void takeOffer(const QString& button);
    /// Types a file name into the open file dialog, and accepts it.
    void chooseFile(const QString& fileName);

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString writeFile(const QString& name, const QByteArray& contents) const;
    [[nodiscard]] QByteArray readFile(const QString& name) const;
    [[nodiscard]] QStringList recoveryFiles() const;
    /// Writes the file, and opens it through the Open dialog.
    void open(const QString& name, const QByteArray& contents);

private:
    void activate();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace vivarium::test
