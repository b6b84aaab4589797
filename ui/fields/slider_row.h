#pragma once

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace vivarium {

/// A number with a slider for its usual range, and a box that takes any other up to its limit.
class SliderRow : public QWidget {
    Q_OBJECT

public:
    struct Range {
        double lowest = 0;
        double highest = 1;
        int decimals = 2;
        double limit = highest;
    };

    SliderRow(const QString& accessibleName, Range range);

    /// It emits nothing, and leaves a slider that is held alone.
    void setValue(double value);

signals:
    void edited(double value);
    void dragChanged(bool isDragging);

private:
    QSlider* m_slider;
    QDoubleSpinBox* m_box;
    double m_notchesPerUnit;
};

} // namespace vivarium
