#include "ui/panels/analysis/tally_table.h"

#include "core/session/wording.h"
#include "ui/graphics/pictures.h"
#include "ui/shell/plain_text.h"

#include <QHeaderView>
#include <QPainter>

namespace vivarium {

namespace {

constexpr int tallyIconSide = 36;

/// Draws its thumbnail when it is first seen, since a census can have thousands of rows.
class TallyItem : public QTreeWidgetItem {
public:
    TallyItem(QTreeWidget* table, Pattern sample, Rule rule, bool isLight)
        : QTreeWidgetItem(table)
        , m_sample(std::move(sample))
        , m_rule(std::move(rule))
        , m_isLight(isLight)
    {
    }

    QVariant data(int column, int role) const override
    {
        if (column != TallyTable::Name || role != Qt::DecorationRole)
            return QTreeWidgetItem::data(column, role);
        if (m_icon.isNull()) {
            const QPixmap portrait = portraitOf(m_sample, m_rule, tallyIconSide, *treeWidget(), m_isLight);
            m_icon.addPixmap(portrait);
            m_icon.addPixmap(portrait, QIcon::Selected);
        }
        return m_icon;
    }

private:
    Pattern m_sample;
    Rule m_rule;
    bool m_isLight;
    mutable QIcon m_icon;
};

} // namespace

QPixmap portraitOf(const Pattern& pattern, const Rule& rule, int side, const QWidget& widget, bool isLight)
{
    const qreal ratio = widget.devicePixelRatioF();
    QPixmap portrait(QSize(side, side) * ratio);
    portrait.fill(Qt::transparent);
    QPainter painter(&portrait);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widget.palette().color(QPalette::Midlight));
    painter.setBrush(thumbnail(pattern, rule.withTopology({}), portrait.size(), {.isLight = isLight}));
    painter.drawRoundedRect(QRectF(portrait.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4 * ratio, 4 * ratio);
    painter.end();
    portrait.setDevicePixelRatio(ratio);
    return portrait;
}

TallyTable::TallyTable(QWidget* parent)
    : QTreeWidget(parent)
{
    setObjectName("tallies");
    setAccessibleName(tr("Objects"));
    setColumnCount(2);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({tallyIconSide, tallyIconSide});
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    header()->setSectionResizeMode(Count, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &TallyTable::announceRow);
    connect(this, &QTreeWidget::itemClicked, this, &TallyTable::announceRow);
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        item->setSelected(true);
        announceRow();
    });
}

void TallyTable::setFinding(const Finding& finding, bool isLight)
{
    clear();
    setHeaderLabels({finding.tallyHeading, tr("Count")});
    headerItem()->setTextAlignment(Count, Qt::AlignTrailing | Qt::AlignVCenter);
    setSelectionMode(finding.tallyGeneration ? SingleSelection : NoSelection);
    for (const auto& [identity, sample, places] : finding.tallies) {
        auto* item = new TallyItem(this, sample, finding.pictured.rule, isLight);
        item->setText(Name, nameOf(identity));
        item->setText(Count, formatNumber(toBigUnsigned(places.size())));
        item->setTextAlignment(Count, Qt::AlignTrailing | Qt::AlignVCenter);
        const QString code = QString::fromStdString(identity.apgcode).left(80);
        item->setToolTip(Name, asToolTip((Finding::captionOf(identity) + u'\n' + code).trimmed()));
    }
}

void TallyTable::announceRow()
{
    emit rowChosen(indexOfTopLevelItem(selectedItems().value(0)));
}

} // namespace vivarium
