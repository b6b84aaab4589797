#include "ui/panels/analysis/analysis_panel.h"

#include "ui/panels/analysis/period_map_view.h"
#include "ui/panels/analysis/tally_table.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/plain_text.h"

#include <QAction>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr int portraitSide = 84;

/// Text that can be copied, and that scrolls if it is long, as an apgcode can be.
QLineEdit* makeFactField(const Fact& fact)
{
    auto* field = new QLineEdit;
    field->setMaxLength(static_cast<int>(fact.value.size()));
    field->setText(fact.value);
    field->setCursorPosition(0);
    field->setReadOnly(true);
    field->setToolTip(asToolTip(fact.value.left(400)));
    field->setAccessibleName(fact.label);
    field->setProperty("fact", true);
    return field;
}

} // namespace

AnalysisPanel::AnalysisPanel(const QList<QAction*>& commands, Canvas& canvas)
    : m_picture(new QLabel)
    , m_title(makeHeading({}))
    , m_detail(makeHint())
    , m_goOn(new QPushButton(tr("Search Ten Times as Far")))
    , m_facts(new QFormLayout)
    , m_periodMap(new PeriodMapView(canvas))
    , m_table(new TallyTable)
{
    setAccessibleName(tr("Analysis"));
    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands) {
        auto* button = new QPushButton(command->icon(), command->iconText());
        button->setToolTip(command->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, command, &QAction::trigger);
        buttons->addWidget(button);
    }

    m_title->setObjectName("findingTitle");
    m_title->setWordWrap(true);
    m_detail->setObjectName("findingDetail");
    auto* words = new QVBoxLayout;
    words->setSpacing(4);
    words->addWidget(m_title);
    words->addWidget(m_detail, 1);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(m_picture, 0, Qt::AlignTop);
    heading->addLayout(words, 1);

    m_facts->setVerticalSpacing(2);
    m_facts->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_goOn->setObjectName("goOn");
    m_goOn->setFocusPolicy(Qt::TabFocus);
    connect(m_goOn, &QPushButton::clicked, this, &AnalysisPanel::goingOn);
    m_table->setMinimumHeight(120);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(10);
    column->addLayout(buttons);
    column->addLayout(heading);
    column->addWidget(m_goOn);
    column->addLayout(m_facts);
    column->addWidget(m_periodMap);
    column->addWidget(m_table, 100);
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void AnalysisPanel::setFinding(const Finding& finding, bool isLight)
{
    const World& world = finding.pictured;
    m_picture->setPixmap(portraitOf(world.pattern, world.rule, portraitSide, *this, isLight));
    m_picture->setVisible(!world.pattern.isEmpty());
    m_title->setText(finding.title);
    m_detail->setText(finding.detail);
    setAccessibleDescription(finding.title + u". "_s + finding.detail);

    while (m_facts->rowCount() > 0)
        m_facts->removeRow(0);
    for (const Fact& fact : finding.facts) {
        QLabel* label = makeHint(fact.label);
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
        m_facts->addRow(label, makeFactField(fact));
    }
    m_goOn->setVisible(finding.mayGoOn);
    m_periodMap->setMap(finding.periodMap, world.rule);
    m_table->setFinding(finding, isLight);
    m_table->setVisible(!finding.tallies.empty());
}

} // namespace vivarium
