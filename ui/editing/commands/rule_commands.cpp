#include "ui/editing/commands/rule_commands.h"

#include "core/editing/rule_change.h"
#include "core/formats/rule_folders.h"
#include "core/rules/presets.h"
#include "core/session/explaining.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/commands/history_rule_commands.h"
#include "ui/editing/rules/rule_dialog.h"
#include "ui/editing/rules/rule_field.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/plain_text.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QLineEdit>
#include <QMainWindow>
#include <QPointer>
#include <QToolButton>

namespace vivarium {

namespace {

QStringList describeLoss(const RuleChangeLoss& loss, bool isFromHistory, const Rule& rule)
{
    QStringList lines;
    if (loss.offGrid > 0)
        lines << RuleCommands::tr("Cells outside the new grid: %1").arg(formatNumber(loss.offGrid));
    if (loss.inMissingStates > 0 && isFromHistory && rule.stateCount() == 2) {
        lines << RuleCommands::tr("Trails, marks and walls, which are not alive: %1")
                     .arg(formatNumber(loss.inMissingStates));
    } else if (loss.inMissingStates > 0) {
        lines << RuleCommands::tr("Cells in states above %1, the new rule's highest: %2")
                     .arg(QString::number(rule.stateCount() - 1), formatNumber(loss.inMissingStates));
    }
    return lines;
}

} // namespace

RuleCommands::RuleCommands(Context& context)
    : m_context(context)
    , m_name(new QToolButton)
    , m_field(new RuleField)
{
    QAction* inWords = context.cells.add({"run.ruleInWords", tr("Say the Rule in Words")}, [this] { sayRule(); });
    m_name->setObjectName("ruleName");
    m_name->setAccessibleName(inWords->text());
    m_name->setToolTip(inWords->text());
    m_name->setFocusPolicy(Qt::TabFocus);
    connect(m_name, &QToolButton::clicked, inWords, &QAction::trigger);
    QAction* nameInBar = context.bars.add(ToolBarSection::Rule, m_name);

    // In a narrow window it gives way to the buttons after it.
    m_field->setMinimumWidth(m_field->sizeHint().width() / 2);
    QAction* fieldInBar = context.bars.add(ToolBarSection::Rule, m_field);
    connect(m_field, &RuleField::ruleChosen, this, &RuleCommands::changeRule);
    connect(m_field, &RuleField::finished, this, [this] { m_context.canvas.setFocus(); });

    QAction* dialog = context.cells.add({"run.ruleDialog", tr("R&ule and Grid…"), {Qt::CTRL | Qt::Key_U}, "rule"},
                                        [this] { openDialog(); });
    QAction* type = context.cells.add({"run.typeRule", tr("&Type a Rule"), {Qt::CTRL | Qt::Key_K}}, [this] {
        // A narrow window hides the field, and what was typed would then be taken as commands.
        if (!m_field->isVisible()) {
            openDialog();
            return;
        }
        m_field->setFocus();
        m_field->lineEdit()->selectAll();
    });
    context.bars.add(MenuSection::RunRule, {dialog, type, inWords});
    context.bars.add(ToolBarSection::Rule, {dialog});
    (new HistoryRuleCommands(context))->setParent(this);
    connect(&context.workspace, &Workspace::currentChanged, this, [=, &cells = context.cells] {
        nameInBar->setVisible(cells.isAvailable());
        fieldInBar->setVisible(cells.isAvailable());
    });
    context.workspace.watch(Change::Rule | Change::File, this, &RuleCommands::showDocument);
    showDocument();
}

void RuleCommands::changeRule(const Rule& rule)
{
    const Rule& own = m_context.cells.document().rule();
    if (own.table().empty() || rule.name() != own.name() || rule.family() == own.family()) {
        confirmLoss(rule);
        return;
    }
    const Rule kept = own.withTopology(rule.topology());
    ask(m_context.window, tr("There are two rules called %1.").arg(QString::fromStdString(rule.name()).left(60)),
        tr("This pattern has a table of its own, which differs from the one found under that name."),
        {{tr("Keep This Table"), QMessageBox::AcceptRole, [this, kept] { confirmLoss(kept); }},
         {tr("Use the Other Table"), QMessageBox::AcceptRole, [this, rule] { confirmLoss(rule); }}});
}

void RuleCommands::confirmLoss(const Rule& rule)
{
    const QPointer<Document> document = &m_context.cells.document();
    if (holdsAllOf(rule, document->rule())) {
        document->edit(edits::changeRule(rule));
        return;
    }
    const auto confirm = [this, document, rule,
                          isFromHistory = document->rule().annotated() != nullptr](const RuleChangeLoss& loss) {
        const auto apply = [document, rule] {
            if (document)
                document->edit(edits::changeRule(rule));
        };
        const QStringList lines = describeLoss(loss, isFromHistory, rule);
        if (lines.isEmpty()) {
            apply();
            return;
        }
        ask(m_context.window, tr("Changing to %1 will remove cells.").arg(QString::fromStdString(rule.text()).left(60)),
            lines.join(u'\n') + tr("\n\nUndo brings them back."),
            {{tr("Change Rule"), QMessageBox::AcceptRole, apply}});
    };
    document->inspect([this, rule, confirm](const DocumentState& state) {
        m_context.tasks.run(
            Tasks::Lane::Parallel, tr("Changing the rule"),
            [world = state.world, rule](const Job& job) {
                const RuleChangeLoss loss = lossByRuleChange(world, rule);
                return job.isCancelled() ? std::nullopt : std::optional(loss);
            },
            [confirm](const std::optional<RuleChangeLoss>& loss) {
                if (loss)
                    confirm(*loss);
            });
    });
}

void RuleCommands::showDocument()
{
    m_context.notices.dismiss(m_description);
    m_field->setRuleFinder(finder());
    m_field->setRule(m_context.cells.document().rule());
    const RulePreset* preset = presetOf(m_context.cells.document().rule());
    const QString name = preset != nullptr ? QString::fromUtf8(preset->name) : tr("Rule");
    m_name->setText(
        asLabel(m_name->fontMetrics().elidedText(name, Qt::ElideRight, 14 * m_name->fontMetrics().averageCharWidth())));
}

void RuleCommands::sayRule()
{
    const Rule& rule = m_context.cells.document().rule();
    const RulePreset* preset = presetOf(rule);
    const QString name =
        preset != nullptr ? QString::fromUtf8(preset->name) : QString::fromStdString(rule.name()).left(60);
    QString words = ruleInWords(rule);
    if (preset != nullptr)
        words += u'\n' + toText(preset->description);
    QList<Notices::Offer> offers;
    if (QAction* why = m_context.actions.action(QStringLiteral("view.why")); !why->isChecked())
        offers.append({tr("Show Why"), [why] { why->setChecked(true); }});
    m_description = m_context.notices.post(Notices::Level::Info, tr("%1: %2").arg(name, words), offers);
}

void RuleCommands::openDialog()
{
    auto* dialog = new RuleDialog(m_context.cells.document().rule(), finder(), &m_context.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { changeRule(dialog->rule()); });
    dialog->open();
}

RuleFinder RuleCommands::finder() const
{
    const Document& document = m_context.cells.document();
    const QString& fileName = document.fileName();
    return ruleFinder(fileName.isEmpty() ? defaultRuleFolders() : ruleFoldersBeside(toPath(fileName)), document.rule());
}

} // namespace vivarium
