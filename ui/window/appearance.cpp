#include "ui/window/appearance.h"

#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace vivarium {

Appearance::Appearance(Context& context)
    : m_context(context)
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

} // namespace vivarium
