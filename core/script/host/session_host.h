#pragma once

#include "core/engines/engine.h"
#include "core/script/host/host.h"
#include "core/session/session.h"

#include <QStringList>

namespace vivarium::script {

/// Layers with no window. It answers as an idle window would, and a dialog as if nobody had touched it.
class SessionHost : public Host {
public:
    /// Each of `answers` serves one `g.getstring`. `tell` gets the text of each dialog.
    SessionHost(const PatternFile& file, const QString& path, QStringList answers,
                std::function<void(const QString&)> tell);

    /// Of the current layer.
    [[nodiscard]] Session& session() { return *current().session; }
    /// The one that last stepped the current layer.
    [[nodiscard]] EngineKind lastEngine() const;
    /// Ends the undo entries of the script that has run.
    void endScript();

    [[nodiscard]] Desk desk() const override { return m_desk; }
    void borrow(int sheet, std::function<void(const std::optional<Contents>&)> use) override;
    void publish(const Desk& desk, const std::map<int, Contents>& sheets, std::function<void()> done) override;
    void serve(const Letter& letter, Reply reply) override;

private:
    struct Held {
        std::unique_ptr<Session> session;
        QString path;
        QVariantMap notes;
    };

    [[nodiscard]] const Held& current() const;

    Desk m_desk;
    std::map<int, Held> m_sheets;
    QStringList m_answers;
    std::function<void(const QString&)> m_tell;
    QVariant m_clipboard;
};

} // namespace vivarium::script
