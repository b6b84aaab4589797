#include "ui/editing/tools/symmetry_controls.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/stencil.h"
#include "ui/editing/tools/tool_box.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/actions/cell_access.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

#include <array>

namespace vivarium {

SymmetryControls::SymmetryControls(Context& context)
    : m_context(context)
    , m_toggle(context.cells.addToggle({"tool.symmetry", tr("Draw with &Symmetry"), {Qt::Key_K}, "symmetry"}, false,
                                       [this](bool isOn) {
                                           if (isOn)
                                               centreOn(m_context.canvas.camera().centre());
                                           apply();
                                       }))
{
    QMenu* menu = context.bars.addSubmenu(MenuSection::EditTools, tr("S&ymmetry"));
    menu->addAction(m_toggle);
    menu->addAction(context.cells.add(
        {"tool.centreSymmetry", tr("&Centre Symmetry on Selection or Pointer"), {Qt::SHIFT | Qt::Key_K}}, [this] {
            m_toggle->setChecked(true);
            centreOn(m_context.canvas.pointedCell());
            apply();
        }));
    menu->addSeparator();
    auto* group = new QActionGroup(this);
    constexpr std::array ids{"leftRight", "topBottom", "bothAxes", "diagonal", "halfTurn", "quarterTurn", "full"};
    for (int index = 1; const char* id : ids) {
        const auto kind = static_cast<Symmetry::Kind>(index);
        menu->addAction(
            group->addAction(context.cells.addToggle({std::string("tool.symmetry.") + id, names()[index++]},
                                                     kind == m_kind, [this, kind](bool) { choose(kind); })));
    }

    auto* button = new QToolButton;
    button->setDefaultAction(m_toggle);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(m_toggle->iconText());
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::NoFocus);
    context.bars.add(ToolBarSection::Tools, button);

    context.canvas.addOverlay([this](QPainter& painter) { paintAxes(painter); });
    // Its centre means nothing in another pattern.
    connect(&context.workspace, &Workspace::currentChanged, this, [this] {
        m_toggle->setChecked(false);
        apply();
    });
}

QStringList SymmetryControls::names()
{
    return {tr("No Symmetry"),       tr("Mirror Left and Right"), tr("Mirror Top and Bottom"), tr("Mirror Both Ways"),
            tr("Mirror Diagonally"), tr("Two-Fold Rotation"),     tr("Four-Fold Rotation"),    tr("All Eight Ways")};
}

void SymmetryControls::choose(Symmetry::Kind kind)
{
    m_kind = kind;
    if (m_toggle->isChecked())
        apply();
    else
        m_toggle->trigger();
}

void SymmetryControls::centreOn(const BigPoint& cell)
{
    const Pattern& selection = m_context.cells.document().state().selection;
    m_centre = toRect(selection.bounds().value_or(BigRect{cell.x, cell.y, 1, 1})).value_or(m_centre);
}

void SymmetryControls::apply()
{
    m_context.tools.setSymmetry(Symmetry::about(m_centre, m_toggle->isChecked() ? m_kind : Symmetry::Kind::None));
    m_context.canvas.updateOverlay();
}

void SymmetryControls::paintAxes(QPainter& painter) const
{
    const Symmetry& symmetry = m_context.tools.symmetry();
    if (symmetry.kind == Symmetry::Kind::None)
        return;
    // A box of one or two cells around the centre gives its place, and the slant of a hexagonal lattice.
    const Canvas& canvas = m_context.canvas;
    const Point corner{(symmetry.centre.x - 1) >> 1, (symmetry.centre.y - 1) >> 1};
    const QPolygonF box = canvas.outlineOf(
        toBigRect({corner.x, corner.y, symmetry.centre.x - (2 * corner.x), symmetry.centre.y - (2 * corner.y)}));
    const QPointF centre = (box[0] + box[2]) / 2;
    const QPointF across(1, 0);
    const QPointF down = canvas.camera().tiling() == Tiling::Hexagonal ? QPointF(-0.5, 0.875) : QPointF(0, 1);
    const double length = centre.manhattanLength() + (2 * (canvas.width() + canvas.height()));

    QColor colour = selectionColour(canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.drawEllipse(centre, 4, 4);
    colour.setAlpha(130);
    for (const Motion& motion : symmetry.motions()) {
        const auto [swaps, flipsX, flipsY] = motion.orientation;
        const bool isMirror = swaps == (flipsX == flipsY);
        if (isMirror) {
            const QPointF axis = swaps ? (flipsX ? across - down : across + down) : (flipsX ? down : across);
            painter.setPen(QPen(colour, 1));
            painter.drawLine(centre - (axis * length), centre + (axis * length));
        } else {
            // A spoke for each copy that is turned.
            const QPointF spoke = (swaps ? across : down) * (flipsX ? 28 : -28);
            painter.setPen(QPen(colour, 1.5));
            painter.drawLine(centre, centre + spoke);
        }
    }
}

} // namespace vivarium
