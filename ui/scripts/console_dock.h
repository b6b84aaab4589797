#pragma once

#include "core/script/source.h"
#include "ui/shell/context.h"

#include <QObject>
#include <QTimer>

#include <deque>

class QComboBox;
class QDockWidget;
class QPlainTextEdit;

namespace vivarium {

class ConsoleLine;
class ScriptRunner;

/// Runs lines of Lua or Python, and shows what scripts print and their errors. It opens by itself for those.
class ConsoleDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ConsoleDock)

public:
    ConsoleDock(Context& context, ScriptRunner& runner);

private:
    enum class Voice { Script, Aside, Error };

    struct Passage {
        QString text;
        Voice voice = Voice::Script; ///< The others have whole lines.
    };

    [[nodiscard]] QWidget* makePanel();
    void enter();
    void onPrinted(const QString& text);
    void onEnded(const script::Source& source, const script::Ending& ending, const QString& lastShown);
    void flush();
    void write(const QString& text, Voice voice);
    void writeLine(const QString& text, Voice voice);
    void reveal();

    Context& m_context;
    ScriptRunner& m_runner;
    QPlainTextEdit* m_output;
    QComboBox* m_language;
    ConsoleLine* m_line;
    QDockWidget* m_dock;
    QString m_unfinished; ///< The lines so far of a statement that needs more.
    std::deque<Passage> m_unwritten;
    QTimer m_flushTimer;
    bool m_mayReveal = false; ///< Once for each script, so that the user can close it again.
};

} // namespace vivarium
