#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <string>

class QSettings;

namespace vivarium {

struct Command {
    std::string id; ///< As in "file.save". Settings and tests depend on it, so it never changes.
    QString text;
    QList<QKeySequence> shortcuts;
    const char* icon = nullptr;  ///< The name of a file in resources/icons, without ".svg".
    bool yieldsToTyping = false; ///< Keys without Ctrl, Alt or Meta always do.
    bool overridesKeys = false;  ///< Shares keys with other commands on purpose, and gets them while it is enabled.
    QString keywords;            ///< Other words that the command search finds it by.
};

/// Every command of one window, with its default and its chosen shortcuts.
/// It also leaves plain keys to whichever text field, list or button has the focus and a use for them.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    ActionRegistry(QWidget& window, QSettings& settings);

    /// The action's object name is the id. Its shortcuts work anywhere in the window, even with the menus hidden.
    QAction* add(const Command& command, std::function<void()> onTriggered);
    QAction* addToggle(const Command& command, bool isOn, std::function<void(bool)> onTriggered);

    static void makeToggle(QAction& action, bool isOn);
    /// For a command that is no more. Its action stays alive, disabled, since an open dialog may list it.
    void remove(const QString& id);

    /// Changes the text, and the tool tip with it.
    static void rename(QAction& action, const QString& text);

    /// Null if there is none.
    [[nodiscard]] QAction* action(const QString& id) const;
    /// In the order added.
    [[nodiscard]] QList<QAction*> actions() const;

    /// The text that the command was added with.
    [[nodiscard]] QString text(const QString& id) const;

    [[nodiscard]] QString keywords(const QString& id) const;
    /// The other commands that have one of this one's shortcuts, other than on purpose.
    [[nodiscard]] QList<QAction*> conflicts(const QString& id) const;
    [[nodiscard]] QList<QKeySequence> defaultShortcuts(const QString& id) const;
    /// The command's first shortcut, as the user knows it.
    [[nodiscard]] QString keysText(const QString& id) const;
    [[nodiscard]] bool overridesKeys(const QString& id) const;
    /// Remembered in the settings, unless they are the default ones.
    void setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        Command command;
        QAction* action = nullptr;
    };

    [[nodiscard]] const Entry* find(const QString& id) const;
    bool triggerOverride(const QKeySequence& keys);
    [[nodiscard]] bool yieldsToTyping(const QKeySequence& keys) const;

    QWidget& m_window;
    QSettings& m_settings;
    QList<Entry> m_entries;
    QList<QKeySequence> m_chosenKeys; ///< As the settings had them at the start.
};

} // namespace vivarium
