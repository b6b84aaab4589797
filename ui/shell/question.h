#pragma once

#include <QMessageBox>

#include <functional>

namespace vivarium {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
    std::function<void()> onChosen;
};

/// Opens a question that is modal to the window, and returns at once. All text is plain text.
/// The first answer is the default, and Cancel is added.
void ask(QWidget& window, const QString& question, const QString& detail, const QList<Answer>& answers);

/// For a failure that the user must not miss. Returns at once.
void alert(QWidget& window, const QString& what, const QString& detail);

/// `text` as the label of a menu item, tab or button, where "&" would mark a mnemonic and a tab a shortcut.
[[nodiscard]] QString asLabel(const QString& text);
/// `text` as a tool tip, which would otherwise be read as markup if it looked like it.
[[nodiscard]] QString asToolTip(const QString& text);

} // namespace vivarium
