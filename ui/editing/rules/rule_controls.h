#pragma once

#include "core/rules/rule_parts.h"
#include "ui/editing/rules/neighbourhood_picker.h"
#include "ui/editing/rules/shape_controls.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace vivarium {

class BlockEditor;
class CountToggles;
class IntervalEditor;

/// Neighbourhood, birth, survival and states, and what is built on top of them. The grid is not its business.
class RuleControls : public QWidget {
    Q_OBJECT

public:
    explicit RuleControls(QWidget* parent = nullptr);

    void setRule(const Rule& rule);
    [[nodiscard]] const Rule& rule() const { return m_rule; }
    /// Gives the rule that is shown other counts.
    void randomise();

signals:
    /// The user changed `rule()`. It may be one that `ruleOnGrid` refuses.
    void edited();

private:
    void layOut();
    void connectControls();
    void showParts();
    void pick(NeighbourhoodPicker::Choice choice);
    void pickVariant(int index);
    /// Of a rule that alternates, the half that is shown.
    [[nodiscard]] Rule& shown();
    /// Changes that half if it is of that family.
    template <typename Family, typename Edit>
    void editShown(Edit apply);
    void editBoth(const RuleEdit& edit);
    void join();

    Rule m_rule;
    RuleParts m_parts;
    NeighbourhoodPicker* m_neighbourhood;
    ShapeControls* m_shape;
    QLabel* m_tableNote;
    QWidget* m_countsSection;
    CountToggles* m_birthToggles;
    CountToggles* m_survivalToggles;
    IntervalEditor* m_birthInterval;
    IntervalEditor* m_survivalInterval;
    QWidget* m_blocksSection;
    BlockEditor* m_blocks;
    QSpinBox* m_states;
    QLabel* m_statesHint;
    QComboBox* m_variant;
    QComboBox* m_half;
};

} // namespace vivarium
