#include "ui/shell/progress_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace vivarium {

ProgressStrip::ProgressStrip(QWidget* parent)
    : QWidget(parent)
    , m_label(new QLabel)
    , m_bar(new QProgressBar)
{
    m_label->setTextFormat(Qt::PlainText);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 6);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setFocusPolicy(Qt::TabFocus);
    connect(cancel, &QPushButton::clicked, this, &ProgressStrip::cancelled);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    hide();
}

void ProgressStrip::showProgress(const QString& work, std::optional<double> fraction)
{
    constexpr int steps = 1000;
    m_label->setText(fontMetrics().elidedText(work, Qt::ElideMiddle, 220));
    m_bar->setAccessibleName(work);
    m_bar->setRange(0, fraction ? steps : 0);
    m_bar->setValue(qRound(fraction.value_or(0) * steps));
    show();
}

} // namespace vivarium
