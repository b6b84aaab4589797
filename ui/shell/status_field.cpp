#include "ui/shell/status_field.h"

#include <QPainter>
#include <QStatusBar>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

constexpr int fieldMargin = 8;

} // namespace

StatusField::StatusField(QStatusBar& statusBar, const char* name, QString caption, int digits)
    : m_caption(std::move(caption))
    , m_digits(digits)
{
    setObjectName(name);
    setAccessibleName(m_caption);
    statusBar.addWidget(this);
}

void StatusField::setValue(const QString& value, const QString& brief)
{
    if (value == m_value)
        return;
    const QSize oldHint = sizeHint();
    m_value = value;
    m_brief = brief;
    setAccessibleDescription(value);
    if (sizeHint() != oldHint)
        updateGeometry();
    update();
}

const QString& StatusField::shownValue() const
{
    const bool fits = fieldMargin + captionWidth() + fontMetrics().horizontalAdvance(m_value) < width();
    return fits || m_brief.isEmpty() ? m_value : m_brief;
}

QSize StatusField::sizeHint() const
{
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    const int valueWidth = std::clamp(metrics.horizontalAdvance(m_value) + 2, m_digits * digit, 36 * digit);
    return {captionWidth() + valueWidth + (2 * fieldMargin), metrics.height() + 8};
}

void StatusField::paintEvent(QPaintEvent* /*event*/)
{
    if (m_value.isEmpty())
        return;
    const QString& value = shownValue();
    QPainter painter(this);
    QRect area = rect().adjusted(fieldMargin, 0, 0, 0);
    // Squeezed, the caption goes before the value does.
    if (area.width() >= captionWidth() + std::min(fontMetrics().horizontalAdvance(value), 160)) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(area, Qt::AlignVCenter, m_caption);
        area.setLeft(area.left() + captionWidth());
    }
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(value, Qt::ElideRight, area.width()));
}

int StatusField::captionWidth() const
{
    return fontMetrics().horizontalAdvance(m_caption) + 6;
}

} // namespace vivarium
