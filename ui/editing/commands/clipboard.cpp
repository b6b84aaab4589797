#include "ui/editing/commands/clipboard.h"

#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/editing/commands/placer.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/editing/tools/stamp_tool.h"
#include "ui/files/opener.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/question.h"
#include "ui/shell/tasks.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QUrl>

namespace vivarium {

namespace {

/// What is too large for RLE goes as macrocell.
Result<QString> clipboardText(const PatternFile& file, const Format& format, const Job& job)
{
    const Result<std::string> text =
        format.id == "rle" ? writeLossless(file, format.id, job) : writePattern(file, format, job);
    if (!text)
        return std::unexpected(text.error());
    return QString::fromStdString(*text);
}

} // namespace

Clipboard::Clipboard(Context& context, Opener& opener, Placer& placer, SelectionEditor& editor, StampTool& stamp)
    : m_context(context)
    , m_opener(opener)
    , m_editor(editor)
    , m_stamp(stamp)
{
    CellAccess& cells = context.cells;
    QAction* cut = cells.add({"edit.cut", tr("Cu&t"), {Qt::CTRL | Qt::Key_X}, nullptr, true}, [this] { this->cut(); });
    cut->setEnabled(false);
    connect(&editor, &SelectionEditor::changed, this,
            [this, cut] { cut->setEnabled(m_editor.holding() != SelectionEditor::Holding::Nothing); });
    context.bars.add(MenuSection::EditClipboard,
                     {cut, cells.add({"edit.copy", tr("&Copy"), {Qt::CTRL | Qt::Key_C}, "copy", true},
                                     [this] { copy(*formatWithId("rle")); })});

    QMenu* copyAs = context.bars.addSubmenu(MenuSection::EditClipboard, tr("C&opy As"));
    for (const Format& format : allFormats()) {
        if (!format.isWritable() || format.id == "rle")
            continue;
        Command command{"edit.copyAs." + std::string(format.id), tr("Copy as %1").arg(toText(format.name))};
        if (format.id == "cells")
            command.shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_C};
        copyAs->addAction(cells.add(command, [this, &format] { copy(format); }));
    }

    context.bars.add(MenuSection::EditClipboard,
                     {cells.add({"edit.paste", tr("&Paste"), {Qt::CTRL | Qt::Key_V}, nullptr, true},
                                [this, &placer] { paste(placer, false); }),
                      cells.add({"edit.pasteInPlace", tr("Paste in Place"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                                [this, &placer] { paste(placer, true); })});
    context.bars.add(
        MenuSection::FileOpen,
        {context.actions.add({"file.openClipboard", tr("Open Clip&board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                             [this] { read([this](const LoadedFile& loaded) { m_opener.open(loaded.file); }); })});
}

void Clipboard::paste(Placer& placer, bool isInPlace)
{
    read([this, &placer, isInPlace, target = QPointer(&m_context.cells.document())](const LoadedFile& loaded) {
        if (!target)
            return;
        m_context.workspace.setCurrent(*target);
        if (!isInPlace) {
            placer.paste(loaded);
            return;
        }
        const bool isOurs = m_lastFinished > 0 && qHash(QGuiApplication::clipboard()->text()) == m_copiedHash;
        placer.pasteInPlace(loaded, isOurs ? std::optional(m_copiedCorner) : std::nullopt);
    });
}

std::shared_ptr<Clipboard::Pending> Clipboard::startCopy(const BigPoint& corner)
{
    auto copy = std::make_shared<Pending>();
    copy->corner = corner;
    copy->number = ++m_lastStarted;
    m_newest = copy;
    return copy;
}

/// One edit writes the text and clears the cells, so even during a run they are the same cells.
void Clipboard::cut()
{
    struct Taken {
        World cells;
        Result<QString> text = cancelled();
        BigPoint corner;
    };
    const auto taken = std::make_shared<Taken>();
    const std::shared_ptr<Pending> copy = startCopy();
    m_editor.edit(tr("Cut"), [taken](DocumentState state, const Job& job) {
        const PatternFile file = excerptOf(state);
        *taken = {file.world, clipboardText(file, *formatWithId("rle"), job), cornerOfExcerpt(state)};
        return taken->text ? clearedInside(std::move(state)) : state;
    });
    m_context.cells.document().inspectAfterSteps([this, taken, copy](const DocumentState&) {
        if (taken->text)
            m_stamp.setCells(taken->cells);
        copy->corner = taken->corner;
        finishCopy(*copy, taken->text);
    });
}

void Clipboard::copy(const Format& format)
{
    m_editor.excerpt([this, &format, copy = startCopy()](const PatternFile& file, const BigPoint& corner) {
        copy->corner = corner;
        if (!losesStates(format, file.world)) {
            write(file, format, copy);
            return;
        }
        ask(m_context.window, tr("Copy without some of its details?"),
            tr("The %1 format cannot hold: %2.").arg(toText(format.name), toText(lossesIn(format, file))),
            {{tr("Copy as RLE"), QMessageBox::AcceptRole,
              [this, file, corner] { write(file, *formatWithId("rle"), startCopy(corner)); }},
             {tr("Copy Anyway"), QMessageBox::DestructiveRole,
              [this, file, corner, &format] { write(file, format, startCopy(corner)); }}});
    });
}

void Clipboard::write(const PatternFile& file, const Format& format, const std::shared_ptr<Pending>& copy)
{
    m_stamp.setCells(file.world);
    m_context.tasks.run(
        Tasks::Lane::Files, tr("Copying"), [file, &format](const Job& job) { return clipboardText(file, format, job); },
        [this, copy, &format,
         losses = lossesIn(format, {.world = {.rule = file.world.rule}})](const Result<QString>& text) {
            finishCopy(*copy, text);
            if (text && !losses.empty()) {
                m_context.notices.post(Notices::Level::Info,
                                       tr("The %1 format cannot hold: %2.").arg(toText(format.name), toText(losses)));
            }
        });
}

void Clipboard::finishCopy(Pending& copy, const Result<QString>& text)
{
    if (copy.number == m_lastStarted)
        m_newest.reset();
    if (!text) {
        if (text.error().code != ErrorCode::Cancelled)
            m_context.notices.post(Notices::Level::Error, tr("Nothing was copied. %1").arg(toText(text.error())));
        return;
    }
    // A slow copy must not take the place of a later cut, whose cells are nowhere else.
    if (copy.number > m_lastFinished) {
        m_lastFinished = copy.number;
        m_copiedHash = qHash(*text);
        m_copiedCorner = copy.corner;
        QGuiApplication::clipboard()->setText(*text);
    }
    for (const auto& paste : copy.pastes)
        paste();
}

void Clipboard::read(const std::function<void(const LoadedFile&)>& onRead)
{
    if (const auto copy = m_newest.lock()) {
        copy->pastes.emplace_back([this, onRead] { read(onRead); });
        return;
    }
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->urls().value(0).isLocalFile())
        m_opener.readFile(data->urls().first().toLocalFile(), onRead);
    else if (data != nullptr && data->hasImage() && (!data->hasText() || data->hasUrls()))
        m_opener.readPicture(data->imageData().value<QImage>(), tr("the clipboard"), onRead);
    else if (data != nullptr && data->hasText())
        m_opener.readText(data->text(), tr("the clipboard"), onRead);
    else
        m_context.notices.post(Notices::Level::Info, tr("The clipboard holds no text and no picture."));
}

} // namespace vivarium
