#pragma once

#include "core/pattern/pattern.h"
#include "core/session/task_runner.h"
#include "ui/shell/context.h"

#include <QDialog>

class QCheckBox;
class QFontComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace vivarium {

class SelectionEditor;

/// Asks for a word, a font and a size, shows the cells that they make, and floats those.
class TextDialog : public QDialog {
    Q_OBJECT

public:
    static void addCommand(Context& context, SelectionEditor& editor);

private:
    TextDialog(Context& context, SelectionEditor& editor);

    [[nodiscard]] QFont chosenFont() const;
    void preview();
    void place();

    Context& m_context;
    SelectionEditor& m_editor;
    QLineEdit* m_text;
    QFontComboBox* m_family;
    QSpinBox* m_size;
    QCheckBox* m_bold;
    QLabel* m_picture;
    QLabel* m_summary;
    TaskRunner m_drawing{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
