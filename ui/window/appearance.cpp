#include "ui/window/appearance.h"

#include "ui/actions/action_registry.h"
#include "ui/actions/bars.h"
#include "ui/canvas/canvas.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace vivarium {

using namespace Qt::StringLiterals;

Appearance::Appearance(Context& context)
    : m_context(context)
{
    addColourMenu();
    addThemeMenu();
}

void Appearance::addThemeMenu()
{
    QMenu* menu = m_context.bars.addSubmenu(MenuSection::ViewLook, tr("&Theme"));
    auto* group = new QActionGroup(this);
    const auto addTheme = [&](const Command& command, Theme theme) {
        const auto choose = [this, theme](bool) {
            saveTheme(m_context.settings, theme);
            applyTheme(theme);
        };
        menu->addAction(
            group->addAction(m_context.actions.addToggle(command, savedTheme(m_context.settings) == theme, choose)));
    };
    addTheme({"view.theme.dark", tr("&Dark Theme")}, Theme::Dark);
    addTheme({"view.theme.light", tr("&Light Theme")}, Theme::Light);
}

void Appearance::addColourMenu()
{
    static constexpr auto colourSetting = "view/colours"_L1;
    Canvas& canvas = m_context.canvas;
    const std::string saved = m_context.settings.value(colourSetting).toString().toStdString();
    canvas.setLook(withColours(canvas.look(), saved).value_or(canvas.look()));

    QMenu* menu = m_context.bars.addSubmenu(MenuSection::ViewLook, tr("&Colours"));
    auto* group = new QActionGroup(this);
    for (const NamedScheme& named : namedSchemes()) {
        const std::string id(named.id);
        const auto choose = [this, &canvas, id](bool) {
            m_context.settings.setValue(colourSetting, QString::fromStdString(id));
            canvas.setLook(withColours(canvas.look(), id).value_or(canvas.look()));
        };
        menu->addAction(group->addAction(m_context.actions.addToggle({"view.colours." + id, toText(named.name)},
                                                                     canvas.look().scheme == named.scheme, choose)));
    }
}

} // namespace vivarium
