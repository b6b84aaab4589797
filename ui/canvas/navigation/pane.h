#pragma once

#include "core/session/view.h"
#include "ui/canvas/view/cell_view.h"
#include "ui/shell/context.h"

#include <QPointer>
#include <QWidget>

#include <optional>

namespace vivarium {

/// One more view of a document, in the canvas's look. It costs the simulation nothing while it is hidden.
class Pane : public QWidget {
    Q_OBJECT

public:
    explicit Pane(Context& context);

    /// Null for none.
    void setDocument(Document* document);
    [[nodiscard]] Document* document() const { return m_document; }

    /// It is given this pane's size, and the tiling of the document's rule.
    void setCamera(Camera camera);
    [[nodiscard]] const Camera& camera() const { return m_camera; }

    [[nodiscard]] CellView& view() const { return *m_cells; }
    [[nodiscard]] Pixel toPixel(QPointF position) const;

protected:
    bool event(QEvent* event) override;

private:
    void showRule();

    CellView* m_cells;
    QPointer<Document> m_document;
    std::optional<View> m_view;
    Camera m_camera;
};

} // namespace vivarium
