#include "ui/editing/selection/collision_preview.h"

#include "core/editing/floating.h"
#include "core/rules/history_states.h"
#include "core/session/wording.h"
#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/editing/selection/selection_editor.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/cell_access.h"

#include <QMenu>
#include <QSettings>

#include <algorithm>
#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto previewSetting = "editing/preview"_L1;
constexpr auto previewGenerationsSetting = "editing/previewGenerations"_L1;

} // namespace

CollisionPreview::CollisionPreview(Context& context, SelectionEditor& editor, QMenu& menu)
    : m_context(context)
    , m_editor(editor)
    , m_toggle(context.cells.addToggle({"selection.preview", tr("Collision Pre&view"), {Qt::Key_G}, "preview"},
                                       context.settings.value(previewSetting, true).toBool(),
                                       [this](bool isOn) {
                                           m_context.settings.setValue(previewSetting, isOn);
                                           refresh();
                                       }))
    , m_generations(std::clamp(context.settings.value(previewGenerationsSetting, 60).toInt(), 1, maxGenerations))
    , m_ghost(context.canvas)
{
    constexpr int stride = 10;
    menu.addAction(m_toggle);
    menu.addMenu(tr("Preview Distance"))
        ->addActions({context.cells.add({"selection.previewLater", tr("Preview &Later"), {Qt::Key_BraceRight}},
                                        [this] { setGenerations(((m_generations / stride) + 1) * stride); }),
                      context.cells.add({"selection.previewSooner", tr("Preview &Sooner"), {Qt::Key_BraceLeft}},
                                        [this] { setGenerations((m_generations - 1) / stride * stride); })});

    // The last ghost stays for a moment, so that a drag does not flicker, but not long enough to be believed.
    m_staleTimer.setSingleShot(true);
    m_staleTimer.setInterval(150);
    connect(&m_staleTimer, &QTimer::timeout, this, [this] { show({}, tr("working…")); });
    connect(&editor, &SelectionEditor::changed, this, &CollisionPreview::refresh);
    context.canvas.addOverlay([this](QPainter& painter) {
        const Rule& rule = m_context.cells.document().rule();
        m_ghost.paintMarks(painter, ghostColour(m_context.canvas), rule.stateCount() > 2 && !rule.annotated());
    });
}

void CollisionPreview::setGenerations(int generations)
{
    m_generations = std::clamp(generations, 1, maxGenerations);
    m_context.settings.setValue(previewGenerationsSetting, m_generations);
    refresh();
    emit changed();
}

void CollisionPreview::refresh()
{
    const DocumentState& state = m_context.cells.document().state();
    std::optional<Question> question;
    if (m_toggle->isChecked() && m_editor.floating() != nullptr)
        question = {state.world.pattern.root(), state.selection.root(), state.world.rule, m_generations};
    if (std::exchange(m_question, question) == question)
        return;
    if (!question) {
        m_task.cancel();
        show({}, {});
        return;
    }
    if (!m_staleTimer.isActive())
        m_staleTimer.start();
    const auto foresee = [state, generations = m_generations](const Job& job) {
        const Result<Pattern> ghost = foreseen(state, generations, job.stop);
        return ghost && state.world.rule.annotated() ? aliveInHistory(*ghost) : ghost;
    };
    m_task.run(foresee, [this](const Result<Pattern>& ghost) {
        if (ghost)
            show(*ghost, tr("%1 alive").arg(formatNumber(ghost->population(), 7)));
        else
            show({}, toText(ghost.error()));
    });
}

void CollisionPreview::show(const Pattern& ghost, const QString& outcome)
{
    m_staleTimer.stop();
    m_ghost.setPattern(ghost);
    m_outcome = outcome;
    m_context.canvas.updateOverlay();
    emit changed();
}

} // namespace vivarium
