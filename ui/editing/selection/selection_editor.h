#pragma once

#include "core/editing/selection.h"
#include "core/session/document.h"
#include "ui/editing/selection/handles.h"
#include "ui/shell/context.h"

#include <QObject>

namespace vivarium {

/// Selects cells in the current document, floats them, and changes what floats. Tools, commands and the bar all go
/// through here. Whatever moves, turns or advances a selection floats it first.
class SelectionEditor : public QObject {
    Q_OBJECT

public:
    enum class Holding { Nothing, Selection, Piece };

    explicit SelectionEditor(Context& context);

    /// As it will be once the requests so far have taken effect, so that a quick key press is not misread.
    [[nodiscard]] Holding holding() const;
    /// The piece as it is shown now; null if none floats.
    [[nodiscard]] const Floating* floating() const;

    /// Around what is selected, laid out flat. Nothing if that is nothing, or out of reach.
    [[nodiscard]] std::optional<Rect> box() const;
    /// Only a selection that does not float has any, and only for a tool that selects.
    [[nodiscard]] std::vector<Handle> handles() const;
    [[nodiscard]] std::optional<Handle> handleAt(QPointF position) const;

    void select(const QString& label, std::function<Pattern(const World&)> mask, Selecting how);
    void selectObject(Point cell, Selecting how);
    /// Selects more, if the selection came from `selectObject` at about this cell. Says whether it did.
    bool growObjectAt(Point cell);
    void deselect();
    /// An edit of the selected cells, floating or not. It does not stop a run.
    void edit(const QString& label, Edit::Function apply);
    /// Calls `use` later with the selected cells, or with no selection the whole pattern. See `excerptOf`.
    /// It also gets the corner that those cells have in the document.
    void excerpt(std::function<void(const PatternFile&, const BigPoint&)> use);

    /// A piece that is carried follows the pointer until it is put down.
    /// With no `centre` the cells stay where `source` has them.
    void floatCells(const QString& label, const World& source, std::optional<Point> centre, bool isCarried);
    [[nodiscard]] bool isCarrying() const { return m_isCarrying; }
    void carryTo(Point cell);
    void putDown();

    /// Drags that follow one another are one entry in the history, and so are nudges.
    void startDrag(Point cell);
    void dragTo(Point cell);
    void nudge(Point offset);
    void slide(std::int64_t periods);
    void setCorner(Point corner);
    void setOffset(Point offset);
    void turn(const QString& label, Orientation orientation);
    void advanceBy(std::int64_t generations);
    void setPhase(std::int64_t generations);

    [[nodiscard]] PasteMode mode() const;
    void setMode(PasteMode mode);
    [[nodiscard]] Parity parity() const { return m_parity; }
    void setParity(Parity parity) { m_parity = parity; }

    void commit();
    void putBack();

signals:
    /// Anything above may have changed, or the document.
    void changed();
    /// The piece is about to be moved by a key or a number, which may take it out of sight.
    void steered();

private:
    struct Destination;

    void editPiece(Edit edit);
    void steer(Edit edit);
    void moveTo(Point cell, const std::shared_ptr<Point>& grip);
    void expect(Holding holding);
    void followDocument();
    [[nodiscard]] Document& document() const;

    Context& m_context;
    PasteMode m_mode = PasteMode::Or;
    Parity m_parity = Parity::Keep;
    std::optional<Holding> m_expected;
    bool m_isCarrying = false;
    std::optional<Point> m_objectCell;
    std::shared_ptr<Point> m_grip;         ///< From the piece's centre to the pointer that drags it.
    std::weak_ptr<Destination> m_nextMove; ///< Of a move that still waits its turn.
};

} // namespace vivarium
