#include "ui/settings/preferences.h"

#include "core/session/workspace.h"
#include "ui/settings/preferences_dialog.h"
#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"

#include <QSettings>

#include <algorithm>
#include <array>
#include <utility>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto startUpSetting = "window/startUp"_L1;
// In the order of their enums.
constexpr std::array startUpNames{"soup"_L1, "empty"_L1, "lastTabs"_L1};
constexpr std::array budgetSettings{"memory/historyMB"_L1, "memory/timelineMB"_L1, "memory/engineMB"_L1};

std::size_t budgetBytes(int megabytes)
{
    return static_cast<std::size_t>(std::clamp(megabytes, Preferences::leastMegabytes, Preferences::mostMegabytes))
           << 20;
}

} // namespace

Preferences::Preferences(Context& context)
    : m_context(context)
{
    for (const Budget budget : {Budget::History, Budget::Timeline, Budget::Engine}) {
        if (const int saved = context.settings.value(budgetSettings.at(std::to_underlying(budget))).toInt(); saved > 0)
            bytes(budget) = budgetBytes(saved);
    }
    QAction* edit = context.actions.add({"edit.preferences", tr("Pre&ferences…"), {Qt::CTRL | Qt::Key_Comma}},
                                        [this] { (new PreferencesDialog(m_context, *this))->open(); });
    edit->setMenuRole(QAction::PreferencesRole);
    context.bars.add(MenuSection::EditPreferences, {edit});
}

Preferences::StartUp Preferences::startUp() const
{
    const QString saved = m_context.settings.value(startUpSetting).toString();
    for (const StartUp startUp : {StartUp::Empty, StartUp::LastTabs}) {
        if (saved == startUpNames.at(std::to_underlying(startUp)))
            return startUp;
    }
    return StartUp::Soup;
}

void Preferences::setStartUp(StartUp startUp)
{
    m_context.settings.setValue(startUpSetting, startUpNames.at(std::to_underlying(startUp)));
}

int Preferences::megabytes(Budget budget) const
{
    return static_cast<int>(bytes(budget) >> 20);
}

void Preferences::setMegabytes(Budget budget, int megabytes)
{
    bytes(budget) = budgetBytes(megabytes);
    m_context.settings.setValue(budgetSettings.at(std::to_underlying(budget)), megabytes);
}

void Preferences::editShortcuts()
{
    auto* dialog = new PreferencesDialog(m_context, *this);
    dialog->showShortcuts();
    dialog->open();
}

std::size_t& Preferences::bytes(Budget budget) const
{
    Document::Options& options = m_context.workspace.options();
    if (budget == Budget::History)
        return options.historyBudget;
    return budget == Budget::Timeline ? options.simulation.timelineBudget : options.simulation.engine.memoryBudget;
}

} // namespace vivarium
