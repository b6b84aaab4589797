#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class PlayableDocument;
class ProgressStrip;

/// Shows the progress of a document's long work, cancels it, and tells of its failures.
class WorkMonitor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WorkMonitor)

public:
    explicit WorkMonitor(Context& context);

private:
    void watch(PlayableDocument* document);
    void showProgress();
    void cancel();

    Context& m_context;
    ProgressStrip* m_strip;
};

} // namespace vivarium
