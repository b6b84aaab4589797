#pragma once

#include "core/base/big_int.h"
#include "ui/graphics/mark_painter.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointF>

#include <optional>

class QAction;
class QSplitter;
class QTabBar;

namespace vivarium {

class Document;
class Pane;

/// A second view beside the canvas: of the same document, or of another whose camera and run keep pace.
/// Tools work on the canvas alone, so a click in the second view makes the two change places unseen.
class SplitView : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SplitView)

public:
    SplitView(Context& context, QTabBar& tabs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showTabMenu(QTabBar& tabs, QPoint position);
    void showBeside(Document& document);
    void showNextTabBeside();
    void unsplit();
    [[nodiscard]] Document* other() const;
    void activatePane();
    void changeSides();
    void followCurrent();
    void movePane(const Camera& camera);
    void matchCamera();
    void linkRuns();
    void matchRun();
    void paintPane(QPainter& painter);

    Context& m_context;
    QSplitter& m_splitter;
    Pane* m_pane = nullptr; ///< Made when it is first shown, since an OpenGL context takes time.
    QAction* m_toggle;
    QAction* m_linksCameras;
    QAction* m_linksRuns;
    MarkPainter m_marks;
    Document* m_leader = nullptr; ///< The canvas's document, or during a change of tab the one before.
    Camera m_leadersCamera;
    BigInt m_lead; ///< The other document's generation less the canvas's.
    std::optional<BigInt> m_askedFor;
    std::optional<QPointF> m_panPosition;
    bool m_hasPanned = false;
};

} // namespace vivarium
