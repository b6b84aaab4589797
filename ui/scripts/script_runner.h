#pragma once

#include "core/script/host/script_process.h"
#include "ui/scripts/script_input.h"
#include "ui/scripts/script_settings.h"
#include "ui/scripts/tab_layers.h"

#include <QPointer>
#include <QStringDecoder>

#include <array>

class QDialog;

namespace vivarium {

class ProgressStrip;
class ScriptMessage;

/// Runs one script at a time in the window, and is its host. Esc stops it, wherever the focus is.
class ScriptRunner : public QObject, private script::Host {
    Q_OBJECT

public:
    explicit ScriptRunner(Context& context);
    ~ScriptRunner() override;

    /// Only for a script that the user has asked for. Any other goes through `askToRunScript`.
    /// While another runs, it only says so, and returns false.
    bool run(const script::Source& source);
    void runFile(const QString& fileName);
    void stop();
    [[nodiscard]] bool isRunning() const { return m_running != nullptr; }

signals:
    void started(const vivarium::script::Source& source);
    void printed(const QString& text);
    /// `lastShown` is what the script left on show.
    void ended(const vivarium::script::Source& source, const vivarium::script::Ending& ending,
               const QString& lastShown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] script::Desk desk() const override { return m_layers.desk(); }
    void borrow(int sheet, std::function<void(const std::optional<script::Contents>&)> use) override;
    void publish(const script::Desk& desk, const std::map<int, script::Contents>& sheets,
                 std::function<void()> done) override;
    void serve(const script::Letter& letter, Reply reply) override;

    [[nodiscard]] script::ScriptProcess& processFor(const script::Source& source);
    void tell(const script::Letter& letter);
    void tellOfDesk();
    void finish(const script::Ending& ending);

    Context& m_context;
    TabLayers m_layers;
    ScriptInput m_input;
    ScriptSettings m_settings;
    ScriptMessage* m_message;
    ProgressStrip* m_strip;
    QTimer m_stripTimer;
    QPointer<QDialog> m_dialog;
    QPointer<QDialog> m_help;
    QStringDecoder m_decoder{QStringDecoder::Utf8};

    script::Source m_source;
    QString m_title;
    bool m_isStopping = false;
    script::ScriptProcess* m_running = nullptr;
    /// The console's, by language, and then the one for whole scripts.
    std::array<std::unique_ptr<script::ScriptProcess>, 3> m_processes;
};

} // namespace vivarium
