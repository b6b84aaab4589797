#include "ui/panels/search/haul_table.h"

#include "ui/panels/search/haul_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vivarium {

namespace {

constexpr int haulCellMargin = 6;

class HaulDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {HaulTable::portraitSide,
                std::max(HaulTable::portraitSide, 2 * option.fontMetrics.height()) + haulCellMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const bool isCount = index.column() == HaulModel::Count;
        QRect room = option.rect.adjusted(haulCellMargin / 2, 0, isCount ? -haulCellMargin : 0, 0);
        if (!isCount) {
            painter->drawPixmap(room.left(), room.top() + ((room.height() - HaulTable::portraitSide) / 2),
                                index.data(Qt::DecorationRole).value<QPixmap>());
            room.adjust(HaulTable::portraitSide + haulCellMargin, 0, 0, 0);
        }

        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QString lower = index.data(isCount ? HaulModel::MarkRole : HaulModel::CodeRole).toString();
        const int height = option.fontMetrics.height();
        QRect line(room.left(), room.top() + ((room.height() - (lower.isEmpty() ? height : 2 * height)) / 2),
                   room.width(), height);
        const auto drawLine = [&](const QString& text, QPalette::ColorRole role) {
            painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : role));
            painter->drawText(line, Qt::AlignVCenter | (isCount ? Qt::AlignRight : Qt::AlignLeft),
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, height);
        };
        painter->save();
        drawLine(index.data().toString(), QPalette::Text);
        drawLine(lower, isCount ? QPalette::Link : QPalette::PlaceholderText);
        painter->restore();
    }
};

} // namespace

HaulTable::HaulTable(QAbstractItemModel* model)
{
    setObjectName("haul");
    setAccessibleName(tr("Objects found"));
    setModel(model);
    setItemDelegate(new HaulDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(HaulModel::Object, QHeaderView::Stretch);
    header()->setSectionResizeMode(HaulModel::Count, QHeaderView::Fixed);
    fitCounts({});
}

void HaulTable::fitCounts(const QString& widest)
{
    const int needed = fontMetrics().horizontalAdvance(widest) + (2 * haulCellMargin);
    header()->resizeSection(HaulModel::Count, std::max(needed, header()->sectionSizeHint(HaulModel::Count)));
}

} // namespace vivarium
