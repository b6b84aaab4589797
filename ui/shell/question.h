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
/// Cancel is added. The first answer is the default, unless it is destructive.
void ask(QWidget& window, const QString& question, const QString& detail, const QList<Answer>& answers);

/// For a failure that the user must not miss. Returns at once.
void alert(QWidget& window, const QString& what, const QString& detail);

} // namespace vivarium
