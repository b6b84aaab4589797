#include "ui/editing/rules/preset_items.h"

#include "core/rules/presets.h"
#include "core/session/wording.h"

#include <QApplication>
#include <QPainter>
#include <QStandardItemModel>

#include <algorithm>

namespace vivarium {

namespace {

constexpr QMargins presetMargins(8, 4, 8, 4);

} // namespace

QAbstractItemModel* makePresetModel(QObject* parent)
{
    auto* model = new QStandardItemModel(parent);
    for (const RulePreset& preset : rulePresets()) {
        auto* item = new QStandardItem(QString::fromUtf8(QByteArrayView(preset.name)));
        item->setData(QString::fromUtf8(QByteArrayView(preset.rule)), Qt::UserRole);
        item->setAccessibleDescription(toText(preset.description));
        const QString otherNames = QString::fromUtf8(QByteArrayView(preset.otherNames));
        item->setData(QStringList{item->text(), otherNames, item->accessibleDescription()}.join(u'\n'),
                      presetSearchRole);
        item->setEditable(false);
        model->appendRow(item);
    }
    return model;
}

int presetRow(const Rule& rule)
{
    const RulePreset* preset = presetOf(rule);
    return preset ? static_cast<int>(preset - rulePresets().data()) : -1;
}

int PresetDelegate::preferredWidth(const QFontMetrics& metrics)
{
    int widest = 0;
    for (const RulePreset& preset : rulePresets())
        widest = std::max(widest, metrics.horizontalAdvance(toText(preset.description)));
    const int scrollBar = QApplication::style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    return widest + (2 * (presetMargins.left() + presetMargins.right())) + scrollBar;
}

void PresetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QStyle* style = option.widget ? option.widget->style() : QApplication::style();
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);

    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect area = option.rect.marginsRemoved(presetMargins);
    QFont bold = option.font;
    bold.setBold(true);
    const QString name = index.data().toString();
    const int besideName = area.width() - QFontMetrics(bold).horizontalAdvance(name) - presetMargins.left();
    const auto draw = [&](Qt::Alignment alignment, int role, int width) {
        painter->drawText(area, static_cast<int>(alignment),
                          option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, width));
    };

    painter->save();
    painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
    painter->setFont(bold);
    painter->drawText(area, Qt::AlignLeft | Qt::AlignTop, name);
    painter->setFont(option.font);
    painter->setOpacity(selected ? 0.9 : 0.7);
    draw(Qt::AlignRight | Qt::AlignTop, Qt::UserRole, besideName);
    draw(Qt::AlignLeft | Qt::AlignBottom, Qt::AccessibleDescriptionRole, area.width());
    painter->restore();
}

QSize PresetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return QSize(0, (2 * option.fontMetrics.height()) + 1).grownBy(presetMargins);
}

} // namespace vivarium
