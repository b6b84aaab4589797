#include "ui/scripts/script_runner.h"

#include "core/session/language.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/scripts/script_dialogs.h"
#include "ui/scripts/script_message.h"
#include "ui/shell/notices.h"
#include "ui/shell/progress_strip.h"
#include "ui/shell/tasks.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStatusBar>

#include <utility>

namespace vivarium {

ScriptRunner::ScriptRunner(Context& context)
    : m_context(context)
    , m_layers(context)
    , m_input(context)
    , m_settings(context)
    , m_message(new ScriptMessage(&context.canvas))
    , m_strip(new ProgressStrip)
{
    using script::Topic;
    setParent(&context.window); // For tests and the benchmark to find.
    m_strip->setObjectName("scriptProgress");
    context.window.statusBar()->addPermanentWidget(m_strip);
    connect(m_strip, &ProgressStrip::cancelled, this, &ScriptRunner::stop);
    m_stripTimer.setSingleShot(true);
    m_stripTimer.setInterval(400);
    connect(&m_stripTimer, &QTimer::timeout, this, [this] { m_strip->showProgress(m_title, std::nullopt); });

    connect(&m_input, &ScriptInput::happened, this, [this](const QString& event) { tell({Topic::Input, {event}}); });
    connect(&m_settings, &ScriptSettings::changed, this,
            [this](const QString& name, const QVariant& value) { tell({Topic::Setting, {name, value}}); });
    connect(&context.canvas, &Canvas::hoveredCellChanged, this, [this] {
        if (isRunning())
            tell({Topic::Pointer, {m_input.pointer()}});
    });
    // Queued, because these also come in the middle of a change of tabs.
    connect(&context.canvas, &Canvas::cameraChanged, this, &ScriptRunner::tellOfDesk, Qt::QueuedConnection);
    connect(&context.workspace, &Workspace::currentTabChanged, this, &ScriptRunner::tellOfDesk, Qt::QueuedConnection);
    connect(&context.workspace, &Workspace::tabsChanged, this, &ScriptRunner::tellOfDesk, Qt::QueuedConnection);
    connect(&context.workspace, &Workspace::closed, this, &ScriptRunner::tellOfDesk, Qt::QueuedConnection);
}

ScriptRunner::~ScriptRunner()
{
    delete m_dialog;
}

bool ScriptRunner::run(const script::Source& source)
{
    if (isRunning()) {
        m_context.notices.post(Notices::Level::Info, tr("“%1” is still running. Esc stops it.").arg(m_source.name));
        return false;
    }
    m_source = source;
    m_title = source.name;
    m_isStopping = false;
    m_message->showText({}, false);
    m_layers.begin(source.name, tempFolder());
    settings().insert(m_settings.current());
    m_running = &processFor(source);
    m_running->run(source);
    tell({script::Topic::Pointer, {m_input.pointer()}});
    m_stripTimer.start();
    qApp->installEventFilter(this);
    emit started(source);
    return true;
}

void ScriptRunner::runFile(const QString& fileName)
{
    m_context.tasks.run(
        Tasks::Lane::Files, fileName, [fileName](const Job&) { return script::readSource(fileName); },
        [this, fileName](const Result<script::Source>& source) {
            if (source)
                run(*source);
            else
                m_context.notices.post(Notices::Level::Error, fileName + QStringLiteral(": ") + toText(source.error()));
        });
}

script::ScriptProcess& ScriptRunner::processFor(const script::Source& source)
{
    auto& process = source.isConsoleLine ? m_processes.at(std::to_underlying(source.language)) : m_processes.back();
    if (process && process->isAlive() && source.isConsoleLine)
        return *process;
    // The old one may be in the middle of saying that it has ended.
    if (process) {
        process->setParent(this);
        process.release()->deleteLater();
    }
    script::Host& host = *this;
    process = std::make_unique<script::ScriptProcess>(
        host, script::ScriptProcess::Options{.places = script::Places::saved(m_context.settings),
                                             .language = savedLanguage(m_context.settings)});
    connect(process.get(), &script::ScriptProcess::ended, this, &ScriptRunner::finish);
    connect(process.get(), &script::ScriptProcess::printed, this,
            [this](const QByteArray& text) { emit printed(m_decoder.decode(text)); });
    return *process;
}

void ScriptRunner::stop()
{
    if (!isRunning())
        return;
    m_isStopping = true;
    m_running->stop();
    if (m_dialog)
        m_dialog->reject();
}

bool ScriptRunner::eventFilter(QObject* watched, QEvent* event)
{
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !watched->isWidgetType())
        return false;
    // A menu or a dialog that is not the script's closes first.
    const QWidget* modal = QApplication::activeModalWidget();
    if (QApplication::activePopupWidget() != nullptr || (modal != nullptr && modal != m_dialog))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        stop();
    return true;
}

void ScriptRunner::borrow(int sheet, std::function<void(const std::optional<script::Contents>&)> use)
{
    m_layers.borrow(sheet, std::move(use));
}

void ScriptRunner::publish(const script::Desk& desk, const std::map<int, script::Contents>& sheets,
                           std::function<void()> done)
{
    m_layers.publish(desk, sheets, std::move(done));
}

void ScriptRunner::serve(const script::Letter& letter, Reply reply)
{
    using script::Topic;
    const QVariant first = letter.values.value(0);
    const QVariant second = letter.values.value(1);
    QMainWindow& window = m_context.window;
    switch (letter.topic) {
    case Topic::Setting:
        m_settings.apply(first.toString(), second);
        break;
    case Topic::Show:
        m_message->showText(first.toString(), second.toBool());
        break;
    case Topic::Title:
        m_title = first.toString().left(200);
        if (!m_stripTimer.isActive())
            m_strip->showProgress(m_title, std::nullopt);
        break;
    case Topic::Help:
        delete m_help;
        m_help = showScriptHelp(window, first.toString());
        break;
    case Topic::Divert:
        m_input.setDiverts(first.toBool());
        break;
    case Topic::DoEvent:
        m_input.perform(first.toString());
        reply({});
        break;
    case Topic::SetViewSize:
        window.resize(window.size() + (QSize(first.toInt(), second.toInt()) / window.devicePixelRatioF()) -
                      m_context.canvas.size());
        reply({});
        break;
    case Topic::SetClipboard:
        QApplication::clipboard()->setText(first.toString());
        break;
    case Topic::GetClipboard:
        reply({QApplication::clipboard()->text()});
        break;
    default:
        if (m_isStopping)
            reply({});
        else
            m_dialog = openScriptDialog(window, m_source.name, letter, reply);
    }
}

void ScriptRunner::tell(const script::Letter& letter)
{
    if (isRunning())
        m_running->tell(letter);
}

void ScriptRunner::tellOfDesk()
{
    if (isRunning())
        tell({script::Topic::Desk, {script::packDesk(desk())}});
}

void ScriptRunner::finish(const script::Ending& ending)
{
    m_running = nullptr;
    qApp->removeEventFilter(this);
    if (m_dialog)
        m_dialog->reject();
    m_input.setDiverts(false);
    m_layers.end();
    m_stripTimer.stop();
    m_strip->hide();
    const QString lastShown = m_message->text();
    if (ending.status == script::Ending::Status::Stopped)
        m_message->showText(tr("“%1” was stopped.").arg(m_source.name), false);
    m_message->fadeLater();
    emit ended(script::Source(m_source), ending, lastShown);
}

} // namespace vivarium
