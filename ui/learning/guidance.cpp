#include "ui/learning/guidance.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"

#include <QAction>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace vivarium {

using namespace Qt::StringLiterals;

Guidance::Guidance(Context& context)
    : m_context(context)
    , m_label(makeLabel({}))
{
    m_label->setObjectName("guidance");
    m_label->setParent(&context.canvas);
    m_label->setAlignment(Qt::AlignCenter);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->hide();

    // The canvas may be blank for a moment on its way somewhere.
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &Guidance::refresh);
    connect(&context.workspace, &Workspace::frameChanged, this, &Guidance::onFrame);
    for (const QString& id : {u"view.follow"_s, u"view.why"_s})
        connect(context.actions.action(id), &QAction::toggled, this, &Guidance::onFrame);
    connect(&context.workspace, &Workspace::closed, this,
            [this](const DocumentBase* closed) { m_sketches.erase(closed); });
    context.canvas.addOverlay([this](QPainter& painter) { paintGrid(painter); });
}

void Guidance::onFrame()
{
    const Document& document = m_context.cells.document();
    if (document.frame().generation != document.history().current().lastEdit.world.generation)
        m_sketches.erase(&document);
    else if (document.frame().population == 0 && document.state().world.pattern.isEmpty())
        m_sketches.insert(&document);
    if (std::exchange(m_showsGrid, wantsGrid()) != wantsGrid())
        m_context.canvas.updateOverlay();

    if (m_label->isVisible())
        refresh();
    else if (!m_pause.isActive())
        m_pause.start();
}

void Guidance::refresh()
{
    const Document& document = m_context.cells.document();
    const auto keyOf = [this](const QString& id) { return m_context.actions.keysText(id); };
    QString text;
    if (document.frame().population > 0 && !showsAnyCell())
        text = tr("Every cell is off screen. %1 brings them back, and %2 follows them.")
                   .arg(keyOf(u"view.fit"_s), keyOf(u"view.follow"_s));
    else if (document.frame().population == 0 && m_sketches.contains(&document))
        text = tr("Click to draw cells, or drag a pattern from the library.\n%1 starts and stops them.")
                   .arg(keyOf(u"run.play"_s));

    const Canvas& canvas = m_context.canvas;
    m_label->setVisible(!text.isEmpty() && m_context.cells.isAvailable() && !document.isLent());
    m_label->setText(text);
    m_label->setWordWrap(false);
    const int width = std::min(m_label->sizeHint().width() + 16, canvas.width() - 20);
    m_label->setWordWrap(true);
    m_label->setGeometry((canvas.width() - width) / 2, canvas.height() / 5, width, m_label->heightForWidth(width) + 8);
}

bool Guidance::showsAnyCell() const
{
    Canvas& canvas = m_context.canvas;
    const Raster& raster = canvas.documentView().raster();
    if (raster.viewport != canvas.camera().viewport())
        return !m_label->isVisible();
    if (raster.device)
        return canvas.outlineOf(toBigRect(m_context.cells.document().rule().topology().area()))
            .boundingRect()
            .intersects(canvas.rect());
    return std::ranges::any_of(raster.samples, [](Sample sample) { return sample.state != 0; });
}

bool Guidance::wantsGrid() const
{
    // A ship that is followed over a plain ground seems to stand still.
    const auto isOn = [this](const QString& id) { return m_context.actions.action(id)->isChecked(); };
    return m_sketches.contains(&m_context.cells.document()) || isOn(u"view.follow"_s) || isOn(u"view.why"_s);
}

void Guidance::paintGrid(QPainter& painter) const
{
    const Canvas& canvas = m_context.canvas;
    const std::optional<Rect> visible = toRect(canvas.camera().visibleCells());
    if (!m_showsGrid || !visible || canvas.look().hasGridLines ||
        canvas.camera().zoom().pixels < 8 * canvas.devicePixelRatioF())
        return;
    const Rect area = visible->intersected(m_context.cells.document().rule().topology().area());
    if (area.isEmpty())
        return;
    const int level = canvas.look().isOnLight() ? 0 : 255;
    const QPolygonF corners = canvas.outlineOf(toBigRect(area));
    const QPointF across = (corners[1] - corners[0]) / static_cast<double>(area.width);
    const QPointF down = (corners[3] - corners[0]) / static_cast<double>(area.height);
    if (canvas.camera().tiling() != Tiling::Square) {
        QPolygonF dots;
        for (int cell = 0; cell < area.width * area.height; ++cell) {
            const auto [row, column] = std::div(cell, static_cast<int>(area.width));
            dots << corners[0] + (across * (column + 0.5)) + (down * (row + 0.5));
        }
        painter.setPen(QPen(QColor(level, level, level, 40), 2));
        painter.drawPoints(dots);
        return;
    }
    painter.setPen(QPen(QColor(level, level, level, 14), 0));
    const QPointF gap = QPointF(1, 1) / canvas.devicePixelRatioF();
    for (int x = 1; x <= area.width; ++x)
        painter.drawLine(corners[0] + (across * x) - gap, corners[3] + (across * x) - gap);
    for (int y = 1; y <= area.height; ++y)
        painter.drawLine(corners[0] + (down * y) - gap, corners[1] + (down * y) - gap);
}

} // namespace vivarium
