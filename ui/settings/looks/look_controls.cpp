#include "ui/settings/looks/look_controls.h"

#include "core/session/wording.h"
#include "ui/canvas/canvas.h"
#include "ui/settings/looks/colour_ramp.h"
#include "ui/settings/looks/look_panel.h"
#include "ui/settings/looks/look_settings.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/theme/icons.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMenu>
#include <QSettings>

namespace vivarium {

using namespace Qt::StringLiterals;

LookControls::LookControls(Context& context)
    : m_context(context)
{
    context.canvas.setLook(savedLook(context.settings));
    addColourMenu();
    QAction* trails = addSwitch(
        {"view.trails", tr("T&rails"), {Qt::SHIFT | Qt::Key_T}}, [](const Look& look) { return look.trail > 0; },
        [this](Look& look, bool isOn) { look.trail = isOn ? savedTrailLength(m_context.settings) : 0; });
    QAction* gridLines = addSwitch({"view.gridLines", tr("&Grid Lines"), {Qt::SHIFT | Qt::Key_G}}, &Look::hasGridLines,
                                   [](Look& look, bool isOn) { look.hasGridLines = isOn; });
    QAction* icons = addSwitch({"view.icons", tr("&State Icons")}, &Look::hasIcons,
                               [](Look& look, bool isOn) { look.hasIcons = isOn; });
    context.bars.add(MenuSection::ViewLook, {trails, gridLines, icons});
    addDock();
    addLegend();
    connect(&context.canvas, &Canvas::lookChanged, this, &LookControls::keepLook);

    connect(context.actions.action(u"view.theme.light"_s), &QAction::toggled, this, [this](bool isLight) {
        Look look = m_context.canvas.look();
        look.isLight = isLight;
        m_context.canvas.setLook(look);
    });
}

void LookControls::addColourMenu()
{
    QMenu* menu = m_context.bars.addSubmenu(MenuSection::ViewLook, tr("&Colours"));
    const auto addColours = [&](std::string_view id, const Message& name) {
        menu->addAction(addSwitch(
            {"view.colours." + std::string(id), toText(name)},
            [id](const Look& look) { return withColours(look, id) == look; },
            [id](Look& look, bool) { look = *withColours(look, id); }));
    };
    for (const NamedScheme& named : namedSchemes())
        addColours(named.id, named.name);
    menu->addSeparator();
    for (const CosinePreset& preset : cosinePresets())
        addColours(preset.id, preset.name);
}

void LookControls::addDock()
{
    auto* panel = new LookPanel;
    panel->setLook(m_context.canvas.look());
    connect(&m_context.canvas, &Canvas::lookChanged, this, [this, panel] { panel->setLook(m_context.canvas.look()); });
    connect(panel, &LookPanel::edited, &m_context.canvas, &Canvas::setLook);

    connect(panel, &LookPanel::finished, this, [&canvas = m_context.canvas] {
        canvas.activateWindow();
        canvas.setFocus();
    });
    m_context.bars.addSpareDock("view.looks", tr("Looks"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}, Qt::RightDockWidgetArea,
                                panel);
    QAction* toggle = m_context.actions.action(u"view.looks"_s);
    toggle->setIcon(themedIcon("looks"));
    m_context.bars.add(ToolBarSection::View, {toggle});
}

QAction* LookControls::addSwitch(const Command& command, const std::function<bool(const Look&)>& isOn,
                                 const std::function<void(Look&, bool)>& change)
{
    Canvas& canvas = m_context.canvas;
    QAction* action = m_context.actions.addToggle(command, isOn(canvas.look()), [this, change](bool isChecked) {
        Look look = m_context.canvas.look();
        change(look, isChecked);
        m_context.canvas.setLook(look);
    });
    connect(&canvas, &Canvas::lookChanged, this, [&canvas, action, isOn] { action->setChecked(isOn(canvas.look())); });
    return action;
}

void LookControls::addLegend()
{
    constexpr auto legendSetting = "view/legend"_L1;
    Canvas& canvas = m_context.canvas;
    auto* legend = new QFrame(&canvas);
    legend->setObjectName("legend");
    legend->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* ramp = new ColourRamp;
    ramp->setFixedWidth(42 * ramp->fontMetrics().averageCharWidth());
    (new QVBoxLayout(legend))->addWidget(ramp);
    legend->setGeometry({{10, 10}, legend->sizeHint()});
    legend->setVisible(m_context.settings.value(legendSetting).toBool());
    ramp->setLook(canvas.look());
    connect(&canvas, &Canvas::lookChanged, ramp, [&canvas, ramp] { ramp->setLook(canvas.look()); });
    m_context.bars.add(
        MenuSection::ViewLook,
        {m_context.actions.addToggle({"view.legend", tr("Colour Legend")}, !legend->isHidden(), [=, this](bool isOn) {
            m_context.settings.setValue(legendSetting, isOn);
            legend->setVisible(isOn);
        })});
}

void LookControls::keepLook()
{
    const Look& look = m_context.canvas.look();
    saveLook(m_context.settings, look);
    if (QAction* theme = m_context.actions.action(look.isLight ? u"view.theme.light"_s : u"view.theme.dark"_s);
        !theme->isChecked())
        theme->trigger();
}

} // namespace vivarium
