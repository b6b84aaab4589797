#pragma once

#include "tests/ui/driver/window_driver.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTimer>

class QFileDialog;

namespace vivarium::test {

/// Works the window at random, without waiting for it. It saves only to files in the driver's folder.
/// A seed fixes its dice, but not the threads' timing, so two runs differ.
class Monkey {
public:
    enum class Work { Run, Load, Export };

    Monkey(WindowDriver& user, quint32 seed);

    /// Another window, with none of the settings that it has changed.
    void startAfresh();
    /// One command, click, key or answer, whichever the window can take now. After a quit it starts another window.
    void act();
    /// Starts long work, and gives the command in the middle of it.
    void interrupt(Work work, const char* command);
    /// Cancels all work, checks that the window comes to rest, and quits without saving.
    void quit();

    /// The commands that it has not given yet.
    [[nodiscard]] QStringList untried() const;

private:
    [[nodiscard]] int below(qsizetype bound) { return m_dice.bounded(static_cast<int>(bound)); }
    [[nodiscard]] bool oneIn(int count) { return below(count) == 0; }
    template <typename List>
    [[nodiscard]] auto anyOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }
    [[nodiscard]] QPoint anywhereIn(const QWidget& widget);

    void disownOthersFiles();
    void giveCommand();
    void runScript();
    void give(const QString& id);
    void usePointer();
    void useControlIn(QWidget& window);
    void answer(QDialog& dialog);
    void answerFiles(QFileDialog& dialog);
    void cancelWork();
    void closeDialogs();
    void startExport();

    WindowDriver& m_user;
    QRandomGenerator m_dice;
    QString m_folder;
    QStringList m_patternFiles;
    QSet<QString> m_tried;
    Qt::MouseButton m_heldButton = Qt::NoButton;
    QTimer m_nestedLoopTimer;
};

} // namespace vivarium::test
