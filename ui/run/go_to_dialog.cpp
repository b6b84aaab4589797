#include "ui/run/go_to_dialog.h"

#include "core/session/wording.h"
#include "ui/shell/form_parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <utility>

namespace vivarium {

GoToDialog::GoToDialog(BigInt current, BigInt earliest, QWidget* parent)
    : QDialog(parent)
    , m_current(std::move(current))
    , m_earliest(std::move(earliest))
    , m_field(new QLineEdit)
    , m_explanation(new QLabel)
{
    setWindowTitle(tr("Go to Generation"));
    auto* prompt = new QLabel(tr("&Generation (now %1):").arg(formatNumber(m_current)));
    prompt->setBuddy(m_field);
    m_field->setAccessibleName(tr("Generation"));
    m_field->setMinimumWidth(56 * fontMetrics().averageCharWidth());
    m_explanation->setProperty("muted", true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_go = buttons->button(QDialogButtonBox::Ok);
    m_go->setText(tr("Go"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(prompt);
    column->addWidget(m_field);
    column->addWidget(m_explanation);
    column->addSpacing(10);
    column->addWidget(buttons);

    connect(m_field, &QLineEdit::textChanged, this, &GoToDialog::explain);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit generationChosen(*typedGeneration());
    });
    explain();
}

std::optional<BigInt> GoToDialog::typedGeneration() const
{
    const QString text = m_field->text().trimmed();
    const int sign = text.startsWith(u'+') ? 1 : text.startsWith(u'-') ? -1 : 0;
    std::optional<BigInt> count = parseCount(withoutLocalFormat(text.mid(sign == 0 ? 0 : 1)));
    if (count && sign != 0)
        return BigInt(m_current + (sign * *count));
    return count;
}

void GoToDialog::explain()
{
    const std::optional<BigInt> generation = typedGeneration();
    const bool isReachable = generation && *generation >= m_earliest;
    const bool isBlank = m_field->text().trimmed().isEmpty();
    if (isBlank)
        m_explanation->setText(tr("Such as 5000, 1e9 or 2^64; +100 or -4 count from now."));
    else if (!generation)
        m_explanation->setText(tr("That is not a whole number up to 2^%1.").arg(maxCountBits));
    else if (!isReachable)
        m_explanation->setText(tr("This run goes back only to generation %1.").arg(formatNumber(m_earliest)));
    else
        m_explanation->setText(tr("Generation %1").arg(formatNumber(*generation)));
    markAsMistake(*m_explanation, !isBlank && !isReachable);
    m_go->setEnabled(isReachable);
}

} // namespace vivarium
