#include "ui/editing/rules/rule_controls.h"

#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/notations/range_notation.h"
#include "core/rules/variations.h"
#include "ui/editing/rules/count_toggles.h"
#include "ui/editing/rules/interval_editor.h"
#include "ui/editing/rules/neighbourhood_picker.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QCheckBox>
#include <QLabel>
#include <QSpinBox>
#include <QVBoxLayout>

#include <algorithm>

namespace vivarium {

RuleControls::RuleControls(QWidget* parent)
    : QWidget(parent)
    , m_neighbourhood(new NeighbourhoodPicker)
    , m_rangeRow(new QWidget)
    , m_range(makeNumberBox(tr("Range"), 1, RangeRule::maxRange))
    , m_countsCentre(new QCheckBox(tr("Count the cell &itself")))
    , m_tableNote(makeHint(tr("This rule is a table, not a list of counts. Pick a neighbourhood to start a new rule.")))
    , m_birthToggles(new CountToggles(CountToggles::List::Birth))
    , m_survivalToggles(new CountToggles(CountToggles::List::Survival))
    , m_birthInterval(new IntervalEditor(tr("Birth from"), tr("Birth to")))
    , m_survivalInterval(new IntervalEditor(tr("Survival from"), tr("Survival to")))
    , m_states(makeNumberBox(tr("States"), 2, 256))
    , m_statesHint(makeHint())
{
    m_range->setValue(5);
    layOut();
    connectControls();
    setRule(m_rule);
}

void RuleControls::layOut()
{
    m_rangeRow->setLayout(makeRow({new QLabel(tr("Range:")), m_range, m_countsCentre}));
    m_statesHint->setWordWrap(false);
    m_statesHint->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    const auto addSection = [column](const QString& heading, const QString& hint,
                                     std::initializer_list<QWidget*> parts) {
        QLabel* hintLabel = makeHint(hint);
        hintLabel->setWordWrap(false);
        column->addLayout(makeRow({makeHeading(heading), hintLabel}));
        for (QWidget* part : parts)
            column->addWidget(part);
        column->addSpacing(8);
    };
    addSection(tr("Neighbours"), tr("The cells that each cell looks at"), {m_neighbourhood, m_rangeRow, m_tableNote});
    addSection(tr("Birth"), tr("Live neighbours that bring a dead cell to life"), {m_birthToggles, m_birthInterval});
    addSection(tr("Survival"), tr("Live neighbours that keep a live cell alive"),
               {m_survivalToggles, m_survivalInterval});
    column->addLayout(makeRow({makeHeading(tr("States")), m_states, m_statesHint}));
}

template <typename Family, typename Edit>
void RuleControls::edit(Edit apply)
{
    if (const auto* shown = std::get_if<Family>(&m_rule.family())) {
        Family family = *shown;
        apply(family);
        change(namedRule(family));
    }
}

void RuleControls::connectControls()
{
    connect(m_neighbourhood, &NeighbourhoodPicker::neighbourhoodPicked, this,
            [this](Neighbourhood neighbourhood) { change(withNeighbourhood(m_rule, neighbourhood)); });
    connect(m_neighbourhood, &NeighbourhoodPicker::shapePicked, this, &RuleControls::pickShape);
    connect(m_range, &QSpinBox::valueChanged, this, [this] {
        if (const auto* wide = std::get_if<RangeRule>(&m_rule.family()))
            pickShape(wide->shape);
    });
    connect(m_countsCentre, &QCheckBox::clicked, this, [this](bool counts) {
        edit<RangeRule>([counts](RangeRule& rule) {
            rule.countsCentre = counts;
            const int most = highestCount(rule);
            for (auto* interval : {&rule.birth.front(), &rule.survival.front()})
                *interval = {std::min(interval->lowest, most), std::min(interval->highest, most)};
        });
    });
    for (CountToggles* toggles : {m_birthToggles, m_survivalToggles}) {
        connect(toggles, &CountToggles::toggled, this, [this](const NeighbourTable& entries, bool isOn) {
            edit<NeighbourRule>([&](auto& rule) { rule.table = isOn ? rule.table | entries : rule.table & ~entries; });
        });
    }
    for (IntervalEditor* editor : {m_birthInterval, m_survivalInterval}) {
        connect(editor, &IntervalEditor::edited, this, [this, editor](const std::vector<RangeRule::Interval>& counts) {
            edit<RangeRule>(
                [&](RangeRule& rule) { (editor == m_birthInterval ? rule.birth : rule.survival) = counts; });
        });
    }
    connect(m_states, &QSpinBox::valueChanged, this, [this](int states) {
        const auto setStates = [states](auto& rule) { rule.states = states; };
        edit<NeighbourRule>(setStates);
        edit<RangeRule>(setStates);
    });
}

void RuleControls::setRule(const Rule& rule)
{
    m_rule = rule;
    const NeighbourRule* counted = nullptr;
    const RangeRule* wide = nullptr;
    bool isTable = false;
    m_rule.visit([&](const NeighbourRule& family) { counted = &family; },
                 [&](const RangeRule& family) { wide = &family; }, [&](const TreeRule&) { isTable = true; });
    const QSignalBlocker rangeBlocker(m_range);
    const QSignalBlocker statesBlocker(m_states);

    m_neighbourhood->setRule(m_rule);
    m_tableNote->setVisible(isTable);
    for (CountToggles* toggles : {m_birthToggles, m_survivalToggles}) {
        toggles->setRule(counted ? *counted : NeighbourRule());
        toggles->setEnabled(!isTable);
        toggles->setVisible(!wide);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_rangeRow, m_birthInterval, m_survivalInterval})
        part->setVisible(wide != nullptr);
    if (wide) {
        m_range->setValue(wide->range);
        m_countsCentre->setChecked(wide->countsCentre);
        // Only Larger than Life's notation, with one interval in each list, can count the centre.
        m_countsCentre->setEnabled(wide->birth.size() == 1 && wide->survival.size() == 1);
        m_birthInterval->setIntervals(wide->birth, highestCount(*wide));
        m_survivalInterval->setIntervals(wide->survival, highestCount(*wide));
    }

    const int states = m_rule.stateCount();
    m_states->setValue(states);
    m_states->setEnabled(!isTable);
    if (isTable)
        m_statesHint->clear();
    else if (states == 2)
        m_statesHint->setText(tr("With more than two, cells fade."));
    else
        m_statesHint->setText(tr("Fading takes %n generation(s).", nullptr, states - 2));
}

void RuleControls::change(const Rule& rule)
{
    setRule(rule);
    emit edited();
}

void RuleControls::pickShape(RangeRule::Shape shape)
{
    change(withRange(m_rule, m_range->value(), shape));
}

} // namespace vivarium
