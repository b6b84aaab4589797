#include "ui/edit/placer.h"

#include "core/editing/placing.h"
#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workspace.h"
#include "ui/library/builtin_patterns.h"
#include "ui/shell/notices.h"
#include "ui/text/wording.h"

#include <QMenu>

namespace vivarium {

using namespace Qt::StringLiterals;

Placer::Placer(Context& context)
    : m_context(context)
{
    QMenu* menu = context.bars.addSubmenu(MenuSection::EditCells, tr("P&lace"));
    const auto addPattern = [&](const Command& command, const QString& builtInId) {
        QAction* action = context.actions.add(command, [this, builtInId] { placeAtPointer(builtInId); });
        action->setAutoRepeat(false);
        menu->addAction(action);
    };
    addPattern({"edit.place.glider", tr("&Glider"), {Qt::Key_1}}, u"glider"_s);
    addPattern({"edit.place.gun", tr("G&osper Glider Gun"), {Qt::Key_2}}, u"gosper-glider-gun"_s);
    addPattern({"edit.place.spaceship", tr("&Lightweight Spaceship"), {Qt::Key_3}}, u"lightweight-spaceship"_s);
    addPattern({"edit.place.pulsar", tr("&Pulsar"), {Qt::Key_4}}, u"pulsar"_s);
}

void Placer::place(const PatternFile& piece, QPointF position)
{
    placeAt(piece, m_context.canvas.cellAt(position));
}

void Placer::placeAtPointer(const QString& builtInId)
{
    const Result<PatternFile> piece = builtInPattern(builtInId);
    if (piece)
        placeAt(*piece, m_context.canvas.hoveredCell().value_or(m_context.canvas.camera().centre()));
    else
        m_context.notices.post(Notices::Level::Error, toText(piece.error()));
}

void Placer::placeAt(const PatternFile& piece, const BigPoint& cell)
{
    const std::optional<Point> centre = toPoint(cell);
    if (!centre) {
        m_context.notices.post(Notices::Level::Info, tr("Cells this far from the origin cannot be edited."));
        return;
    }
    Document& document = m_context.workspace.current();
    if (piece.world.rule.family() != document.rule().family()) {
        m_context.notices.post(Notices::Level::Info,
                               tr("This pattern was made for the rule %1, and may behave differently here.")
                                   .arg(QString::fromStdString(piece.world.rule.name())));
    }
    const QString name = QString::fromStdString(piece.metadata.name).simplified().left(60);
    document.edit(name.isEmpty() ? tr("Place Pattern") : tr("Place %1").arg(name),
                  [cells = piece.world.pattern, centre](DocumentState state, const Job&) -> Result<DocumentState> {
                      Result<World> placed = withPiecePlaced(state.world, cells, *centre);
                      if (!placed)
                          return std::unexpected(placed.error());
                      state.world = std::move(*placed);
                      return state;
                  });
}

} // namespace vivarium
