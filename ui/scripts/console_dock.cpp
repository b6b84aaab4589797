#include "ui/scripts/console_dock.h"

#include "ui/canvas/canvas.h"
#include "ui/scripts/console_line.h"
#include "ui/scripts/script_runner.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTextBlock>

#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto consoleLanguageSetting = "scripts/consoleLanguage"_L1;
constexpr int mostConsoleLines = 10'000;
/// A script can print faster than text can be laid out. So it is written in pieces, and of a flood only the end is
/// kept.
constexpr qsizetype mostCharactersAtOnce = 16'000;
constexpr qsizetype mostCharactersWaiting = 400'000;
constexpr int longestConsoleLine = 2'000;

} // namespace

ConsoleDock::ConsoleDock(Context& context, ScriptRunner& runner)
    : m_context(context)
    , m_runner(runner)
    , m_output(new QPlainTextEdit)
    , m_language(new QComboBox)
    , m_line(new ConsoleLine(context.settings))
    , m_dock(context.bars.addSpareDock("view.console", tr("Console"), {Qt::CTRL | Qt::Key_J}, Qt::BottomDockWidgetArea,
                                       makePanel()))
{
    m_flushTimer.setSingleShot(true);
    m_flushTimer.setInterval(50);
    connect(&m_flushTimer, &QTimer::timeout, this, &ConsoleDock::flush);
    connect(m_line, &ConsoleLine::entered, this, &ConsoleDock::enter);
    connect(m_line, &ConsoleLine::left, this, [this] { m_context.canvas.setFocus(); });
    connect(m_language, &QComboBox::currentTextChanged, this, [this](const QString& language) {
        m_context.settings.setValue(consoleLanguageSetting, language);
        m_unfinished.clear();
    });
    connect(&runner, &ScriptRunner::started, this, [this] { m_mayReveal = true; });
    connect(&runner, &ScriptRunner::printed, this, &ConsoleDock::onPrinted);
    connect(&runner, &ScriptRunner::ended, this, &ConsoleDock::onEnded);
}

QWidget* ConsoleDock::makePanel()
{
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    m_output->setObjectName("consoleOutput");
    m_output->setAccessibleName(tr("Output of scripts"));
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setMaximumBlockCount(mostConsoleLines);
    m_output->setFont(fixed);
    m_output->setMinimumHeight(7 * QFontMetrics(fixed).lineSpacing());
    m_language->setObjectName("consoleLanguage");
    m_language->setAccessibleName(tr("Language"));
    m_language->addItems({u"Lua"_s, u"Python"_s});
    m_language->setCurrentText(m_context.settings.value(consoleLanguageSetting).toString());
    m_line->setObjectName("consoleLine");
    m_line->setAccessibleName(tr("Line to run"));
    m_line->setPlaceholderText(u"g.getpop()"_s);
    m_line->setFont(fixed);

    auto* panel = new QWidget;
    auto* row = new QHBoxLayout;
    row->addWidget(m_language);
    row->addWidget(m_line, 1);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(6, 2, 6, 6);
    column->addWidget(m_output, 1);
    column->addLayout(row);
    panel->setFocusProxy(m_line);
    return panel;
}

void ConsoleDock::enter()
{
    const QString line = m_line->text();
    if (line.trimmed().isEmpty() && m_unfinished.isEmpty())
        return;
    if (!m_runner.run({.language = static_cast<script::Language>(m_language->currentIndex()),
                       .name = tr("Console"),
                       .text = (m_unfinished + line).toUtf8(),
                       .isConsoleLine = true}))
        return;
    writeLine((std::exchange(m_unfinished, {}).isEmpty() ? u"> "_s : u"… "_s) + line, Voice::Aside);
    m_output->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    m_line->archive();
}

void ConsoleDock::onPrinted(const QString& text)
{
    if (m_unwritten.empty() || m_unwritten.back().voice != Voice::Script)
        m_unwritten.emplace_back();
    QString& waiting = m_unwritten.back().text;
    waiting += text;
    if (waiting.size() > 2 * mostCharactersWaiting)
        waiting = u"…"_s + waiting.right(mostCharactersWaiting);
    if (!m_flushTimer.isActive())
        m_flushTimer.start();
}

void ConsoleDock::onEnded(const script::Source& source, const script::Ending& ending, const QString& lastShown)
{
    using Status = script::Ending::Status;
    flush();
    m_unfinished = ending.status == Status::Incomplete ? QString::fromUtf8(source.text) + u'\n' : QString();
    m_line->setPlaceholderText(m_unfinished.isEmpty() ? u"g.getpop()"_s : u"…"_s);
    // The message on the canvas fades, and cannot be copied.
    if (!lastShown.isEmpty() && !source.isConsoleLine)
        writeLine(source.name + u": "_s + lastShown, Voice::Aside);
    if (ending.status == Status::Stopped && source.isConsoleLine)
        writeLine(tr("Stopped."), Voice::Aside);
    if (ending.status == Status::Failed) {
        writeLine(ending.message.right(mostCharactersAtOnce), Voice::Error);
        m_mayReveal = true;
        reveal();
    }
}

void ConsoleDock::flush()
{
    for (qsizetype room = mostCharactersAtOnce; room > 0 && !m_unwritten.empty();) {
        auto& [text, voice] = m_unwritten.front();
        if (voice == Voice::Script)
            reveal();
        else if (m_output->document()->lastBlock().length() > 1)
            text.prepend(u'\n');
        const bool isWhole = voice != Voice::Script || text.size() <= room;
        const qsizetype count = isWhole ? text.size() : room + (text[room].isLowSurrogate() ? 1 : 0);
        write(text.left(count), voice);
        room -= count;
        if (isWhole)
            m_unwritten.pop_front();
        else
            text.remove(0, count);
    }
    if (!m_unwritten.empty())
        m_flushTimer.start();
}

void ConsoleDock::write(const QString& text, Voice voice)
{
    QScrollBar* bar = m_output->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum() || !m_output->isVisible();
    QTextCharFormat format;
    if (voice == Voice::Aside)
        format.setForeground(m_output->palette().placeholderText());
    else if (voice == Voice::Error)
        format.setForeground(errorColour());

    QTextCursor cursor(m_output->document());
    cursor.movePosition(QTextCursor::End);
    // A line without end would be laid out again at each addition.
    QString broken;
    int column = cursor.positionInBlock();
    for (const QChar character : text) {
        if (column >= longestConsoleLine && character != u'\n' && !character.isLowSurrogate()) {
            broken += u'\n';
            column = 0;
        }
        column = character == u'\n' ? 0 : column + 1;
        broken += character;
    }
    cursor.insertText(broken, format);
    if (follows)
        bar->setValue(bar->maximum());
}

void ConsoleDock::writeLine(const QString& text, Voice voice)
{
    m_unwritten.push_back({text + u'\n', voice});
    flush();
}

void ConsoleDock::reveal()
{
    if (!std::exchange(m_mayReveal, false))
        return;
    m_dock->show();
    m_dock->raise();
    m_output->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
}

} // namespace vivarium
