#pragma once

#include "core/analysis/object_at.h"
#include "core/session/task_runner.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QTimer>

#include <memory>

class QAction;
class QLabel;

namespace vivarium {

class SharedCatalogue;

/// While the pattern is paused, labels the object on which the pointer rests.
class ObjectNamer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ObjectNamer)

public:
    ObjectNamer(Context& context, std::shared_ptr<SharedCatalogue> catalogue);

    [[nodiscard]] QAction* action() const { return m_action; }

private:
    /// The live cell nearest to the pointer, if one is near and the time is right to name it.
    [[nodiscard]] std::optional<Point> pointedCell() const;
    void onPointerMoved();
    void startOver();
    void lookUp();
    void show(const FoundObject& object, Point cell);

    Context& m_context;
    std::shared_ptr<SharedCatalogue> m_catalogue;
    QAction* m_action;
    QLabel* m_label;
    Pattern m_named;
    QTimer m_rest;
    TaskRunner m_task{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
