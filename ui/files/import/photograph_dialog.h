#pragma once

#include "core/session/task_runner.h"
#include "ui/graphics/import/picture_import.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace vivarium {

/// Asks how a photograph should become cells, and shows the outcome.
class PhotographDialog : public QDialog {
    Q_OBJECT

public:
    PhotographDialog(QImage photograph, QWidget* parent);

    [[nodiscard]] Halftone halftone() const;

private:
    void updatePreview();

    QImage m_photograph;
    QSpinBox* m_side;
    QSlider* m_threshold;
    QCheckBox* m_dithers;
    QCheckBox* m_darkLives;
    QLabel* m_preview;
    QLabel* m_size;
    TaskRunner m_previewer{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
