#include "ui/learning/circuit_controls.h"

#include "core/session/workspace.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/actions/cell_access.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/plain_text.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace vivarium {

using namespace Qt::StringLiterals;

CircuitControls::CircuitControls(Context& context)
    : m_context(context)
    , m_watch(context, 100)
{
    context.workspace.watch(Change::State, this, &CircuitControls::followComments);
    connect(&m_watch, &WorldWatch::seen, this, &CircuitControls::read);
    connect(&context.canvas, &Canvas::cameraChanged, this, &CircuitControls::arrange);
    context.canvas.addOverlay([this](QPainter& painter) {
        painter.setPen(QPen(selectionColour(m_context.canvas), 1, Qt::DotLine));
        for (const Terminal& terminal : m_terminals)
            painter.drawPolygon(m_context.canvas.outlineOf(toBigRect(terminal.area)));
    });
}

void CircuitControls::followComments()
{
    const Metadata& metadata = m_context.cells.document().state().metadata;
    if (metadata.comments == m_comments)
        return;
    m_comments = metadata.comments;
    for (const Terminal& terminal : std::exchange(m_terminals, {})) {
        terminal.widget->hide();
        terminal.widget->deleteLater();
    }
    const Circuit circuit = Circuit::of(metadata);
    for (const Circuit::Input& input : circuit.inputs)
        addInput(input);
    for (const Circuit::Output& output : circuit.outputs)
        addOutput(output);
    for (const Terminal& terminal : m_terminals) {
        terminal.widget->setObjectName("terminal");
        terminal.widget->setParent(&m_context.canvas);
        terminal.widget->setAccessibleName(terminal.name);
    }
    read(m_context.cells.document().state().world);
    m_watch.setActive(!m_terminals.empty());
    m_context.canvas.updateOverlay();
}

void CircuitControls::addInput(const Circuit::Input& input)
{
    auto* button = new QPushButton;
    button->setToolTip(tr("Click to switch this input"));
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAttribute(Qt::WA_NoMousePropagation);
    connect(button, &QPushButton::clicked, this, [this, input] {
        Document& document = m_context.cells.document();
        document.edit(tr("Switch %1").arg(input.name),
                      [input](DocumentState state, const Job& job) -> Result<DocumentState> {
                          const Result<World> switched = input.switched(state.world, job);
                          if (!switched)
                              return std::unexpected(switched.error());
                          state.world = *switched;
                          return state;
                      });
        if (!document.isRunning())
            document.play();
    });
    m_terminals.push_back({button, input.name, input.area, [input](const World& world) { return input.isOn(world); }});
}

void CircuitControls::addOutput(const Circuit::Output& output)
{
    QLabel* label = makeLabel({});
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_terminals.push_back(
        {label, output.name, output.area, [output](const World& world) { return output.isOn(world); }});
}

void CircuitControls::read(const World& world)
{
    for (const Terminal& terminal : m_terminals) {
        const bool isOn = terminal.read(world);
        if (terminal.widget->property("on") == QVariant(isOn))
            continue;
        const QString text = u"%1 = %2"_s.arg(terminal.name, isOn ? u"1"_s : u"0"_s);
        terminal.widget->setProperty("text", terminal.widget->inherits("QLabel") ? text : asLabel(text));
        terminal.widget->setProperty("on", isOn);
        terminal.widget->setAccessibleDescription(text);
        terminal.widget->style()->unpolish(terminal.widget);
        terminal.widget->style()->polish(terminal.widget);
        terminal.widget->adjustSize();
    }
    arrange();
}

void CircuitControls::arrange()
{
    const Canvas& canvas = m_context.canvas;
    for (const Terminal& terminal : m_terminals) {
        const QRectF area = canvas.outlineOf(toBigRect(terminal.area)).boundingRect();
        terminal.widget->setVisible(area.intersects(canvas.rect()) && canvas.camera().zoom().shift == 0);
        terminal.widget->move(qRound(area.right()) + 6, qRound(area.center().y()) - (terminal.widget->height() / 2));
    }
}

} // namespace vivarium
