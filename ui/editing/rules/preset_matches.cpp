#include "ui/editing/rules/preset_matches.h"

#include "ui/editing/rules/preset_items.h"

#include <QCoreApplication>
#include <QScreen>
#include <QSortFilterProxyModel>

#include <algorithm>
#include <utility>

namespace vivarium {

namespace {

/// Names that start with the text come first, then those that have it, and last the descriptions that do.
class RankedPresets : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    [[nodiscard]] bool lessThan(const QModelIndex& a, const QModelIndex& b) const override
    {
        const auto rank = [this](const QModelIndex& index) {
            const qsizetype place = index.data().toString().indexOf(filterRegularExpression());
            return std::pair(place < 0 ? 2 : place > 0 ? 1 : 0, index.row());
        };
        return rank(a) < rank(b);
    }
};

} // namespace

PresetMatches::PresetMatches(QAbstractItemModel* presets, QWidget* field)
    : QListView(field)
    , m_matches(new RankedPresets(this))
{
    setWindowFlags(Qt::ToolTip);
    setStyleSheet(QStringLiteral("QListView { border: 1px solid palette(mid); }"));
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(QCoreApplication::translate("PresetMatches", "Matching rules"));
    setItemDelegate(new PresetDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_matches->setSourceModel(presets);
    m_matches->setFilterRole(presetSearchRole);
    m_matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QListView::setModel(m_matches);
}

void PresetMatches::showFor(const QString& text)
{
    m_matches->setFilterFixedString(text.trimmed());
    m_matches->invalidate();
    m_matches->sort(0);
    selectionModel()->clear();
    // The first letter of a notation would match nearly every name.
    if (text.trimmed().size() < 2 || m_matches->rowCount() == 0) {
        hide();
        return;
    }
    constexpr int mostRows = 8;
    resize(PresetDelegate::preferredWidth(fontMetrics()),
           (std::min(m_matches->rowCount(), mostRows) * sizeHintForRow(0)) + (2 * frameWidth()) + 2);
    const QPoint below = parentWidget()->mapToGlobal(QPoint(0, parentWidget()->height() + 2));
    move(std::min(below.x(), screen()->availableGeometry().right() - width()), below.y());
    show();
}

void PresetMatches::moveBy(int rows)
{
    setCurrentIndex(m_matches->index(std::clamp(currentIndex().row() + rows, 0, m_matches->rowCount() - 1), 0));
}

QString PresetMatches::marked() const
{
    return isVisible() ? currentIndex().data(Qt::UserRole).toString() : QString();
}

} // namespace vivarium
