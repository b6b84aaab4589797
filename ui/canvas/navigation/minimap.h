#pragma once

#include "core/base/geometry.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <optional>

class QDockWidget;
class QPainter;

namespace vivarium {

class Pane;

/// A dock that shows the whole pattern with a frame for the canvas. A click or a drag in it moves the canvas.
class Minimap : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Minimap)

public:
    explicit Minimap(Context& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setShown(bool isShown);
    void followDocument();
    void fitPattern();
    void paintFrame(QPainter& painter) const;

    Context& m_context;
    QWidget* m_holder;
    Pane* m_pane = nullptr; ///< Made when it is first shown, since an OpenGL context takes time.
    std::optional<BigRect> m_fitted;
    bool m_isShown = false;
};

} // namespace vivarium
