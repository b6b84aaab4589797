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
        m_kinds.append(context.cells.addToggle({std::string("tool.symmetry.") + id, names(Tiling::Square)[index++]},
                                               kind == m_kind, [this, kind](bool) { choose(kind); }));
        menu->addAction(group->addAction(m_kinds.last()));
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
    context.workspace.watch(Change::Rule, this, &SymmetryControls::followRule);
}

QStringList SymmetryControls::names(Tiling tiling)
{
    const bool isSquare = tiling == Tiling::Square;
    return {tr("No Symmetry"),
            tr("Mirror Left and Right"),
            tr("Mirror Top and Bottom"),
            tr("Mirror Both Ways"),
            isSquare ? tr("Mirror Diagonally") : tr("Three-Fold Rotation"),
            tr("Two-Fold Rotation"),
            isSquare ? tr("Four-Fold Rotation") : tr("Six-Fold Rotation"),
            isSquare ? tr("All Eight Ways") : tr("All Twelve Ways")};
}

void SymmetryControls::followRule()
{
    const QStringList texts = names(m_context.cells.document().rule().tiling());
    for (qsizetype index = 0; index < m_kinds.size(); ++index)
        ActionRegistry::rename(*m_kinds[index], texts[index + 1]);
    apply();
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
    m_context.tools.setSymmetry(Symmetry::about(m_centre, m_toggle->isChecked() ? m_kind : Symmetry::Kind::None,
                                                m_context.cells.document().rule()));
    m_context.canvas.updateOverlay();
}

void SymmetryControls::paintAxes(QPainter& painter) const
{
    const Symmetry& symmetry = m_context.tools.symmetry();
    if (symmetry.kind == Symmetry::Kind::None)
        return;
    // A box of one or two cells around the centre gives its place. On triangles it is the cell's tip.
    const Canvas& canvas = m_context.canvas;
    const Point corner{(symmetry.centre.x - 1) >> 1, (symmetry.centre.y - 1) >> 1};
    const QPolygonF box = canvas.outlineOf(
        toBigRect({corner.x, corner.y, symmetry.centre.x - (2 * corner.x), symmetry.centre.y - (2 * corner.y)}));
    const QPointF centre = (box[symmetry.tiling == Tiling::Triangular ? 3 : 0] + box[2]) / 2;
    const double length = centre.manhattanLength() + (2 * (canvas.width() + canvas.height()));

    QColor colour = selectionColour(canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.drawEllipse(centre, 4, 4);
    colour.setAlpha(130);
    for (const Motion& motion : symmetry.motions()) {
        const auto [swaps, flipsX, flipsY] = motion.orientation;
        const bool isMirror = motion.sixfold ? motion.sixfold->mirrors : swaps == (flipsX == flipsY);
        // As a flip from left to right, if it mirrors, and then a turn by this angle.
        const int quarters = swaps ? (flipsX ? 1 : 3) : (flipsY ? 2 : 0);
        const double degrees = motion.sixfold ? 60 * motion.sixfold->sixths : 90 * quarters;
        const QPointF up = QTransform().rotate(isMirror ? degrees / 2 : degrees).map(QPointF(0, -1));
        if (isMirror) {
            painter.setPen(QPen(colour, 1));
            painter.drawLine(centre - (up * length), centre + (up * length));
        } else {
            // A spoke for each copy that is turned.
            painter.setPen(QPen(colour, 1.5));
            painter.drawLine(centre, centre + (up * 28));
        }
    }
}

} // namespace vivarium
