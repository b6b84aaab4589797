#include "ui/scripts/script_input.h"

#include "ui/canvas/canvas.h"
#include "ui/shell/actions/cell_access.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <array>
#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

template <typename Value>
using GollyName = std::pair<Value, QStringView>;

constexpr auto gollyKeys = std::to_array<GollyName<Qt::Key>>({
    {Qt::Key_Space, u"space"},
    {Qt::Key_Home, u"home"},
    {Qt::Key_End, u"end"},
    {Qt::Key_PageUp, u"pageup"},
    {Qt::Key_PageDown, u"pagedown"},
    {Qt::Key_Help, u"help"},
    {Qt::Key_Insert, u"insert"},
    {Qt::Key_Delete, u"delete"},
    {Qt::Key_Backspace, u"delete"},
    {Qt::Key_Tab, u"tab"},
    {Qt::Key_Backtab, u"tab"},
    {Qt::Key_Return, u"return"},
    {Qt::Key_Enter, u"return"},
    {Qt::Key_Enter, u"enter"},
    {Qt::Key_Left, u"left"},
    {Qt::Key_Right, u"right"},
    {Qt::Key_Up, u"up"},
    {Qt::Key_Down, u"down"},
});
constexpr auto gollyModifiers = std::to_array<GollyName<Qt::KeyboardModifier>>({{Qt::AltModifier, u"alt"},
                                                                                {Qt::ControlModifier, u"ctrl"},
                                                                                {Qt::MetaModifier, u"meta"},
                                                                                {Qt::ShiftModifier, u"shift"}});
constexpr auto gollyButtons = std::to_array<GollyName<Qt::MouseButton>>(
    {{Qt::LeftButton, u"left"}, {Qt::MiddleButton, u"middle"}, {Qt::RightButton, u"right"}});

template <typename Names, typename Value>
QString gollyNameOf(const Names& names, Value value)
{
    const auto found = std::ranges::find_if(names, [value](const auto& name) { return name.first == value; });
    return found != names.end() ? found->second.toString() : QString();
}

bool isPrintedKey(int key)
{
    return key > Qt::Key_Space && key <= Qt::Key_AsciiTilde;
}

/// Empty for a key that scripts do not hear of.
QString gollyKeyName(int key)
{
    if (isPrintedKey(key))
        return QChar(key).toLower();
    if (key >= Qt::Key_F1 && key <= Qt::Key_F24)
        return u"f%1"_s.arg(key - Qt::Key_F1 + 1);
    return gollyNameOf(gollyKeys, key);
}

int keyOfGollyName(const QString& name)
{
    if (name.size() == 1)
        return name[0].toUpper().unicode();
    const auto* found = std::ranges::find(gollyKeys, name, &GollyName<Qt::Key>::second);
    return found != gollyKeys.end() ? found->first : Qt::Key_F1 + name.mid(1).toInt() - 1;
}

QString gollyModifierNames(Qt::KeyboardModifiers modifiers)
{
    QString names;
    for (const auto& [modifier, name] : gollyModifiers)
        names += modifiers.testFlag(modifier) ? name : QStringView();
    return names.isEmpty() ? u"none"_s : names;
}

Qt::KeyboardModifiers modifiersOfGollyNames(const QString& names)
{
    Qt::KeyboardModifiers modifiers;
    for (const auto& [modifier, name] : gollyModifiers)
        modifiers.setFlag(modifier, names.contains(name));
    return modifiers;
}

QString gollyKeyEvent(const QKeyEvent& event)
{
    const QString name = gollyKeyName(event.key());
    if (name.isEmpty() || event.type() == QEvent::KeyRelease)
        return name.isEmpty() || event.isAutoRepeat() ? QString() : u"kup "_s + name;
    Qt::KeyboardModifiers modifiers = event.modifiers();
    // The Shift that makes a sign such as ">" is part of the sign.
    if (isPrintedKey(event.key()) && !name[0].isLetter())
        modifiers.setFlag(Qt::ShiftModifier, false);
    return u"key %1 %2"_s.arg(name, gollyModifierNames(modifiers));
}

QString gollyCellText(const std::optional<BigPoint>& cell, const Topology& grid)
{
    const std::optional<Point> near = cell ? toPoint(*cell) : std::nullopt;
    if (!cell || (!grid.isUnbounded() && (!near || !grid.area().contains(*near))))
        return {};
    return QString::fromStdString(cell->x.get_str() + ' ' + cell->y.get_str());
}

} // namespace

ScriptInput::ScriptInput(Context& context)
    : m_context(context)
{
    context.canvas.installEventFilter(this);
}

void ScriptInput::setDiverts(bool diverts)
{
    m_diverts = diverts;
    m_isDragging = QApplication::mouseButtons() != Qt::NoButton;
    if (diverts)
        m_context.canvas.setFocus();
}

QString ScriptInput::pointer() const
{
    return gollyCellText(m_context.canvas.hoveredCell(), m_context.cells.document().rule().topology());
}

bool ScriptInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (!m_diverts || m_isPerforming)
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(!gollyKeyName(static_cast<QKeyEvent*>(event)->key()).isEmpty());
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (const QString text = gollyKeyEvent(*static_cast<QKeyEvent*>(event)); !text.isEmpty())
            emit happened(text);
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const auto* press = static_cast<QMouseEvent*>(event);
        const QString button = gollyNameOf(gollyButtons, press->button());
        const QString cell =
            gollyCellText(m_context.canvas.cellAt(press->position()), m_context.cells.document().rule().topology());
        if (!button.isEmpty() && !cell.isEmpty())
            emit happened(u"click %1 %2 %3"_s.arg(cell, button, gollyModifierNames(press->modifiers())));
        return true;
    }
    case QEvent::MouseButtonRelease:
        if (const QString button = gollyNameOf(gollyButtons, static_cast<QMouseEvent*>(event)->button());
            !button.isEmpty())
            emit happened(u"mup "_s + button);
        return !std::exchange(m_isDragging, false);
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        const QPoint pixel = (wheel->position() * m_context.canvas.devicePixelRatioF()).toPoint();
        constexpr int step = QWheelEvent::DefaultDeltasPerStep;
        for (m_wheelTurn += wheel->angleDelta().y(); std::abs(m_wheelTurn) >= step;
             m_wheelTurn -= m_wheelTurn > 0 ? step : -step)
            emit happened(u"%1 %2 %3"_s.arg(m_wheelTurn > 0 ? u"zoomin" : u"zoomout").arg(pixel.x()).arg(pixel.y()));
        return true;
    }
    default:
        return false;
    }
}

void ScriptInput::perform(const QString& event)
{
    const QScopedValueRollback guard(m_isPerforming, true);
    const QStringList words = event.split(u' ');
    if (words[0] == u"key") {
        performKey(words.value(1), modifiersOfGollyNames(words.value(2)));
    } else if (words[0] == u"click") {
        performClick(words);
    } else {
        const QPointF pixel(words.value(1).toInt(), words.value(2).toInt());
        m_context.canvas.zoomBySteps(words[0] == u"zoomin" ? 1 : -1, pixel / m_context.canvas.devicePixelRatioF());
    }
}

void ScriptInput::performKey(const QString& name, Qt::KeyboardModifiers modifiers)
{
    const QKeySequence keys(QKeyCombination(modifiers, static_cast<Qt::Key>(keyOfGollyName(name))));
    for (QAction* action : m_context.actions.actions()) {
        if (action->isEnabled() && action->shortcuts().contains(keys)) {
            action->trigger();
            return;
        }
    }
}

void ScriptInput::performClick(const QStringList& words)
{
    Canvas& canvas = m_context.canvas;
    const auto* named = std::ranges::find(gollyButtons, words.value(3), &GollyName<Qt::MouseButton>::second);
    const auto coordinate = [&words](int index) {
        return std::clamp<std::int64_t>(words.value(index).toLongLong(), -coordinateLimit, coordinateLimit);
    };
    const QPointF position = canvas.middleOf({coordinate(1), coordinate(2)});
    if (named == gollyButtons.end() || !QRectF(canvas.rect()).contains(position))
        return;
    const Qt::MouseButton button = named->first;
    const auto send = [&](QEvent::Type type, Qt::MouseButtons held) {
        QMouseEvent event(type, position, canvas.mapToGlobal(position), button, held,
                          modifiersOfGollyNames(words.value(4)));
        QApplication::sendEvent(&canvas, &event);
    };
    // A drag that only moves the view goes on for as long as the user holds the button.
    const bool pans =
        button == Qt::MiddleButton || (canvas.tool() != nullptr && canvas.tool()->purpose() == Tool::Purpose::Looks);
    m_isDragging = pans && QApplication::mouseButtons().testFlag(button);
    m_context.cells.document().editForBorrower([&] {
        send(QEvent::MouseButtonPress, button);
        if (!m_isDragging)
            send(QEvent::MouseButtonRelease, Qt::NoButton);
    });
}

} // namespace vivarium
