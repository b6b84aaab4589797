#pragma once

#include "core/base/geometry.h"

#include <QCursor>
#include <QPointF>
#include <QString>

class QKeyEvent;
class QPainter;

namespace vivarium {

/// The left mouse button, a pen or one finger.
struct Pointer {
    QPointF position;          ///< In the canvas's logical pixels.
    std::optional<Point> cell; ///< Nothing past the reach of 64-bit coordinates.
    Qt::KeyboardModifiers modifiers;
};

/// A pointer that moves fewer logical pixels than this while pressed has clicked.
inline constexpr int clickSlack = 4;

/// What the pointer does on the canvas. Every `press` is followed by a `release`, before the tool or the document
/// changes.
class Tool {
public:
    enum class Purpose { Draws, Selects, Looks };

    virtual ~Tool() = default;

    [[nodiscard]] virtual Purpose purpose() const { return Purpose::Draws; }
    /// Asked only of the canvas's mover: whether it takes this pointer from the tool in hand.
    [[nodiscard]] virtual bool claims(const Pointer& /*pointer*/) const { return false; }

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Comes in place of the second `press`.
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// The pointer has moved with no button down.
    virtual void hover(const Pointer& /*pointer*/) {}

    /// Whether the view scrolls while the pointer is held at or past its edge. Each scroll brings a `drag`.
    [[nodiscard]] virtual bool scrollsView() const { return false; }

    /// A key that the tool wants goes to `pressKey`, and not to the command that has it as a shortcut.
    [[nodiscard]] virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*event*/) {}

    /// The user has chosen this tool, even if it was in hand already.
    virtual void takeUp() {}
    /// The tool is being put down, or its document is about to leave the canvas.
    virtual void finish() {}

    /// In logical pixels. `Canvas::updateOverlay` asks for it, and so does any change of the cell under the pointer.
    virtual void paintOverlay(QPainter& /*painter*/) {}
    /// A line that tells a new user what the tool can do; empty where that is obvious.
    [[nodiscard]] virtual QString hint() const { return {}; }
    /// Asked after each pointer event.
    [[nodiscard]] virtual QCursor cursor() const { return Qt::CrossCursor; }
};

} // namespace vivarium
