#pragma once

#include "core/rules/rule.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace vivarium {

class CountToggles;
class IntervalEditor;
class NeighbourhoodPicker;

/// Neighbourhood, birth, survival and states. The grid is not its business.
class RuleControls : public QWidget {
    Q_OBJECT

public:
    explicit RuleControls(QWidget* parent = nullptr);

    void setRule(const Rule& rule);
    [[nodiscard]] const Rule& rule() const { return m_rule; }

signals:
    /// The user changed `rule()`. It may be one that `ruleOnGrid` refuses.
    void edited();

private:
    void layOut();
    void connectControls();
    void change(const Rule& rule);
    void pickShape(RangeRule::Shape shape);
    /// Changes the rule if it is of that family.
    template <typename Family, typename Edit>
    void edit(Edit apply);

    Rule m_rule;
    NeighbourhoodPicker* m_neighbourhood;
    QWidget* m_rangeRow;
    QSpinBox* m_range;
    QCheckBox* m_countsCentre;
    QLabel* m_tableNote;
    CountToggles* m_birthToggles;
    CountToggles* m_survivalToggles;
    IntervalEditor* m_birthInterval;
    IntervalEditor* m_survivalInterval;
    QSpinBox* m_states;
    QLabel* m_statesHint;
};

} // namespace vivarium
