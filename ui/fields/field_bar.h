#pragma once

#include <QFrame>

class QComboBox;

namespace vivarium {

class FieldView;
class SliderRow;

/// Floats at the foot of the view: the brush's size, strength and channel, or the selection's angle and scale.
class FieldBar : public QFrame {
    Q_OBJECT

public:
    explicit FieldBar(FieldView& view);

    void refresh();
    void scaleBrush(double factor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FieldView& m_view;
    QWidget* m_brushControls;
    QWidget* m_pieceControls;
    SliderRow* m_size;
    QComboBox* m_channel;
    SliderRow* m_angle;
    SliderRow* m_scale;
};

} // namespace vivarium
