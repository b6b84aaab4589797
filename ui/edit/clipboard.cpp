#include "ui/edit/clipboard.h"

#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/document/workspace.h"
#include "ui/edit/placer.h"
#include "ui/files/opener.h"
#include "ui/selection/selection_editor.h"
#include "ui/shell/notices.h"
#include "ui/shell/tasks.h"
#include "ui/text/wording.h"
#include "ui/tools/stamp_tool.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QUrl>

namespace vivarium {

Clipboard::Clipboard(Context& context, Opener& opener, Placer& placer, SelectionEditor& editor, StampTool& stamp)
    : m_context(context)
    , m_opener(opener)
    , m_editor(editor)
    , m_stamp(stamp)
{
    ActionRegistry& actions = context.actions;
    QAction* cut = actions.add({"edit.cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X}, nullptr, true}, [this] {
        copy("rle");
        m_editor.edit(tr("Cut"), [](DocumentState state, const Job&) { return clearedInside(std::move(state)); });
    });
    cut->setEnabled(false);
    connect(&editor, &SelectionEditor::changed, this,
            [this, cut] { cut->setEnabled(m_editor.holding() != SelectionEditor::Holding::Nothing); });
    context.bars.add(
        MenuSection::EditClipboard,
        {cut, actions.add({"edit.copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C}, "copy", true}, [this] { copy("rle"); })});

    QMenu* copyAs = context.bars.addSubmenu(MenuSection::EditClipboard, tr("C&opy As"));
    for (const Format& format : allFormats()) {
        if (!format.isWritable() || format.id == "rle")
            continue;
        Command command{"edit.copyAs." + std::string(format.id), tr("Copy as %1").arg(toText(format.name))};
        if (format.id == "cells")
            command.shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_C};
        copyAs->addAction(actions.add(command, [this, id = format.id] { copy(id); }));
    }

    const auto paste = [this, &placer] {
        read([this, &placer, target = QPointer(&m_context.workspace.current())](const LoadedFile& loaded) {
            if (!target)
                return;
            m_context.workspace.setCurrent(*target);
            placer.paste(loaded);
        });
    };
    context.bars.add(MenuSection::EditClipboard,
                     {actions.add({"edit.paste", tr("&Paste"), {Qt::CTRL | Qt::Key_V}, nullptr, true}, paste)});
    context.bars.add(MenuSection::FileOpen,
                     {actions.add({"file.openClipboard", tr("Open Clip&board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                                  [this] { read([this](const LoadedFile& loaded) { m_opener.open(loaded.file); }); })});
}

void Clipboard::copy(std::string_view formatId)
{
    const auto waiting = std::make_shared<std::vector<std::function<void()>>>();
    m_afterCopy = waiting;
    m_editor.excerpt([this, waiting, format = formatWithId(formatId)](const PatternFile& file) {
        m_stamp.setCells(file.world.pattern);
        const auto write = [file, format](const Job& job) -> Result<QString> {
            const Result<std::string> text = writePattern(file, *format, job);
            if (!text)
                return std::unexpected(text.error());
            return QString::fromStdString(*text);
        };
        m_context.tasks.run(Tasks::Lane::Files, tr("Copying"), write, [this, waiting](const Result<QString>& text) {
            if (m_afterCopy.lock() == waiting)
                m_afterCopy.reset();
            if (text) {
                QGuiApplication::clipboard()->setText(*text);
                for (const auto& paste : *waiting)
                    paste();
            } else if (text.error().code != ErrorCode::Cancelled) {
                m_context.notices.post(Notices::Level::Error, tr("Nothing was copied. %1").arg(toText(text.error())));
            }
        });
    });
}

void Clipboard::read(const std::function<void(const LoadedFile&)>& onRead)
{
    if (const auto waiting = m_afterCopy.lock()) {
        waiting->emplace_back([this, onRead] { read(onRead); });
        return;
    }
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->urls().value(0).isLocalFile())
        m_opener.readFile(data->urls().first().toLocalFile(), onRead);
    else if (data != nullptr && data->hasText())
        m_opener.readText(data->text(), tr("the clipboard"), onRead);
    else
        m_context.notices.post(Notices::Level::Info, tr("The clipboard holds no text."));
}

} // namespace vivarium
