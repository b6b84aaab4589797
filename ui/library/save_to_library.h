#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/rules/pattern_file.h"
#include "core/session/task_runner.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace vivarium {

/// Writes a new RLE file in `folder`, named after the pattern, and returns its name. It never replaces a file.
[[nodiscard]] Result<QString> addToLibrary(const PatternFile& file, const QString& folder, const Job& job = {});

/// Asks for a name, a finder and a description, and then saves off the UI thread.
class SaveToLibraryDialog : public QDialog {
    Q_OBJECT

public:
    SaveToLibraryDialog(PatternFile file, QString folder, QWidget* parent = nullptr);

    /// Saves. The dialog closes if that works, and else says why not.
    void accept() override;
    void reject() override;

signals:
    void saved(const QString& fileName);

private:
    void finish(const Result<QString>& fileName);
    void updateSaveButton();

    PatternFile m_file;
    QString m_folder;
    QLineEdit* m_name;
    QLineEdit* m_finder;
    QLineEdit* m_description;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
    bool m_isSaving = false;
    TaskRunner m_writing{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
