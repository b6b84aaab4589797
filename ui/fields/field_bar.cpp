#include "ui/fields/field_bar.h"

#include "core/session/fields/field_edits.h"
#include "ui/fields/field_view.h"
#include "ui/fields/slider_row.h"
#include "ui/shell/form_parts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLabel>

#include <algorithm>

namespace vivarium {

FieldBar::FieldBar(FieldView& view)
    : QFrame(&view)
    , m_view(view)
    , m_brushControls(new QWidget)
    , m_pieceControls(new QWidget)
    , m_size(new SliderRow(tr("Brush radius"), {1, 40, 0, 200}))
    , m_channel(new QComboBox)
    , m_angle(new SliderRow(tr("Angle in degrees"), {-180, 180, 0}))
    , m_scale(new SliderRow(tr("Scale"), {0.1, 4, 2, 8}))
{
    setObjectName("pieceBar");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* strength = new SliderRow(tr("Brush strength"), {0.01, 1, 2});
    m_channel->setAccessibleName(tr("Channel to paint"));
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_brushControls->setLayout(
        makeRow({makeLabel(tr("Size")), m_size, makeLabel(tr("Strength")), strength, m_channel}));
    m_pieceControls->setLayout(makeRow({makeLabel(tr("Angle")), m_angle, makeLabel(tr("Scale")), m_scale}));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(m_brushControls);
    row->addWidget(m_pieceControls);

    m_size->setValue(view.brush().radius);
    strength->setValue(view.brush().strength);
    connect(m_size, &SliderRow::edited, this, [&view](double radius) { view.brush().radius = radius; });
    connect(strength, &SliderRow::edited, this, [&view](double share) { view.brush().strength = share; });
    connect(m_channel, &QComboBox::currentIndexChanged, this, [&view](int index) { view.brush().channel = index - 1; });
    const auto bind = [&](SliderRow* slider, const QString& label, double Placement::* member) {
        connect(slider, &SliderRow::edited, this, [&view, label, member](double value) {
            if (FieldDocument* document = view.document())
                document->edit(field_edits::movePiece(label, [=](Placement& placement) { placement.*member = value; }));
        });
        connect(slider, &SliderRow::dragChanged, this, [&view](bool isDragging) {
            if (FieldDocument* document = view.document())
                isDragging ? document->beginGesture() : document->endGesture();
        });
    };
    bind(m_angle, tr("Rotate"), &Placement::degrees);
    bind(m_scale, tr("Scale"), &Placement::scale);
    connect(&view, &FieldView::toolChanged, this, &FieldBar::refresh);
    view.installEventFilter(this);
}

void FieldBar::refresh()
{
    const FieldDocument* document = m_view.document();
    if (document == nullptr)
        return;
    const std::optional<FieldPiece>& piece = document->shown().entry.state.piece;
    const bool paints = !piece && m_view.tool() <= FieldView::Tool::Eraser;
    if (isAncestorOf(window()->focusWidget()) && m_pieceControls->isHidden() == piece.has_value())
        m_view.setFocus();
    m_brushControls->setVisible(paints);
    m_pieceControls->setVisible(piece.has_value());
    if (piece && document->isSettled()) {
        m_angle->setValue(piece->placement.degrees);
        m_scale->setValue(piece->placement.scale);
    }
    if (const int channels = document->world().field.channels; m_channel->count() != channels + 1) {
        m_channel->clear();
        m_channel->addItem(tr("All channels"));
        for (int channel = 0; channel < channels; ++channel) {
            QPixmap swatch(12, 12);
            swatch.fill(QColor::fromRgb(channelColour(channel, channels)));
            m_channel->addItem(swatch, tr("Channel %1").arg(channel + 1));
        }
        m_channel->setVisible(channels > 1);
    }
    setVisible((paints || piece) && !window()->isFullScreen());
    m_brushControls->layout()->activate();
    layout()->activate();
    resize(sizeHint().boundedTo(m_view.size()));
    move((m_view.width() - width()) / 2, m_view.height() - height() - 10);
}

void FieldBar::scaleBrush(double factor)
{
    double& radius = m_view.brush().radius;
    radius = std::clamp(factor > 1 ? std::ceil(radius * factor) : std::floor(radius * factor), 1.0, 200.0);
    m_size->setValue(radius);
    m_view.update();
}

bool FieldBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

} // namespace vivarium
