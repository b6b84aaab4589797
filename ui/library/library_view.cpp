#include "ui/library/library_view.h"

#include "ui/shell/theme/theme.h"

#include <QDrag>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr int rowMargin = 5;
constexpr int cornerRadius = 6;

/// As tall as the three lines of text beside it.
int thumbnailSide(const QFontMetrics& metrics)
{
    return (3 * metrics.height()) + 6;
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const LibraryModel* model, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const int height = thumbnailSide(option.fontMetrics) + (2 * rowMargin);
        return {2 * height, height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const LibraryEntry& entry = m_model->entryAt(index);
        const int side = thumbnailSide(option.fontMetrics);
        const QRect inside = option.rect.adjusted(rowMargin + 2, rowMargin, -rowMargin - 2, -rowMargin);
        const QRect picture(inside.topLeft(), QSize(side, side));
        const auto mirrored = [&](const QRect& rect) {
            return QStyle::visualRect(option.direction, option.rect, rect);
        };

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintBackground(*painter, option);
        paintThumbnail(*painter, option, mirrored(picture), index);
        paintText(*painter, option, mirrored(inside.adjusted(side + (2 * rowMargin), 2, 0, -2)), entry);
        painter->restore();
    }

private:
    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
    {
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Link);
        painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
        if (option.state.testFlag(QStyle::State_Selected))
            painter.setBrush(faded(accent, 0.22F));
        else if (option.state.testFlag(QStyle::State_MouseOver))
            painter.setBrush(faded(option.palette.color(QPalette::Text), 0.06F));
        else
            painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -1.5), cornerRadius + 2, cornerRadius + 2);
    }

    void paintThumbnail(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                        const QModelIndex& index) const
    {
        const QColor text = option.palette.color(QPalette::Text);
        QBrush fill(faded(text, 0.05F));
        if (const auto pixmap = index.data(Qt::DecorationRole).value<QPixmap>(); !pixmap.isNull()) {
            const qreal scale = static_cast<qreal>(area.width()) / pixmap.width();
            fill = QBrush(pixmap);
            fill.setTransform(QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale));
        }
        painter.setPen(faded(text, 0.14F));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);

        if (!m_model->entryAt(index).problem.isEmpty()) {
            QFont font = option.font;
            font.setBold(true);
            font.setPixelSize(area.height() / 2);
            painter.setFont(font);
            painter.setPen(errorColour());
            painter.drawText(area, Qt::AlignCenter, u"!"_s);
        }
    }

    static void paintText(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                          const LibraryEntry& entry)
    {
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        QFont small = option.font;
        if (small.pointSizeF() > 0)
            small.setPointSizeF(small.pointSizeF() * 0.9);

        QRect line(area.x(), area.y(), area.width(), area.height() / 3);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
            if (text.isEmpty())
                return;
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        const QColor text = option.palette.color(QPalette::Text);
        QStringList byline{shortSummaryOf(entry.facts), entry.finder};
        byline.removeAll(QString());
        write(entry.name, bold, text);
        write(entry.problem, small, errorColour());
        write(byline.join(u" · "_s), small, faded(text, 0.85F));
        write(entry.description, small, faded(text, 0.62F));
    }

    const LibraryModel* m_model;
};

bool isOpenKey(const QKeyEvent& event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
}

} // namespace

LibraryView::LibraryView(LibraryModel* model, QWidget* parent)
    : QTreeView(parent)
    , m_model(model)
{
    // Unlike QListView, a tree with uniform rows does not measure every row when one changes.
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(0);
    setItemsExpandable(false);
    setModel(model);
    setItemDelegate(new EntryDelegate(model, this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragOnly);
    setAccessibleName(tr("Patterns"));
    setAccessibleDescription(tr("Press Enter to open a pattern, or drag it onto the canvas to place it."));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractItemView::doubleClicked, this, &LibraryView::openRequested);
}

void LibraryView::keyPressEvent(QKeyEvent* event)
{
    if (isOpenKey(*event) && currentIndex().isValid())
        emit openRequested(currentIndex());
    else
        QTreeView::keyPressEvent(event);
}

void LibraryView::paintEvent(QPaintEvent* event)
{
    // Here, since the font, the palette and the screen can each change it.
    m_model->setThumbnailStyle({qRound(thumbnailSide(fontMetrics()) * devicePixelRatioF()), isLightPalette(palette())});
    QTreeView::paintEvent(event);
}

void LibraryView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // The style would paint its own selection under the delegate's.
    QStyleOptionViewItem row = option;
    row.rect = visualRect(index);
    row.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    row.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
    row.state.setFlag(QStyle::State_MouseOver,
                      viewport()->underMouse() && row.rect.contains(viewport()->mapFromGlobal(QCursor::pos())));
    itemDelegate()->paint(painter, row, index);
}

void LibraryView::startDrag(Qt::DropActions /*actions*/)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(m_model->mimeData({currentIndex()}));
    auto picture = currentIndex().data(Qt::DecorationRole).value<QPixmap>();
    picture.setDevicePixelRatio(devicePixelRatioF());
    drag->setPixmap(picture);
    drag->setHotSpot({-2 * rowMargin, -2 * rowMargin});
    drag->exec(Qt::CopyAction);
}

} // namespace vivarium
