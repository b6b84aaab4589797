#include "ui/window/about.h"

#include "ui/shell/actions/action_registry.h"
#include "ui/shell/actions/bars.h"
#include "ui/shell/theme/icons.h"

#include <QMainWindow>
#include <QMessageBox>

namespace vivarium {

void addAboutCommand(Context& context)
{
    const auto show = [&window = context.window] {
        auto* box = new QMessageBox(&window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setWindowTitle(QCoreApplication::translate("About", "About Vivarium"));
        box->setIconPixmap(themedIcon("vivarium").pixmap(QSize(64, 64), window.devicePixelRatioF()));
        box->setText(QCoreApplication::translate("About",
                                                 "<h3>Vivarium %1</h3>"
                                                 "<p>An editor for Conway's Game of Life and its relatives.</p>"
                                                 "<p>Free software under the MIT licence. Built with Qt %2.</p>")
                         .arg(QCoreApplication::applicationVersion(), QString::fromLatin1(qVersion())));
        box->open();
    };
    QAction* about = context.actions.add({"help.about", QCoreApplication::translate("About", "&About Vivarium")}, show);
    about->setMenuRole(QAction::AboutRole);
    context.bars.add(MenuSection::HelpAbout, {about});
}

} // namespace vivarium
