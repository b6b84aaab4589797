#pragma once

#include "core/editing/document_state.h"
#include "ui/files/export/take.h"
#include "ui/graphics/export/picture_export.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSettings;
class QSpinBox;

namespace vivarium {

class FilmPreview;
class LookPanel;

/// What is on screen when the dialog opens.
struct ExportSubject {
    DocumentState state;
    std::optional<Ages> ages;
    Camera camera;
    Look look;
    QString name;
};

/// Chooses a format, an area, a zoom and frames, and shows what they give. It writes no file.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(ExportSubject subject, QSettings& settings, QWidget* parent);

    /// Chooses a seamless loop, and a format that can hold it.
    void chooseLoop();
    /// Chooses a PNG of that size.
    void chooseWallpaper(QSize size);
    void setLook(const Look& look);
    [[nodiscard]] Take take() const;
    [[nodiscard]] const PictureFormat& format() const;
    /// Plain text, shown in place of the picture's size.
    void showMistake(const QString& reason);

    void done(int result) override;

signals:
    void exportRequested();
    void lookEdited(const vivarium::Look& look);

private:
    enum class Area { Pattern, View, Selection };

    void fillChoices();
    [[nodiscard]] QLayout* makeForm();
    void refresh();
    void addSizes();
    void chooseSize();
    void describe(QSize size, const Shot& shot);
    void showSummary(const QString& text, bool isMistake);

    ExportSubject m_subject;
    QSettings& m_settings;
    FilmPreview* m_preview;
    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_area;
    QComboBox* m_zoom;
    QComboBox* m_size;
    QSpinBox* m_width;
    QSpinBox* m_height;
    LookPanel* m_looks;
    QCheckBox* m_labels;
    QCheckBox* m_loop;
    QSpinBox* m_frames;
    QSpinBox* m_step;
    QSpinBox* m_rate;
    QLabel* m_summary;
    QPushButton* m_export = nullptr;
};

} // namespace vivarium
