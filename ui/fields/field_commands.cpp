#include "ui/fields/field_commands.h"

#include "core/session/fields/field_edits.h"
#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/fields/field_bar.h"
#include "ui/fields/field_view.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/notices.h"
#include "ui/shell/prompt.h"
#include "ui/shell/tasks.h"

#include <QAction>
#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRandomGenerator>
#include <QUrl>

namespace vivarium {

using namespace Qt::StringLiterals;

FieldCommands::FieldCommands(Context& context, Opener& opener, FieldView& view, FieldBar& bar)
    : m_context(context)
    , m_opener(opener)
    , m_view(view)
    , m_bar(bar)
{
    addTools();
    addViewing();
    addEditing();
    addMoves();
    addClipboard();
    context.workspace.watch(Change::State, this, [this] {
        if (m_view.document() != nullptr && document().isSettled() && !document().shown().entry.state.piece)
            m_context.notices.dismiss(m_ruleOffer);
    });
    followDocument();
}

void FieldCommands::followDocument()
{
    m_context.notices.dismiss(m_ruleOffer);
    const bool hasField = m_view.document() != nullptr;
    if (hasField && m_cellTool == nullptr)
        m_cellTool = m_tools.first()->actionGroup()->checkedAction();
    if (QAction* inHand = hasField ? m_tools[std::to_underlying(m_view.tool())] : std::exchange(m_cellTool, nullptr))
        inHand->setChecked(true);
    ActionRegistry::rename(*m_tools.first(), hasField ? tr("Brush") : m_pencilText);
    for (QAction* action : std::as_const(m_ownCommands))
        action->setVisible(hasField);
}

FieldDocument& FieldCommands::document() const
{
    return *m_view.document();
}

void FieldCommands::borrow(const char* id, Needs needs, const std::function<void()>& onTriggered)
{
    m_context.cells.borrow(id, onTriggered, [this, needs] {
        const auto* field = qobject_cast<const FieldDocument*>(&m_context.workspace.current());
        return field != nullptr && (needs == Needs::World || field->shown().entry.state.piece);
    });
}

void FieldCommands::borrow(const char* id, Needs needs, const std::function<FieldEdit()>& makeEdit, bool pauses)
{
    borrow(id, needs, [=, this] {
        if (pauses)
            document().pause();
        document().edit(makeEdit());
    });
}

void FieldCommands::addTools()
{
    using enum FieldView::Tool;
    ActionRegistry& actions = m_context.actions;
    QAction* eraser = actions.addToggle({"field.eraser", tr("Eraser"), {Qt::SHIFT | Qt::Key_E}, "eraser"}, false,
                                        [this](bool) { m_view.setTool(Eraser); });
    m_tools = {actions.action(u"tool.pencil"_s), eraser, actions.action(u"tool.select"_s),
               actions.action(u"tool.pan"_s)};
    m_pencilText = m_tools.first()->text();
    m_tools.first()->actionGroup()->addAction(eraser);
    for (QObject* holder : m_tools.first()->associatedObjects()) {
        if (auto* bar = qobject_cast<QWidget*>(holder); bar != nullptr && !bar->actions().contains(eraser))
            bar->insertAction(bar->actions().value(bar->actions().indexOf(m_tools.first()) + 1), eraser);
    }
    m_ownCommands << eraser;
    borrow("tool.pencil", Needs::World, [this] { m_view.setTool(Brush); });
    borrow("tool.select", Needs::World, [this] { m_view.setTool(Select); });
    borrow("tool.pan", Needs::World, [this] { m_view.setTool(Pan); });
    // They share their keys with the choice of a state, which a continuous world does not have.
    for (const auto& [command, factor] : {std::pair(Command{.id = "field.largerBrush",
                                                            .text = tr("Larger Brush"),
                                                            .shortcuts = {Qt::Key_BracketRight},
                                                            .overridesKeys = true},
                                                    1.25),
                                          std::pair(Command{.id = "field.smallerBrush",
                                                            .text = tr("Smaller Brush"),
                                                            .shortcuts = {Qt::Key_BracketLeft},
                                                            .overridesKeys = true},
                                                    0.8)}) {
        m_ownCommands << actions.add(command, [this, factor] { m_bar.scaleBrush(factor); });
        m_context.bars.add(MenuSection::EditTools, {m_ownCommands.last()});
    }
}

void FieldCommands::addViewing()
{
    borrow("view.fit", Needs::World, [this] { m_view.fit(); });
    for (const auto& [id, factor] : {std::pair("view.zoomIn", 1.5), std::pair("view.zoomOut", 1 / 1.5)})
        borrow(id, Needs::World, [this, factor] { m_view.zoom(factor, QRectF(m_view.rect()).center()); });
    for (const auto& [id, by] : {std::pair("view.panLeft", QPoint(1, 0)),
                                 {"view.panRight", {-1, 0}},
                                 {"view.panUp", {0, 1}},
                                 {"view.panDown", {0, -1}}})
        borrow(id, Needs::World, [this, by] { m_view.pan(by * m_view.height() / 10); });
    QAction* follow = m_context.actions.action(u"view.follow"_s);
    borrow("view.follow", Needs::World, [this, follow] {
        FieldLook look = m_view.look();
        look.follows = follow->isChecked();
        m_view.setLook(look);
    });
    connect(&m_view, &FieldView::lookChanged, this, [this, follow] {
        if (m_view.document() != nullptr)
            follow->setChecked(m_view.look().follows);
    });
    for (const auto& [id, isFilm] : {std::pair("file.exportPicture", false), std::pair("file.exportLoop", true)}) {
        borrow(id, Needs::World, [this, isFilm] {
            auto* dialog = new FieldExportDialog(m_context, m_view, isFilm, m_exportChoices);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    }
    borrow("edit.copyView", Needs::World, [this] { QGuiApplication::clipboard()->setImage(m_view.picture()); });
}

void FieldCommands::addEditing()
{
    using namespace field_edits;
    borrow(
        "edit.randomFill", Needs::World, [] { return fillWithNoise(QRandomGenerator::global()->generate64()); }, false);
    borrow("edit.clear", Needs::World, [] { return clear(false); }, true);
    borrow("selection.all", Needs::World, [] { return select(std::nullopt); }, true);
    borrow("selection.clearInside", Needs::Piece, [] { return clear(true); }, true);
    borrow("selection.clearOutside", Needs::Piece, clearOutside, true);
    borrow("selection.commit", Needs::Piece, deselect, true);
    borrow("selection.escape", Needs::Piece, deselect, true);
    borrow("file.duplicate", Needs::World, [this] {
        const FieldDocument& original = document();
        FieldDocument& twin = m_context.workspace.add(original.creature(), original.shown().entry.state.world,
                                                      tr("%1 copy").arg(original.title()));
        if (original.isModified())
            twin.setSaved({}, {});
    });
    m_ownCommands << m_context.actions.add({"field.resize", tr("World Si&ze…")}, [this] { askForSize(); });
    m_context.bars.add(MenuSection::EditCells, {m_ownCommands.last()});
}

void FieldCommands::addMoves()
{
    const auto addMove = [this](const char* id, const QString& label, const std::function<void(Placement&)>& move) {
        borrow(id, Needs::Piece, [=] { return field_edits::movePiece(label, move); }, true);
    };
    for (const auto& [id, half] : {std::pair("selection.flipX", 0), std::pair("selection.flipY", 180)}) {
        addMove(id, tr("Flip"), [half](Placement& placement) {
            placement.isMirrored = !placement.isMirrored;
            placement.degrees = half - placement.degrees;
        });
    }
    for (const auto& [id, by] : {std::pair("selection.rotateLeft", -90), std::pair("selection.rotateRight", 90)})
        addMove(id, tr("Rotate"), [by](Placement& placement) { placement.degrees += by; });
    for (const auto& [side, way] :
         {std::pair("Left", QPoint(-1, 0)), {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
        for (const auto& [kind, cells] : {std::pair("selection.nudge", 1), std::pair("selection.shift", 10)}) {
            addMove((std::string(kind) + side).c_str(), tr("Move"), [by = way * cells](Placement& placement) {
                placement.middle = {placement.middle.x + by.x(), placement.middle.y + by.y()};
            });
        }
    }
}

void FieldCommands::addClipboard()
{
    borrow("edit.copy", Needs::World, [this] { copy(); });
    borrow("edit.cut", Needs::Piece, [this] {
        copy();
        document().edit(field_edits::clear(true));
    });
    borrow("edit.paste", Needs::World, [this] {
        // After a copy that is still being written.
        document().inspect([this, inserter = inserterAt(m_view.pointedCell())](const FieldSession::Entry&) {
            m_context.tasks.run(
                Tasks::Lane::Files, {}, [](const Job&) { return true; },
                [this, inserter](bool) {
                    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                    if (data != nullptr && data->urls().value(0).isLocalFile())
                        m_opener.readFile(data->urls().first().toLocalFile(), inserter);
                    else
                        m_opener.readText(data != nullptr ? data->text() : QString(), tr("the clipboard"), inserter);
                });
        });
    });
    connect(&m_view, &FieldView::textDropped, this, [this](const QString& text, FieldPoint at) {
        m_opener.readText(text, tr("the dropped text"), inserterAt(at));
    });
}

void FieldCommands::copy()
{
    document().inspect([this, creature = document().creature()](const FieldSession::Entry& entry) {
        m_context.tasks.run(
            Tasks::Lane::Files, tr("Copying"),
            [creature, state = entry.state](const Job&) {
                const Result<FieldWorld> world = field_edits::excerptOf(state);
                return world ? Result<QByteArray>(creature.fileOf(*world)) : std::unexpected(world.error());
            },
            [this](const Result<QByteArray>& json) {
                if (json)
                    QGuiApplication::clipboard()->setText(QString::fromUtf8(*json));
                else
                    m_context.notices.post(Notices::Level::Error,
                                           tr("Nothing was copied. %1").arg(toText(json.error())));
            });
    });
}

Opener::OnRead FieldCommands::inserterAt(FieldPoint at)
{
    const auto insert = [this, at, target = QPointer(&document())](const Imported& imported) {
        if (!m_context.workspace.documents().contains(target.data()))
            return;
        m_context.workspace.setCurrent(*target);
        m_context.canvas.setFocus();
        m_view.pan({}); // Following would pull the view from under the pointer.
        const SharedFieldWorld creature = imported.world;
        const FieldRule& rule = target->world().rule;
        const bool isForeign = withRadius(creature->rule, radiusOf(rule)) != rule && target->shown().measures.mass >= 1;
        // It might be dead before the offer could be read.
        if (isForeign)
            target->pause();
        target->edit(field_edits::insert(creature, at));
        if (!isForeign)
            return;
        const auto adopt = [target, creature] {
            if (target)
                target->edit(field_edits::adoptRule(creature->rule));
        };
        m_ruleOffer = m_context.notices.post(Notices::Level::Info,
                                             tr("This creature has another rule, and may not live in this one."),
                                             {{tr("Use Its Rule"), adopt}});
    };
    return {[this](const LoadedFile& loaded) { m_opener.open(loaded.file); }, insert};
}

void FieldCommands::askForSize()
{
    constexpr int longestSide = 8192;
    const Field& field = document().world().field;
    askForNumbers(m_context, tr("World Size"), tr("The creatures stay in the middle. What no longer fits is cut off."),
                  {{tr("&Width:"), 8, longestSide, field.width}, {tr("&Height:"), 8, longestSide, field.height}},
                  [target = QPointer(&document())](const QList<int>& sides) {
                      if (target)
                          target->edit(field_edits::resize(sides[0], sides[1]));
                  });
}

} // namespace vivarium
