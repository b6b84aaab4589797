#pragma once

#include "core/session/recovery/recovery_keeper.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>

class QAction;

namespace vivarium {

/// Offers back the work that an earlier start left unsaved. Until it is taken or discarded, each start offers it again.
class RecoveryOffer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    RecoveryOffer(Context& context, RecoveryKeeper& keeper);

    void lookForWork();

private:
    using Orphan = RecoveryStore::Orphan;

    struct Recovered {
        UnsavedWork work;
        std::vector<Message> omissions; ///< What opening its file leaves out.
    };

    [[nodiscard]] static Result<Recovered> read(const Orphan& orphan, const Job& job);
    void offer(const QList<Orphan>& orphans);
    void askWhatToDo();
    void recoverAll();
    void open(const Orphan& orphan, const Recovered& recovered);
    [[nodiscard]] QList<Orphan> takeOrphans();

    Context& m_context;
    RecoveryKeeper& m_keeper;
    QAction* m_command;
    QList<Orphan> m_orphans;
    QPointer<QWidget> m_notice;
};

} // namespace vivarium
