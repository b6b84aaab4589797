#pragma once

#include "core/rules/families.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace vivarium {

/// "From 34 to 45" for a rule with a range. It edits the first interval, and lists any others.
class IntervalEditor : public QWidget {
    Q_OBJECT

public:
    /// The names are for screen readers.
    IntervalEditor(const QString& fromName, const QString& toName, QWidget* parent = nullptr);

    void setIntervals(const std::vector<RangeRule::Interval>& intervals, int highestCount);

signals:
    void edited(const std::vector<vivarium::RangeRule::Interval>& intervals);

private:
    void setFirst(int lowest, int highest);

    std::vector<RangeRule::Interval> m_intervals;
    QSpinBox* m_from;
    QSpinBox* m_to;
    QLabel* m_others;
};

} // namespace vivarium
