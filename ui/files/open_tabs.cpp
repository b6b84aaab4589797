#include "ui/files/open_tabs.h"

#include "core/session/workspace.h"
#include "ui/files/opener.h"
#include "ui/files/saver.h"
#include "ui/shell/tasks.h"

#include <QSettings>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto openFilesSetting = "files/open"_L1;
constexpr auto currentFileSetting = "files/current"_L1;

} // namespace

OpenTabs::OpenTabs(Context& context, Opener& opener, Saver& saver)
    : m_context(context)
    , m_opener(opener)
    , m_lastFiles(context.settings.value(openFilesSetting).toStringList())
    , m_lastCurrent(context.settings.value(currentFileSetting).toString())
{
    connect(&context.workspace, &Workspace::currentChanged, this, &OpenTabs::remember);
    connect(&context.workspace, &Workspace::closed, this, &OpenTabs::remember);
    connect(&saver, &Saver::saved, this, &OpenTabs::remember);
}

bool OpenTabs::restore()
{
    if (m_lastFiles.isEmpty())
        return false;
    m_opener.open(m_lastFiles);
    // File tasks keep their order, so this one ends after the reads.
    m_context.tasks.run(
        Tasks::Lane::Files, {}, [](const Job&) { return true; },
        [this](bool) {
            if (DocumentBase* document = m_context.workspace.documentFor(m_lastCurrent))
                m_context.workspace.setCurrent(*document);
        });
    return true;
}

void OpenTabs::remember()
{
    QStringList fileNames;
    for (const DocumentBase* document : m_context.workspace.documents()) {
        if (!document->fileName().isEmpty())
            fileNames << document->fileName();
    }
    m_context.settings.setValue(openFilesSetting, fileNames);
    m_context.settings.setValue(currentFileSetting, m_context.workspace.current().fileName());
}

} // namespace vivarium
