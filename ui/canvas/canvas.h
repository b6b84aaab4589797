#pragma once

#include "core/render/camera.h"
#include "core/render/look.h"
#include "core/rules/world.h"
#include "core/session/view.h"
#include "ui/canvas/tool.h"

#include <QLineF>
#include <QPolygonF>
#include <QTimer>
#include <QWidget>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

class QTouchEvent;

namespace vivarium {

class CellAccess;
class CellView;
class Workspace;

/// `turn` is in eighths of a degree, as a wheel event has it.
void zoomByWheel(Camera& camera, int turn, Pixel pointer);

/// Shows the workspace's current document, zooms and pans, and passes the rest of its input to a Tool.
/// Positions are in logical pixels; only the Camera works in device pixels.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Comes after construction, because the workspace's simulations need the view's shader factory.
    void setWorkspace(Workspace& workspace, CellAccess& cells);
    /// The view of another kind of document lies over the cells and takes the input, until null takes it off. Notices
    /// stay above it.
    void setCover(QWidget* cover);
    /// This canvas's view of the current document.
    [[nodiscard]] View& documentView();
    [[nodiscard]] CellView& view() const { return *m_view; }

    /// The tool must outlive the canvas or be replaced first.
    void setTool(Tool* tool);
    [[nodiscard]] const Tool* tool() const { return m_tool; }
    /// A second tool, which hears every hover and takes the presses that it claims. It must outlive the tool in hand.
    void setMover(Tool* mover) { m_mover = mover; }
    /// For when a tool's cursor changes without the pointer moving.
    void updateCursor();
    /// Drawn whatever the tool, and under the tool's own overlay.
    void addOverlay(std::function<void(QPainter&)> overlay);
    void updateOverlay();

    [[nodiscard]] const Look& look() const { return m_look; }
    void setLook(const Look& look);

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    void pan(QPointF by);
    void zoomBySteps(int steps, QPointF at);
    /// If the area's middle is not clear of those margins, pans as little as brings the area clear of them.
    void reveal(const BigRect& area, QMarginsF margins);
    /// Shows the whole pattern with its labels, and its grid too if the cells stay visible. Holds on resizing until the
    /// camera moves.
    void fit(const World& world);
    void fit(const BigRect& area);
    /// Keeps fitted cells clear of the bar that a selection brings to the foot of the canvas.
    [[nodiscard]] int marginForBar() const { return std::min(width(), height()) / 6; }

    [[nodiscard]] BigPoint cellAt(QPointF position) const;
    [[nodiscard]] QPointF middleOf(Point cell) const;
    /// A rectangle, or on a hexagonal lattice a parallelogram.
    [[nodiscard]] QPolygonF outlineOf(const BigRect& area) const;
    /// Plain text on a small plate whose `corner` is at `position`, or as near as the canvas allows.
    void paintTag(QPainter& painter, const QString& text, QPointF position,
                  Qt::Corner corner = Qt::TopLeftCorner) const;
    /// Nothing while the pointer is elsewhere.
    [[nodiscard]] const std::optional<BigPoint>& hoveredCell() const { return m_hoveredCell; }
    /// For a command that acts at the pointer: the hovered cell, or else the middle of the view.
    [[nodiscard]] BigPoint pointedCell() const { return m_hoveredCell.value_or(m_camera.centre()); }

signals:
    void cameraChanged();
    void lookChanged();
    void toolChanged();
    void hoveredCellChanged();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void showCurrentDocument();
    void showRule();
    void showLook();
    [[nodiscard]] bool showsMiddleOf(const Pattern& pattern) const;
    void applyCamera();
    void matchViewSize();
    void zoomByFactor(double factor, QPointF at);
    void touch(const QTouchEvent& event);
    void pressTool(const Pointer& pointer, bool isDoubleClick = false);
    void moveTool(const Pointer& pointer);
    void scrollTowardsPointer();
    void releaseTool();
    void finishTool();
    void hoverAt(std::optional<QPointF> position);
    [[nodiscard]] Tool* activeTool() const;
    [[nodiscard]] Tool* toolFor(const Pointer& pointer) const;
    [[nodiscard]] Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    [[nodiscard]] Pixel toPixel(QPointF position) const;
    [[nodiscard]] QPointF toPosition(Pixel pixel) const;

    CellView* m_view;
    QWidget* m_cover = nullptr;
    CellAccess* m_cells = nullptr;
    std::map<const DocumentBase*, View> m_documentViews;
    Tool* m_tool = nullptr;
    Tool* m_mover = nullptr;
    Tool* m_heldTool = nullptr;
    std::vector<std::function<void(QPainter&)>> m_overlays;
    Look m_look;
    Rule m_rule;
    Camera m_camera;
    std::function<void(Camera&)> m_refit;

    std::optional<Pointer> m_heldPointer;
    QTimer m_scrollTimer;
    std::optional<QPointF> m_panPosition;
    std::optional<QPointF> m_undecidedTouch; ///< One finger is down, and a second may yet make it a pinch.
    std::optional<QLineF> m_pinch;           ///< From one finger to the other.
    std::optional<QPointF> m_hoverPosition;
    std::optional<BigPoint> m_hoveredCell;
};

} // namespace vivarium
