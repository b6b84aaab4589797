#include "ui/panels/finding/place_list.h"

#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/form_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeView>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

class PlaceList::Model : public QAbstractTableModel {
public:
    Model(const QStringList& detailHeadings, QObject* parent)
        : QAbstractTableModel(parent)
        , m_headings(QStringList{u"x"_s, u"y"_s} + detailHeadings)
    {
    }

    void setPlaces(std::vector<Rect> places, Detail detail)
    {
        beginResetModel();
        m_places = std::move(places);
        m_detail = std::move(detail);
        endResetModel();
    }
    [[nodiscard]] const std::vector<Rect>& places() const { return m_places; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_places.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_headings.size()); }

    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? m_headings.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        const Rect& place = m_places[index.row()];
        if (index.column() < 2)
            return formatNumber(toBig(index.column() == 0 ? place.x : place.y));
        return m_detail(index.row(), index.column() - 2);
    }

private:
    QStringList m_headings;
    std::vector<Rect> m_places;
    Detail m_detail;
};

PlaceList::PlaceList(Canvas& canvas, const QString& name, const QStringList& detailHeadings, QAction& previous,
                     QAction& next)
    : m_canvas(canvas)
    , m_model(new Model(detailHeadings, this))
    , m_view(new QTreeView)
    , m_position(makeLabel({}, "muted"))
{
    auto* row = new QHBoxLayout;
    for (const auto& [text, action] : {std::pair(tr("Previous"), &previous), std::pair(tr("Next"), &next)}) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(false);
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(m_model, &Model::modelReset, button,
                [this, button] { button->setEnabled(!m_model->places().empty()); });
        row->addWidget(button);
    }
    m_position->setObjectName("placePosition");
    row->addWidget(m_position, 1, Qt::AlignTrailing);

    m_view->setAccessibleName(name);
    m_view->setStyleSheet(u"QTreeView::item { padding: 2px 3px; }"_s);
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->header()->setSectionsMovable(false);
    m_view->header()->setMinimumSectionSize(7 * fontMetrics().averageCharWidth());
    m_view->header()->setDefaultSectionSize(m_view->header()->minimumSectionSize());
    m_view->header()->setResizeContentsPrecision(50);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PlaceList::showCurrent);
    connect(m_view, &QTreeView::clicked, this, &PlaceList::showCurrent);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_view);
}

void PlaceList::setPlaces(std::vector<Rect> places, const Topology& grid, Detail detail)
{
    if (places.empty() && m_model->places().empty())
        return;
    const QScopedValueRollback refilling(m_isRefilling, true);
    m_grid = grid;
    m_model->setPlaces(std::move(places), std::move(detail));
    const std::vector<Rect>& listed = m_model->places();
    if (const auto kept = std::ranges::find(listed, m_lastVisited.value_or(Rect())); kept != listed.end())
        m_view->setCurrentIndex(m_model->index(static_cast<int>(kept - listed.begin()), 0));
    showPosition();
}

void PlaceList::step(bool isForwards)
{
    const std::vector<Rect>& places = m_model->places();
    const auto count = static_cast<int>(places.size());
    if (count == 0)
        return;
    int row = isForwards ? 0 : -1;
    if (currentRow() >= 0) {
        row = currentRow() + (isForwards ? 1 : -1);
    } else if (m_lastVisited) {
        const auto readingOrder = [](const Rect& place) { return std::pair(place.y, place.x); };
        row += static_cast<int>(std::ranges::lower_bound(places, readingOrder(*m_lastVisited), {}, readingOrder) -
                                places.begin());
    }
    m_view->setCurrentIndex(m_model->index((row + count) % count, 0));
    showCurrent();
}

int PlaceList::currentRow() const
{
    return m_view->selectionModel()->selectedRows().value(0).row();
}

void PlaceList::paintCurrent(QPainter& painter) const
{
    if (currentRow() < 0)
        return;
    const Rect& place = m_model->places()[currentRow()];
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selectionColour(m_canvas), 3));
    painter.setBrush(Qt::NoBrush);
    const QRectF ring = m_canvas.outlineOf(toBigRect(place.intersected(m_grid.area()))).boundingRect();
    const QRectF seen = ring.adjusted(-7, -7, 7, 7) & QRectF(m_canvas.rect()).adjusted(-20, -20, 20, 20);
    painter.drawRoundedRect(seen, 7, 7);
}

void PlaceList::showCurrent()
{
    if (m_isRefilling)
        return;
    showPosition();
    if (currentRow() >= 0) {
        m_lastVisited = m_model->places()[currentRow()];
        const BigRect place = toBigRect(m_lastVisited->intersected(m_grid.area()));
        const auto devicePixels = [this](int logical) { return qRound(logical * m_canvas.devicePixelRatioF()); };
        const QRectF seen = m_canvas.outlineOf(place).boundingRect();
        const QRectF view = QRectF(m_canvas.rect()).adjusted(16, 16, -16, -16);
        // The zoom is the user's, unless it is too far out to show cells or too close to show the place.
        Camera camera = m_canvas.camera();
        if (camera.zoom().pixelsPerCell() < devicePixels(2) || seen.width() > view.width() ||
            seen.height() > view.height())
            camera.fit(place, devicePixels(24), devicePixels(8));
        else if (!view.contains(seen))
            camera.centreOn(place);
        if (camera != m_canvas.camera())
            m_canvas.setCamera(camera);
    }
    m_canvas.updateOverlay();
    emit currentChanged();
}

void PlaceList::showPosition()
{
    const QString count = formatNumber(toBigUnsigned(m_model->places().size()));
    m_position->setText(currentRow() < 0 ? QString() : tr("%1 of %2").arg(formatNumber(currentRow() + 1), count));
}

} // namespace vivarium
