#pragma once

#include "core/continuous/field_painter.h"
#include "core/session/fields/field_document.h"

#include <QPointer>
#include <QWidget>

#include <map>

namespace vivarium {

/// Shows a continuous world, and paints, selects and pans in it. The torus appears once, cut open opposite the middle
/// of the view, so panning rolls it.
class FieldView : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Brush, Eraser, Select, Pan };

    explicit FieldView(QWidget* parent);

    /// Each document keeps its camera, and whether that follows.
    void setDocument(FieldDocument* document);
    [[nodiscard]] FieldDocument* document() const { return m_document; }

    void setTool(Tool tool);
    [[nodiscard]] Tool tool() const { return m_tool; }
    [[nodiscard]] FieldBrush& brush() { return m_brush; }

    void setLook(const FieldLook& look);
    [[nodiscard]] const FieldLook& look() const { return m_look; }

    [[nodiscard]] FieldCamera camera() const;
    void fit();
    void zoom(double factor, QPointF at);
    void pan(QPointF by);
    [[nodiscard]] FieldPoint cellAt(QPointF position) const;
    /// The hovered place, or else the middle of the view.
    [[nodiscard]] FieldPoint pointedCell() const { return cellAt(m_hover.value_or(QRectF(rect()).center())); }
    /// Without the selection or the brush.
    [[nodiscard]] QImage picture() const;

signals:
    void lookChanged();
    void toolChanged();
    void textDropped(const QString& text, vivarium::FieldPoint at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Drag { None, Paint, Erase, Frame, Pan, Move, Turn, Scale };

    struct Sight {
        std::optional<FieldPoint> middle;
        std::optional<double> pixelsPerCell; ///< Nothing fits the world.
        bool follows = false;
    };

    [[nodiscard]] QPointF positionOf(FieldPoint cell) const;
    [[nodiscard]] QRect worldRect() const;
    /// From the top left of the piece, clockwise. Empty without one.
    [[nodiscard]] QPolygonF pieceOutline() const;
    [[nodiscard]] Drag dragAt(QPointF position) const;
    void paintTo(QPointF position, bool isFirst);
    void dragPiece(QPointF position, Qt::KeyboardModifiers modifiers);
    void finishDrag();
    void paintOverlay(QPainter& painter) const;

    QPointer<FieldDocument> m_document;
    std::map<const QObject*, Sight> m_sights;
    FieldLook m_look;
    Tool m_tool = Tool::Brush;
    FieldBrush m_brush;

    Drag m_drag = Drag::None;
    QPointF m_pressed;
    QPointF m_last;
    Placement m_pressedPlacement;
    std::optional<QPointF> m_hover;
};

} // namespace vivarium
