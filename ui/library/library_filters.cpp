#include "ui/library/library_filters.h"

#include "core/session/wording.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>

namespace vivarium {

bool LibraryFilters::Faster::operator()(const Velocity& a, const Velocity& b) const
{
    return std::pair(a.displacement.x * b.period, b) > std::pair(b.displacement.x * a.period, a);
}

LibraryFilters::LibraryFilters(QWidget* parent)
    : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    m_kind = addChoice(tr("Any kind"), tr("Kind"));
    m_period = addChoice(tr("Any period"), tr("Period"));
    m_speed = addChoice(tr("Any speed"), tr("Speed"));
    row->addWidget(m_kind, 7);
    row->addWidget(m_period, 6);
    row->addWidget(m_speed, 8);
    for (const NamedKind& kind : knownKinds())
        m_kind->addItem(kind.name, kind.id);
}

void LibraryFilters::offer(std::span<const LibraryEntry> entries)
{
    const QSignalBlocker sameChoices(this);
    for (const LibraryEntry& entry : entries) {
        if (entry.facts.period == 0)
            continue;
        if (const auto [place, isNew] = m_periods.insert(entry.facts.period); isNew) {
            m_period->insertItem(static_cast<int>(std::distance(m_periods.begin(), place)) + 1, shortPeriod(*place),
                                 static_cast<qlonglong>(*place));
        }
        const auto speed = entry.facts.speed();
        if (!speed)
            continue;
        if (const auto [place, isNew] = m_speeds.insert(*speed); isNew) {
            m_speed->insertItem(static_cast<int>(std::distance(m_speeds.begin(), place)) + 1,
                                toText(speed->speedText()));
        }
    }
}

void LibraryFilters::clear()
{
    for (QComboBox* choice : {m_kind, m_period, m_speed})
        choice->setCurrentIndex(-1);
}

LibraryQuery LibraryFilters::query() const
{
    LibraryQuery query{.kind = m_kind->currentData().toString(), .period = m_period->currentData().toLongLong()};
    if (m_speed->currentIndex() > 0)
        query.speed = *std::next(m_speeds.begin(), m_speed->currentIndex() - 1);
    return query;
}

QComboBox* LibraryFilters::addChoice(const QString& any, const QString& name)
{
    auto* choice = new QComboBox(this);
    choice->addItem(any);
    // "Any period" is too wide for a third of the dock, so a filter that is off shows only its name.
    choice->setPlaceholderText(name);
    choice->setCurrentIndex(-1);
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(3);
    choice->view()->setMinimumWidth(10 * fontMetrics().height());
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice](int index) {
        if (index == 0)
            choice->setCurrentIndex(-1);
        else
            emit changed();
    });
    return choice;
}

} // namespace vivarium
