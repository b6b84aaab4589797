#pragma once

#include "core/formats/formats.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointF>

namespace vivarium {

class SelectionEditor;
class StampTool;

/// Puts patterns into the current document. The keys 1 to 4 place theirs at once. What is pasted or dropped floats,
/// after a question if it was made for another rule.
class Placer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Placer)

public:
    Placer(Context& context, SelectionEditor& editor, StampTool& stamp);

    /// The piece follows the pointer.
    void paste(const LoadedFile& piece);
    /// Its box gets that corner, or with none stays where the file has it.
    void pasteInPlace(const LoadedFile& piece, const std::optional<BigPoint>& corner);
    /// Centres the piece on that position of the canvas.
    void drop(const LoadedFile& piece, QPointF position);

private:
    struct Arrival {
        World world;
        QString label;
        std::optional<BigPoint> cell; ///< Nothing to leave it in place.
        bool isCarried = false;
    };

    void placeAtPointer(const QString& builtInId);
    void confirmRule(const Arrival& arrival, bool statesRule);
    void floatPiece(const Arrival& arrival, const std::optional<Rule>& newRule);
    [[nodiscard]] std::optional<Point> editable(const BigPoint& cell) const;

    Context& m_context;
    SelectionEditor& m_editor;
    StampTool& m_stamp;
};

} // namespace vivarium
