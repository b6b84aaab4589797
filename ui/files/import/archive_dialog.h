#pragma once

#include "core/formats/files/archive.h"
#include "core/session/task_runner.h"

#include <QDialog>

class QListWidget;
class QPlainTextEdit;

namespace vivarium {

/// Lists what a zip file holds. Its notes and scripts show as plain text beside the list.
class ArchiveDialog : public QDialog {
    Q_OBJECT

public:
    /// `source` names the file, as in “gun.zip”.
    ArchiveDialog(Archive archive, const QString& source, QWidget* parent);

    /// A pattern or a script, once the dialog is accepted.
    [[nodiscard]] const Archive::Entry& chosen() const;

private:
    void followList();
    void showText(const Archive::Entry& entry);

    Archive m_archive;
    std::vector<Archive::Entry> m_entries;
    QListWidget* m_list;
    QPlainTextEdit* m_text;
    QPushButton* m_open = nullptr;
    TaskRunner m_reader{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
