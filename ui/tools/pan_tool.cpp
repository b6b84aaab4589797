#include "ui/tools/pan_tool.h"

#include "ui/canvas/canvas.h"

#include <utility>

namespace vivarium {

PanTool::PanTool(Canvas& canvas)
    : m_canvas(canvas)
{
}

void PanTool::press(const Pointer& pointer)
{
    m_position = pointer.position;
}

void PanTool::drag(const Pointer& pointer)
{
    m_canvas.pan(pointer.position - *std::exchange(m_position, pointer.position));
}

void PanTool::release(const Pointer& /*pointer*/)
{
    m_position.reset();
}

QCursor PanTool::cursor() const
{
    return m_position ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

} // namespace vivarium
