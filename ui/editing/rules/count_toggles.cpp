#include "ui/editing/rules/count_toggles.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>

namespace vivarium {

namespace {

/// A check box drawn as a numbered key.
class CountKey : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

    [[nodiscard]] QSize sizeHint() const override { return QSize(2, 2) * (fontMetrics().height() + 1); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }
    void nextCheckState() override { setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked); }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0.4);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
        const bool isOn = checkState() == Qt::Checked;
        QColor accent = palette().color(QPalette::Active, QPalette::Link);
        painter.fillPath(outline, isOn ? accent : palette().color(QPalette::Base));

        const bool isLit = checkState() != Qt::Unchecked || (underMouse() && isEnabled());
        const QColor border = isLit ? accent : palette().color(QPalette::Mid);
        if (checkState() == Qt::PartiallyChecked) {
            QPainterPath corner;
            corner.addPolygon(QPolygonF(QList<QPointF>{rect().topRight(), rect().bottomRight(), rect().bottomLeft()}));
            accent.setAlphaF(0.5F);
            painter.fillPath(outline.intersected(corner), accent);
        }
        painter.strokePath(outline, hasFocus() ? QPen(palette().color(QPalette::Text), 2) : QPen(border));
        painter.setPen(palette().color(QPalette::Active, isOn ? QPalette::Base : QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

CountToggles::CountToggles(List list, QWidget* parent)
    : QWidget(parent)
    , m_list(list)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int count = 0; count <= 8; ++count) {
        auto* toggle = new CountKey(QString::number(count));
        toggle->setAccessibleName(list == List::Birth ? tr("Birth at %1").arg(count) : tr("Survival at %1").arg(count));
        connect(toggle, &QCheckBox::clicked, this, [this, count](bool isOn) { emit toggled(entriesFor(count), isOn); });
        row->addWidget(toggle);
        m_toggles.push_back(toggle);
    }
    row->addStretch();
}

void CountToggles::setRule(const NeighbourRule& rule)
{
    m_neighbourhood = rule.neighbourhood;
    int count = 0;
    for (QCheckBox* toggle : m_toggles) {
        const NeighbourTable entries = entriesFor(count++);
        const NeighbourTable chosen = entries & rule.table;
        const bool isPartial = chosen.any() && chosen != entries;
        toggle->setEnabled(entries.any());
        toggle->setCheckState(isPartial ? Qt::PartiallyChecked : chosen.any() ? Qt::Checked : Qt::Unchecked);
        toggle->setToolTip(isPartial ? tr("Only in some arrangements") : QString());
    }
}

NeighbourTable CountToggles::entriesFor(int count) const
{
    NeighbourCounts counts;
    (m_list == List::Birth ? counts.birth : counts.survival) = static_cast<std::uint16_t>(1U << count);
    return tableOf(counts, m_neighbourhood);
}

} // namespace vivarium
