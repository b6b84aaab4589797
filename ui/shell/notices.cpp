#include "ui/shell/notices.h"

#include "ui/shell/theme/icons.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <utility>

namespace vivarium {

Notices::Notices(QWidget* parent)
    : QWidget(parent)
{
    // A click on a notice must not draw a cell under it.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    parent->installEventFilter(this);
    hide();
}

QWidget* Notices::post(Level level, const QString& text, const QList<Offer>& offers)
{
    constexpr qsizetype maxNotices = 4;
    constexpr qsizetype maxLength = 600;
    const QString shown = text.size() > maxLength ? text.left(maxLength) + u'…' : text;
    if (const qsizetype twin = texts().indexOf(shown); twin >= 0)
        dismiss(m_notices[twin]);
    if (m_notices.size() == maxNotices)
        dismiss(m_notices.first());

    auto* notice = new QFrame(this);
    notice->setObjectName("notice");
    notice->setProperty("level",
                        QString::fromLatin1(std::array{"info", "warning", "error"}.at(std::to_underlying(level))));
    notice->setAccessibleName(shown);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(10, 5, 5, 5);

    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(shown);
    label->setWordWrap(true);
    row->addWidget(label, 1);

    for (const Offer& offer : offers) {
        auto* button = new QPushButton(offer.text);
        connect(button, &QPushButton::clicked, this, [this, notice, offer] {
            dismiss(notice);
            offer.onTaken();
        });
        row->addWidget(button);
    }

    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, [this, notice] { dismiss(notice); });
    row->addWidget(close);

    if (level == Level::Info && offers.isEmpty())
        QTimer::singleShot(8000, notice, [this, notice] { dismiss(notice); });
    m_notices.append(notice);
    notice->show();
    arrange();
    return notice;
}

void Notices::dismissAll()
{
    while (!m_notices.isEmpty())
        dismiss(m_notices.last());
}

QStringList Notices::texts() const
{
    QStringList texts;
    for (const QWidget* notice : m_notices)
        texts.append(notice->accessibleName());
    return texts;
}

bool Notices::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void Notices::dismiss(QWidget* notice)
{
    if (!m_notices.removeOne(notice))
        return;
    if (notice->isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    notice->hide();
    notice->deleteLater();
    arrange();
}

void Notices::arrange()
{
    constexpr int gap = 6;
    const int width = std::min(parentWidget()->width() - (4 * gap), 90 * fontMetrics().averageCharWidth());
    int height = 0;
    for (QWidget* notice : std::as_const(m_notices)) {
        notice->ensurePolished();
        notice->setGeometry(0, height, width, notice->heightForWidth(width));
        height += notice->height() + gap;
    }
    setGeometry((parentWidget()->width() - width) / 2, 2 * gap, width, height);
    setVisible(!m_notices.isEmpty());
    raise();
}

} // namespace vivarium
