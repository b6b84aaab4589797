#include "ui/rules/form_parts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace vivarium {

QSpinBox* makeNumberBox(const QString& accessibleName, int lowest, int highest)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(accessibleName);
    box->setRange(lowest, highest);
    box->setKeyboardTracking(false);
    return box;
}

QLabel* makeHint(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->addStretch();
    return row;
}

} // namespace vivarium
