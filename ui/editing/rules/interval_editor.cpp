#include "ui/editing/rules/interval_editor.h"

#include "core/rules/notations/range_notation.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

#include <algorithm>

namespace vivarium {

IntervalEditor::IntervalEditor(const QString& fromName, const QString& toName, QWidget* parent)
    : QWidget(parent)
    , m_from(makeNumberBox(fromName, 0, 0))
    , m_to(makeNumberBox(toName, 0, 0))
    , m_others(new QLabel)
{
    setLayout(makeRow({new QLabel(tr("from")), m_from, new QLabel(tr("to")), m_to, m_others}));
    connect(m_from, &QSpinBox::valueChanged, this, [this](int from) { setFirst(from, std::max(from, m_to->value())); });
    connect(m_to, &QSpinBox::valueChanged, this, [this](int to) { setFirst(std::min(m_from->value(), to), to); });
}

void IntervalEditor::setIntervals(const std::vector<RangeRule::Interval>& intervals, int highestCount)
{
    m_intervals = intervals;
    const RangeRule::Interval first = intervals.empty() ? RangeRule::Interval() : intervals.front();
    for (QSpinBox* box : {m_from, m_to}) {
        const QSignalBlocker blocker(box);
        box->setMaximum(highestCount);
        box->setSpecialValueText(intervals.empty() ? tr("none") : QString());
        box->setValue(box == m_from ? first.lowest : first.highest);
    }
    QString others;
    if (intervals.size() > 1)
        others = tr("or %1").arg(QString::fromStdString(spellIntervals({intervals.begin() + 1, intervals.end()})));
    m_others->setText(fontMetrics().elidedText(others, Qt::ElideRight, 20 * fontMetrics().averageCharWidth()));
}

void IntervalEditor::setFirst(int lowest, int highest)
{
    auto intervals = m_intervals;
    intervals.resize(std::max<std::size_t>(intervals.size(), 1));
    intervals.front() = {lowest, highest};
    emit edited(intervals);
}

} // namespace vivarium
