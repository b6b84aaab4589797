#pragma once

#include "core/formats/pattern_file.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointF>

namespace vivarium {

/// Puts patterns into the current document: the keys 1 to 4, and whatever is dropped to be placed.
class Placer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Placer)

public:
    explicit Placer(Context& context);

    /// Centres the piece on that position of the canvas, as one undoable step.
    void place(const PatternFile& piece, QPointF position);

private:
    void placeAtPointer(const QString& builtInId);
    void placeAt(const PatternFile& piece, const BigPoint& cell);

    Context& m_context;
};

} // namespace vivarium
