#pragma once

#include "core/render/look.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <functional>

class QAction;

namespace vivarium {

struct Command;

/// The commands and the dock that change how cells look. The look is kept between runs, and follows the theme.
class LookControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(LookControls)

public:
    explicit LookControls(Context& context);

private:
    void addColourMenu();
    void addDock();
    /// A command that is checked for as long as the look passes `isOn`.
    QAction* addSwitch(const Command& command, const std::function<bool(const Look&)>& isOn,
                       const std::function<void(Look&, bool)>& change);
    void addLegend();
    void keepLook();

    Context& m_context;
};

} // namespace vivarium
