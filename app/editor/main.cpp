#include "app/editor/endings.h"
#include "app/instance/running_copy.h"
#include "core/formats/files/files.h"
#include "core/session/language.h"
#include "ui/graphics/shader/gl_support.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace {

/// QApplication aborts without a display, which the help and the version do not need.
void allowQuestionsWithoutDisplay([[maybe_unused]] std::span<char*> arguments)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    constexpr std::array<std::string_view, 5> questions{"-h", "--help", "--help-all", "-v", "--version"};
    if (std::ranges::find_first_of(arguments, questions) != arguments.end())
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

int runEditor(int argc, char** argv)
{
    using namespace Qt::StringLiterals;
    using vivarium::RunningCopy;

    vivarium::surviveFileSizeLimit();
    allowQuestionsWithoutDisplay(std::span(argv, static_cast<std::size_t>(argc)));
    vivarium::prepareGl();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"vivarium"_s);
    QApplication::setApplicationName(u"vivarium"_s);
    QApplication::setApplicationDisplayName(u"Vivarium"_s);
    QApplication::setDesktopFileName(QStringLiteral(VIVARIUM_ID));
    QApplication::setApplicationVersion(QStringLiteral(VIVARIUM_VERSION));

    const vivarium::Translation translation(vivarium::savedLanguage(QSettings()));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("Main", "An editor for Conway's Game of Life and its relatives."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption newWindow(
        u"new-window"_s, QApplication::translate("Main", "Open the files in a new window, even if one is running."));
    parser.addOption(newWindow);
    parser.addPositionalArgument(u"files"_s, QApplication::translate("Main", "Pattern files to open, each in a tab."),
                                 QApplication::translate("Main", "[FILE...]"));
    parser.process(application);

    const QStringList fileNames = parser.positionalArguments();
    RunningCopy runningCopy(RunningCopy::usualAddress());
    if (!fileNames.isEmpty() && !parser.isSet(newWindow) && runningCopy.handOver(fileNames, std::chrono::seconds(10)))
        return 0;
    runningCopy.listen();

    vivarium::MainWindow window;
    QObject::connect(&runningCopy, &RunningCopy::filesReceived, &window, &vivarium::MainWindow::openFromOutside);
    // The copy that listened until now may have quit.
    QObject::connect(&application, &QApplication::applicationStateChanged, &runningCopy, &RunningCopy::listen);
    const vivarium::Endings endings([&window] { window.keepWork(); });
    window.start(fileNames);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const int status = runEditor(argc, argv);
    vivarium::Endings::passOnSignal();
    return status;
}
