#include "ui/fields/slider_row.h"

#include "ui/shell/number_box.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QSlider>

#include <algorithm>
#include <cmath>

namespace vivarium {

SliderRow::SliderRow(const QString& accessibleName, Range range)
    : m_slider(new QSlider(Qt::Horizontal))
    , m_box(makeFractionBox(accessibleName, range.lowest, range.limit, range.decimals))
    , m_notchesPerUnit(std::pow(10, range.decimals))
{
    m_slider->setAccessibleName(accessibleName);
    m_slider->setRange(qRound(range.lowest * m_notchesPerUnit), qRound(range.highest * m_notchesPerUnit));
    m_slider->setPageStep(std::max((m_slider->maximum() - m_slider->minimum()) / 50, 1));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMinimumWidth(60);
    m_box->setSingleStep(1 / m_notchesPerUnit);
    m_box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_box->setFixedWidth(9 * fontMetrics().horizontalAdvance(u'0'));
    setFocusProxy(m_box);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_slider, 1);
    row->addWidget(m_box);

    connect(m_slider, &QSlider::valueChanged, this, [this](int notch) { m_box->setValue(notch / m_notchesPerUnit); });
    connect(m_slider, &QSlider::sliderPressed, this, [this] { emit dragChanged(true); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { emit dragChanged(false); });
    connect(m_box, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        setValue(value);
        emit edited(value);
    });
}

void SliderRow::setValue(double value)
{
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_box);
    m_slider->setValue(qRound(std::min<double>(value * m_notchesPerUnit, m_slider->maximum())));
    if (m_box->value() != value)
        m_box->setValue(value);
}

} // namespace vivarium
