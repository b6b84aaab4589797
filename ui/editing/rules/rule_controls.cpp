#include "ui/editing/rules/rule_controls.h"

#include "core/rules/notations/block_notation.h"
#include "core/rules/notations/neighbour_notation.h"
#include "core/rules/notations/range_notation.h"
#include "core/rules/parse_rule.h"
#include "core/rules/variations.h"
#include "ui/editing/rules/block_editor.h"
#include "ui/editing/rules/count_toggles.h"
#include "ui/editing/rules/interval_editor.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QComboBox>
#include <QLabel>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QVBoxLayout>

#include <utility>

namespace vivarium {

namespace {

/// The variants before it are the Annotations.
constexpr int alternatingVariant = 4;

RuleParts asVariant(RuleParts parts, int variant)
{
    parts.annotation = variant == alternatingVariant ? Annotation::None : static_cast<Annotation>(variant);
    parts.odd = variant == alternatingVariant ? std::optional(parts.odd.value_or(parts.even)) : std::nullopt;
    return parts;
}

/// The hint takes what room is left, and wraps in it, so that a long translation does not widen the dialog.
QLayout* captionRow(std::initializer_list<QWidget*> widgets, QLabel* hint)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    hint->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    row->addWidget(hint, 1);
    return row;
}

void addRuleSection(QVBoxLayout& column, const QString& heading, const QString& hint,
                    std::initializer_list<QWidget*> parts)
{
    column.addLayout(captionRow({makeHeading(heading)}, makeHint(hint)));
    for (QWidget* part : parts)
        column.addWidget(part);
    column.addSpacing(6);
}

QVBoxLayout& makeFlushColumn(QWidget* widget)
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    return *column;
}

} // namespace

RuleControls::RuleControls(QWidget* parent)
    : QWidget(parent)
    , m_neighbourhood(new NeighbourhoodPicker)
    , m_shape(new ShapeControls)
    , m_tableNote(makeHint(tr("This rule is a table, not a list of counts. Pick a neighbourhood to start a new rule.")))
    , m_countsSection(new QWidget)
    , m_birthToggles(new CountToggles(CountToggles::List::Birth))
    , m_survivalToggles(new CountToggles(CountToggles::List::Survival))
    , m_birthInterval(new IntervalEditor(tr("Birth from"), tr("Birth to")))
    , m_survivalInterval(new IntervalEditor(tr("Survival from"), tr("Survival to")))
    , m_blocksSection(new QWidget)
    , m_blocks(new BlockEditor)
    , m_states(makeNumberBox(tr("States"), 2, 256))
    , m_statesHint(makeHint())
    , m_variant(new QComboBox)
    , m_half(new QComboBox)
{
    m_variant->setAccessibleName(tr("Variant"));
    m_variant->addItems({tr("Plain"), tr("History: trails and marks"), tr("Super: colours and labels"),
                         tr("Investigator: fixed cells"), tr("Two rules by turns")});
    m_half->setAccessibleName(tr("Which of the two rules"));
    m_half->addItems({tr("Even generations"), tr("Odd generations")});
    layOut();
    connectControls();
    setRule(m_rule);
}

void RuleControls::layOut()
{

    QVBoxLayout& counts = makeFlushColumn(m_countsSection);
    addRuleSection(counts, tr("Birth"), tr("Live neighbours that bring a dead cell to life"),
                   {m_birthToggles, m_birthInterval});
    addRuleSection(counts, tr("Survival"), tr("Live neighbours that keep a live cell alive"),
                   {m_survivalToggles, m_survivalInterval});
    counts.addLayout(captionRow({makeHeading(tr("States")), m_states}, m_statesHint));
    addRuleSection(makeFlushColumn(m_blocksSection), tr("Blocks"), tr("Click to change what each becomes"), {m_blocks});

    QVBoxLayout& column = makeFlushColumn(this);
    addRuleSection(column, tr("Neighbours"), tr("The cells that each cell looks at"),
                   {m_neighbourhood, m_shape, m_tableNote});
    column.addWidget(m_countsSection);
    column.addWidget(m_blocksSection);
    column.addLayout(makeRow({makeHeading(tr("Variant")), m_variant, m_half}));
}

template <typename Family, typename Edit>
void RuleControls::editShown(Edit apply)
{
    if (const auto* own = std::get_if<Family>(&shown().family())) {
        Family family = *own;
        apply(family);
        shown() = namedRule(family);
        join();
    }
}

void RuleControls::connectControls()
{
    connect(m_neighbourhood, &NeighbourhoodPicker::picked, this, &RuleControls::pick);
    connect(m_shape, &ShapeControls::edited, this, &RuleControls::editBoth);
    for (CountToggles* toggles : {m_birthToggles, m_survivalToggles}) {
        connect(toggles, &CountToggles::toggled, this, [this](const NeighbourTable& entries, bool isOn) {
            editShown<NeighbourRule>(
                [&](auto& rule) { rule.table = isOn ? rule.table | entries : rule.table & ~entries; });
        });
    }
    for (IntervalEditor* editor : {m_birthInterval, m_survivalInterval}) {
        connect(editor, &IntervalEditor::edited, this, [this, editor](const std::vector<RangeRule::Interval>& counts) {
            editShown<RangeRule>(
                [&](RangeRule& rule) { (editor == m_birthInterval ? rule.birth : rule.survival) = counts; });
        });
    }
    connect(m_blocks, &BlockEditor::edited, this, [this](const BlockRule::Table& table) {
        editShown<BlockRule>([&](BlockRule& rule) { rule.table = table; });
    });
    connect(m_states, &QSpinBox::valueChanged, this,
            [this](int states) { editBoth([states](const Rule& rule) { return withStates(rule, states); }); });
    connect(m_variant, &QComboBox::activated, this, &RuleControls::pickVariant);
    connect(m_half, &QComboBox::activated, this, &RuleControls::showParts);
}

void RuleControls::setRule(const Rule& rule)
{
    if (rule.withTopology({}) != m_rule)
        m_parts = RuleParts::of(rule);
    m_rule = rule.withTopology({});
    showParts();
}

void RuleControls::randomise()
{
    std::mt19937 random(QRandomGenerator::global()->generate());
    shown() = withRandomCounts(shown(), random);
    join();
}

void RuleControls::showParts()
{
    // A box that is hidden reports a number that was still being typed, which would edit the rule that is being shown.
    const QSignalBlocker quietShape(m_shape);
    const QSignalBlocker quietStates(m_states);

    const NeighbourRule* counted = nullptr;
    const RangeRule* wide = nullptr;
    const BlockRule* blocks = nullptr;
    bool isTable = false;
    shown().visit([&](const NeighbourRule& family) { counted = &family; },
                  [&](const RangeRule& family) { wide = &family; }, [&](const BlockRule& family) { blocks = &family; },
                  [&](const TreeRule&) { isTable = true; });

    // What goes, goes first, or the dialog would grow to hold both.
    for (QWidget* section : {m_countsSection, m_blocksSection, static_cast<QWidget*>(m_shape)}) {
        if (section == m_shape ? !wide : (section == m_blocksSection) != (blocks != nullptr))
            section->hide();
    }
    m_neighbourhood->setRule(shown());
    m_tableNote->setVisible(isTable);
    m_countsSection->setVisible(blocks == nullptr);
    m_countsSection->setEnabled(!isTable);
    m_blocksSection->setVisible(blocks != nullptr);
    if (blocks)
        m_blocks->setTable(blocks->table);
    for (CountToggles* toggles : {m_birthToggles, m_survivalToggles}) {
        toggles->setRule(counted ? *counted : NeighbourRule());
        toggles->setVisible(!wide);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_shape, m_birthInterval, m_survivalInterval})
        part->setVisible(wide != nullptr);
    if (wide) {
        m_shape->setRule(*wide);
        m_birthInterval->setIntervals(wide->birth, highestCount(*wide));
        m_survivalInterval->setIntervals(wide->survival, highestCount(*wide));
    }

    const int states = shown().stateCount();
    m_states->setValue(states);
    if (isTable)
        m_statesHint->clear();
    else if (states == 2)
        m_statesHint->setText(tr("With more than two, cells fade."));
    else
        m_statesHint->setText(tr("Fading takes %n generation(s).", nullptr, states - 2));

    m_variant->setCurrentIndex(m_parts.odd ? alternatingVariant : std::to_underlying(m_parts.annotation));
    const auto* variants = static_cast<QStandardItemModel*>(m_variant->model());
    for (int variant = 1; variant < alternatingVariant; ++variant)
        variants->item(variant)->setEnabled(counted && states == 2 && !m_parts.even.flashes());
    variants->item(alternatingVariant)->setEnabled(asVariant(m_parts, alternatingVariant).joined().has_value());
    m_half->setVisible(m_parts.odd.has_value());
}

void RuleControls::pick(NeighbourhoodPicker::Choice choice)
{
    using enum NeighbourhoodPicker::Choice;
    editBoth([choice](const Rule& rule) {
        const bool isTriangular = rule.tiling() == Tiling::Triangular;
        if (choice == Blocks)
            return rule.hasBlocks() ? rule : *parseRule("Billiard Balls");
        if (choice == Triangles)
            return isTriangular ? rule : *parseRule("Triangular Life");
        if (choice != Range)
            return withNeighbourhood(rule, static_cast<Neighbourhood>(choice));
        const bool hasRange = std::holds_alternative<RangeRule>(rule.family()) && !isTriangular;
        return hasRange ? rule : withRange(isTriangular ? Rule() : rule, 5, RangeRule::Shape::Square);
    });
}

void RuleControls::pickVariant(int index)
{
    m_parts = asVariant(m_parts, index);
    m_half->setCurrentIndex(0);
    join();
}

Rule& RuleControls::shown()
{
    return m_parts.odd && m_half->currentIndex() == 1 ? *m_parts.odd : m_parts.even;
}

void RuleControls::editBoth(const RuleEdit& edit)
{
    m_parts.even = edit(m_parts.even);
    if (m_parts.odd)
        m_parts.odd = edit(*m_parts.odd);
    join();
}

void RuleControls::join()
{
    // A variant that the edited rule cannot have gives way.
    const Result<Rule> whole = m_parts.joined();
    if (!whole)
        m_parts = {Rule(shown())};
    m_rule = whole.value_or(m_parts.even);
    showParts();
    emit edited();
}

} // namespace vivarium
