#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

class QBoxLayout;
class QComboBox;
class QFrame;
class QLabel;
class QSpinBox;
class QWidget;

namespace vivarium {

class CollisionPreview;
class SelectionEditor;

/// A bar at the foot of the canvas: what can be done to the selection, and with which keys. With nothing selected it
/// shows the tool's hint.
class PieceBar : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PieceBar)

public:
    PieceBar(Context& context, SelectionEditor& editor, CollisionPreview& preview);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* addButton(QBoxLayout& row, const QString& id);
    QSpinBox* addNumber(QBoxLayout& row, const QString& name, int lowest, int highest);
    void refresh();
    void arrange();
    [[nodiscard]] QString hint() const;

    Context& m_context;
    SelectionEditor& m_editor;
    CollisionPreview& m_preview;
    QFrame* m_bar;
    QWidget* m_controls;
    QBoxLayout* m_rows; ///< Two, side by side if there is room.
    QSpinBox* m_phase = nullptr;
    QComboBox* m_mode;
    QSpinBox* m_distance = nullptr;
    QLabel* m_outcome;
    QLabel* m_hint;
    QList<QWidget*> m_forPiece;
    QList<QWidget*> m_forSelection;
};

} // namespace vivarium
