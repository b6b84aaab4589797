#include "ui/editing/rules/rule_dialog.h"

#include "core/session/wording.h"
#include "ui/editing/rules/grid_editor.h"
#include "ui/editing/rules/preset_items.h"
#include "ui/editing/rules/rule_controls.h"
#include "ui/editing/rules/rule_preview.h"
#include "ui/editing/rules/rule_reader.h"
#include "ui/shell/form_parts.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QVBoxLayout>

#include <utility>

namespace vivarium {

RuleDialog::RuleDialog(const Rule& rule, const RuleFinder& finder, QWidget* parent)
    : QDialog(parent)
    , m_reader(new RuleReader(this))
    , m_search(new QLineEdit)
    , m_presets(new QListView)
    , m_controls(new RuleControls)
    , m_grid(new GridEditor)
    , m_preview(new RulePreview)
    , m_text(new QLineEdit)
    , m_mistake(makeHint())
{
    setWindowTitle(tr("Rule"));
    m_reader->setFinder(finder);
    m_search->setAccessibleName(tr("Search the named rules"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_presets->setAccessibleName(tr("Named rules"));
    m_presets->setModel(makePresetModel(this));
    m_presets->setItemDelegate(new PresetDelegate(this));
    m_presets->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_presets->setMinimumWidth(PresetDelegate::preferredWidth(fontMetrics()) / 2);
    m_text->setAccessibleName(tr("Rule"));

    markAsMistake(*m_mistake, true);
    m_mistake->setMinimumHeight(4 * fontMetrics().lineSpacing());

    auto* randomButton = new QPushButton(tr("R&andom Rule"));
    randomButton->setToolTip(tr("Try other birth and survival counts"));
    randomButton->setAccessibleName(tr("Random rule"));
    randomButton->setAutoDefault(false);
    layOut(randomButton);

    connect(randomButton, &QPushButton::clicked, m_controls, &RuleControls::randomise);
    connect(m_search, &QLineEdit::textChanged, this, &RuleDialog::filterPresets);
    connect(m_presets->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { readPreset(selected.indexes().value(0)); });
    connect(m_presets, &QListView::doubleClicked, this, &RuleDialog::accept);
    connect(m_controls, &RuleControls::edited, this, &RuleDialog::readControls);
    connect(m_grid, &GridEditor::edited, this, &RuleDialog::readControls);
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) { read(text, Source::Text); });
    connect(m_reader, &RuleReader::ruleRead, this, &RuleDialog::onRuleRead);
    connect(m_reader, &RuleReader::failed, this, &RuleDialog::showMistake);
    showRule(rule);
    m_text->setFocus();
    constexpr int smallScreen = 1024;
    const QSize roomy(std::min(minimumSizeHint().width() + m_presets->minimumWidth(), smallScreen),
                      sizeHint().height());
    resize(roomy.boundedTo(screen()->availableSize()));
}

void RuleDialog::layOut(QPushButton* randomButton)
{
    auto* named = new QVBoxLayout;
    named->addWidget(makeHeading(tr("Named rules")));
    named->addWidget(m_search);
    named->addWidget(m_presets);

    auto* controls = new QVBoxLayout;
    controls->addWidget(m_controls);
    controls->addSpacing(8);
    controls->addStretch();
    controls->addWidget(makeHeading(tr("Grid")));
    controls->addWidget(m_grid);

    QLabel* textHeading = makeHeading(tr("&Rule as text"));
    textHeading->setBuddy(m_text);
    auto* outcome = new QVBoxLayout;
    outcome->addLayout(makeRow({makeHeading(tr("Preview")), makeHint(tr("Click to restart"))}));
    outcome->addWidget(m_preview);
    outcome->addWidget(randomButton);
    outcome->addSpacing(8);
    outcome->addWidget(textHeading);
    outcome->addWidget(m_text);
    outcome->addWidget(m_mistake, 1);
    m_mistake->setFixedWidth(m_preview->width());

    auto* columns = new QHBoxLayout;
    columns->addLayout(named, 1);
    for (QVBoxLayout* column : {controls, outcome}) {
        columns->addSpacing(14);
        columns->addLayout(column);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_okButton = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &RuleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RuleDialog::reject);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 12);
    page->addLayout(columns);
    page->addWidget(buttons);
}

QString RuleDialog::mistake() const
{
    return m_mistake->text();
}

void RuleDialog::accept()
{
    // Where buttons take no focus, a number that was just typed has not been reported yet.
    m_okButton->setFocus();
    m_acceptsWhenRead = m_reading.has_value();
    if (!m_reading && mistake().isEmpty())
        QDialog::accept();
}

void RuleDialog::resizeEvent(QResizeEvent* /*event*/)
{
    // Some families need more controls, which must not push the buttons off the screen.
    const QRect room = screen()->availableGeometry();
    if (const int excess = frameGeometry().bottom() - room.bottom(); isVisible() && excess > 0)
        move(x(), std::max(y() - excess, room.top()));
}

void RuleDialog::read(const QString& text, Source source)
{
    m_reading = source;
    m_acceptsWhenRead = false;
    m_okButton->setEnabled(true);
    m_reader->read(text);
}

void RuleDialog::readPreset(const QModelIndex& index)
{
    if (!m_isShowing && index.isValid())
        read(index.data(Qt::UserRole).toString(), Source::Preset);
}

void RuleDialog::onRuleRead(const Rule& rule)
{
    const bool accepts = m_acceptsWhenRead;
    if (m_reading == Source::Preset) {
        // The controls take it even if the grid does not, so that mending the grid is enough.
        m_controls->setRule(rule);
        readControls();
    } else {
        showRule(rule);
    }
    if (accepts)
        accept();
}

void RuleDialog::readControls()
{
    m_reader->forget();
    m_text->setText(QString::fromStdString(m_controls->rule().withTopology(m_grid->topology()).text()));
    if (const auto rule = ruleOnGrid(m_controls->rule(), m_grid->topology()))
        showRule(*rule);
    else
        showMistake(toText(rule.error()));
}

void RuleDialog::filterPresets()
{
    const QAbstractItemModel& model = *m_presets->model();
    for (int row = 0; row < model.rowCount(); ++row) {
        const QString words = model.index(row, 0).data(presetSearchRole).toString() + u' ' +
                              model.index(row, 0).data(Qt::UserRole).toString();
        m_presets->setRowHidden(row, !words.contains(m_search->text().trimmed(), Qt::CaseInsensitive));
    }
}

void RuleDialog::showRule(const Rule& rule)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_rule = rule;
    if (!m_text->isModified()) {
        m_text->setText(QString::fromStdString(rule.text()));
        m_text->setCursorPosition(0);
    }
    m_controls->setRule(rule);
    m_grid->setTopology(rule.topology());
    m_preview->setRule(rule);
    m_presets->selectionModel()->setCurrentIndex(m_presets->model()->index(presetRow(rule), 0),
                                                 QItemSelectionModel::ClearAndSelect);
    showMistake({});
}

void RuleDialog::showMistake(const QString& explanation)
{
    if (std::exchange(m_acceptsWhenRead, false) && !explanation.isEmpty())
        m_text->setFocus();
    m_reading.reset();
    m_mistake->setText(explanation);
    m_text->setAccessibleDescription(explanation);
    m_okButton->setEnabled(explanation.isEmpty());
}

} // namespace vivarium
