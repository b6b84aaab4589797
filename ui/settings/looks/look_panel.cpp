#include "ui/settings/looks/look_panel.h"

#include "core/render/palette.h"
#include "core/session/wording.h"
#include "ui/settings/looks/colour_ramp.h"
#include "ui/settings/looks/look_chooser.h"
#include "ui/settings/looks/look_settings.h"
#include "ui/shell/form_parts.h"
#include "ui/shell/number_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace vivarium {

LookPanel::LookPanel(QWidget* parent)
    : QScrollArea(parent)
    , m_chooser(new LookChooser)
    , m_scheme(new QComboBox)
    , m_ramp(new ColourRamp)
{
    m_scheme->setAccessibleName(tr("Colours"));
    for (const NamedScheme& named : namedSchemes())
        m_scheme->addItem(toText(named.name), std::to_underlying(named.scheme));
    connect(m_scheme, &QComboBox::currentIndexChanged, this,
            [this](int index) { edit([index](Look& look) { look.scheme = namedSchemes()[index].scheme; }); });

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setSpacing(8);
    connect(m_chooser, &LookChooser::chosen, this, &LookPanel::edited);
    column->addWidget(m_chooser);
    column->addWidget(makeHeading(tr("Colours")));
    column->addWidget(m_scheme);
    column->addWidget(m_ramp);
    m_cosineEditor = makeCosineEditor();
    column->addWidget(m_cosineEditor);
    column->addLayout(makeColourButtons());
    column->addSpacing(8);
    column->addWidget(makeHeading(tr("Cells")));
    column->addLayout(makeCellEditor());
    column->addSpacing(8);
    column->addWidget(makeHeading(tr("Trails")));
    column->addLayout(makeTrailEditor());
    column->addWidget(makeHint(tr("Dead cells fade over this many generations.")));
    column->addSpacing(8);

    const auto addSwitch = [&](const QString& text, bool Look::* setting) {
        auto* box = new QCheckBox(text);
        box->setAccessibleName(text);
        connect(box, &QCheckBox::toggled, this,
                [this, setting](bool isOn) { edit([=](Look& look) { look.*setting = isOn; }); });
        column->addWidget(box);
        return box;
    };
    m_gridLines = addSwitch(tr("Grid lines"), &Look::hasGridLines);
    m_light = addSwitch(tr("Light theme"), &Look::isLight);
    column->addStretch();

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_scheme);

    for (QWidget* control : std::initializer_list<QWidget*>{m_glow, m_trailSlider, m_trail, m_gridLines, m_light})
        control->installEventFilter(this);
    for (QWidget* control : std::as_const(m_coefficients))
        control->installEventFilter(this);
}

bool LookPanel::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    // Queued, because a button that loses the focus before its release is not clicked.
    if (event->type() == QEvent::MouseButtonRelease || key == Qt::Key_Return || key == Qt::Key_Enter)
        QMetaObject::invokeMethod(this, &LookPanel::finished, Qt::QueuedConnection);
    return QScrollArea::eventFilter(watched, event);
}

QWidget* LookPanel::makeCosineEditor()
{
    m_preset = new QComboBox;
    m_preset->setAccessibleName(tr("Preset"));
    m_preset->setPlaceholderText(tr("Your own"));
    for (const CosinePreset& preset : cosinePresets())
        m_preset->addItem(toText(preset.name));
    connect(m_preset, &QComboBox::currentIndexChanged, this,
            [this](int index) { edit([index](Look& look) { look.cosine = cosinePresets()[index].palette; }); });

    auto* editor = new QWidget;
    auto* grid = new QGridLayout(editor);
    grid->setContentsMargins({});
    grid->addWidget(new QLabel(tr("Preset")), 0, 0);
    grid->addWidget(m_preset, 0, 1, 1, 3);
    const QStringList channels{tr("Red"), tr("Green"), tr("Blue")};
    const QStringList terms{tr("Offset"), tr("Amplitude"), tr("Frequency"), tr("Phase")};
    for (int channel = 0; channel < channels.size(); ++channel) {
        grid->addWidget(makeHint(channels[channel]), 1, 1 + channel);
        grid->setColumnStretch(1 + channel, 1);
    }
    for (int term = 0; term < terms.size(); ++term) {
        grid->addWidget(new QLabel(terms[term]), 2 + term, 0);
        for (int channel = 0; channel < channels.size(); ++channel) {
            QDoubleSpinBox* box =
                makeFractionBox(tr("%1, %2").arg(terms[term], channels[channel]), -maxCoefficient, maxCoefficient);
            box->setSingleStep(0.05);
            box->setMinimumWidth(10 * fontMetrics().averageCharWidth());
            connect(box, &QDoubleSpinBox::valueChanged, this, [this, term, channel](double value) {
                edit([=](Look& look) { termsOf(look.cosine).at(term)->at(channel) = value; });
            });
            grid->addWidget(box, 2 + term, 1 + channel);
            m_coefficients << box;
        }
    }
    return editor;
}

QLayout* LookPanel::makeColourButtons()
{
    auto* grid = new QGridLayout;
    const auto addButton = [&](const QString& text, const std::function<Colour(const Palette&)>& shown,
                               const std::function<void(Look&, Colour)>& change) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(text);
        button->setAutoDefault(false);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(button, &QPushButton::clicked, this,
                [=, this] { askForColour(shown(Palette(m_look, Rule())), change); });
        m_refreshes.emplace_back([=, this] {
            QPixmap swatch(16, 16);
            swatch.fill(shown(Palette(m_look, Rule())));
            QPainter painter(&swatch);
            painter.setPen(palette().color(QPalette::Mid));
            painter.drawRect(0, 0, 15, 15);
            button->setIcon(swatch);
        });
    };
    // Choosing one end of the ages keeps the other as it shows now.
    const auto ownAges = [](Look& look) -> Look& {
        if (const Palette shown(look, Rule()); std::exchange(look.scheme, Scheme::Own) != Scheme::Own) {
            look.young = shown.colour(1, 1);
            look.old = shown.colour(1, maxAge);
        }
        return look;
    };
    addButton(
        tr("Newborn"), [](const Palette& shown) { return shown.colour(1, 1); },
        [ownAges](Look& look, Colour colour) { ownAges(look).young = colour; });
    addButton(
        tr("Old"), [](const Palette& shown) { return shown.colour(1, maxAge); },
        [ownAges](Look& look, Colour colour) { ownAges(look).old = colour; });
    addButton(tr("Background"), &Palette::background, [](Look& look, Colour colour) { look.background = colour; });
    addButton(
        tr("Trail"), [this](const Palette& shown) { return m_look.trailColour.value_or(shown.colour(0, 1)); },
        [](Look& look, Colour colour) {
            look.trailColour = colour;
            look.trail = look.trail > 0 ? look.trail : Look::usualTrail;
        });
    return grid;
}

void LookPanel::askForColour(Colour shown, const std::function<void(Look&, Colour)>& change)
{
    auto* dialog = new QColorDialog(shown, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this, change](const QColor& colour) { edit([&](Look& look) { change(look, colour.rgb()); }); });
    dialog->open();
}

QLayout* LookPanel::makeCellEditor()
{
    m_shape = new QComboBox;
    m_shape->setAccessibleName(tr("Shape"));
    m_shape->addItems({tr("Square"), tr("Round"), tr("Gapless")});
    connect(m_shape, &QComboBox::currentIndexChanged, this,
            [this](int index) { edit([index](Look& look) { look.shape = static_cast<CellShape>(index); }); });
    m_glow = new QSlider(Qt::Horizontal);
    m_glow->setAccessibleName(tr("Glow"));
    m_glow->setRange(0, Look::maxGlow);
    connect(m_glow, &QSlider::valueChanged, this, [this](int glow) { edit([glow](Look& look) { look.glow = glow; }); });
    auto* form = new QFormLayout;
    form->addRow(tr("Shape"), m_shape);
    form->addRow(tr("Glow"), m_glow);
    return form;
}

QLayout* LookPanel::makeTrailEditor()
{
    m_trailSlider = new QSlider(Qt::Horizontal);
    m_trailSlider->setAccessibleName(tr("Trails"));
    m_trailSlider->setRange(0, Look::maxTrail);
    m_trail = makeNumberBox(tr("Length of trails"), 0, Look::maxTrail);
    m_trail->setSpecialValueText(tr("Off"));
    const auto setTrail = [this](int length) { edit([length](Look& look) { look.trail = length; }); };
    connect(m_trailSlider, &QSlider::valueChanged, this, setTrail);
    connect(m_trail, &QSpinBox::valueChanged, this, setTrail);

    auto* row = new QHBoxLayout;
    row->addWidget(m_trailSlider, 1);
    row->addWidget(m_trail);
    return row;
}

void LookPanel::setLook(const Look& look)
{
    const QScopedValueRollback showing(m_isShowingLook, true);
    m_look = look;
    m_scheme->setCurrentIndex(m_scheme->findData(std::to_underlying(look.scheme)));
    m_ramp->setLook(look);
    m_chooser->setLook(look);
    for (const auto& refresh : m_refreshes)
        refresh();
    m_shape->setCurrentIndex(std::to_underlying(look.shape));
    m_glow->setValue(look.glow);
    m_cosineEditor->setVisible(look.scheme == Scheme::Cosine);

    const std::span<const CosinePreset> presets = cosinePresets();
    const auto preset = std::ranges::find(presets, look.cosine, &CosinePreset::palette);
    m_preset->setCurrentIndex(preset == presets.end() ? -1 : static_cast<int>(preset - presets.begin()));
    qsizetype next = 0;
    for (const CosinePalette::Channels* term : termsOf(m_look.cosine)) {
        for (const double coefficient : *term)
            m_coefficients[next++]->setValue(coefficient);
    }

    m_trailSlider->setValue(look.trail);
    m_trail->setValue(look.trail);
    m_gridLines->setChecked(look.hasGridLines);
    m_light->setChecked(look.isLight);
}

void LookPanel::edit(const std::function<void(Look&)>& change)
{
    if (m_isShowingLook)
        return;
    Look look = m_look;
    change(look);
    emit edited(look);
}

} // namespace vivarium
