#pragma once

#include "core/render/camera.h"
#include "core/session/document.h"

#include <QPointer>

namespace vivarium {

/// One way of looking at a document: a camera, and the picture that is made for it. A document may have any number.
class View {
public:
    explicit View(Document& document)
        : m_document(&document)
        , m_id(document.newViewId())
    {
    }

    View(const View&) = delete;
    View& operator=(const View&) = delete;
    ~View() { hide(); }

    /// Nothing until the view has been on screen.
    [[nodiscard]] const std::optional<Camera>& camera() const { return m_camera; }
    void setCamera(const Camera& camera) { m_camera = camera; }

    /// The document's frames have a picture of these cells until `hide`.
    void show(const Viewport& viewport)
    {
        if (m_document)
            m_document->setViewport(m_id, viewport);
    }
    void hide() { show({}); }

    /// From the latest frame. The document must still be there.
    [[nodiscard]] const Raster& raster() const { return m_document->frame().raster(m_id); }

private:
    QPointer<Document> m_document;
    ViewId m_id;
    std::optional<Camera> m_camera;
};

} // namespace vivarium
