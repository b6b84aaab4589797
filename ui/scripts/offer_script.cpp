#include "ui/scripts/offer_script.h"

#include "ui/scripts/script_dialogs.h"
#include "ui/scripts/script_runner.h"

#include <QFileInfo>
#include <QMainWindow>

namespace vivarium {

void offerScript(Context& context, const QString& name, const QByteArray& text, const QString& path)
{
    const QString shown = QString::fromUtf8(text);
    const script::Source source{script::languageOfFile(name).value_or(script::languageOfText(shown)), name, text,
                                path.isEmpty() ? path : QFileInfo(path).absoluteFilePath()};
    askToRunScript(context.window, name, shown,
                   [&window = context.window, source] { window.findChild<ScriptRunner*>()->run(source); });
}

} // namespace vivarium
