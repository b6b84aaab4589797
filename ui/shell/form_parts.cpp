#include "ui/shell/form_parts.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QVariant>

namespace vivarium {

QLabel* makeLabel(const QString& text, const char* style)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style != nullptr)
        label->setProperty(style, true);
    return label;
}

void markAsMistake(QLabel& label, bool isMistake)
{
    // A hint's own colour would win over the theme's.
    if (label.foregroundRole() == QPalette::PlaceholderText) {
        label.setForegroundRole(QPalette::WindowText);
        label.setProperty("muted", true);
    }
    label.setProperty("mistake", isMistake);
    label.style()->unpolish(&label);
    label.style()->polish(&label);
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makeLabel(text);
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
