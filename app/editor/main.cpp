#include "core/io/files.h"
#include "ui/shader/gl_support.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLibraryInfo>
#include <QTranslator>

int main(int argc, char** argv)
{
    using namespace Qt::StringLiterals;

    vivarium::surviveFileSizeLimit();
    vivarium::prepareGl();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"vivarium"_s);
    QApplication::setApplicationName(u"vivarium"_s);
    QApplication::setApplicationDisplayName(u"Vivarium"_s);
    QApplication::setApplicationVersion(QStringLiteral(VIVARIUM_VERSION));

    QTranslator qtTranslator;
    if (qtTranslator.load(QLocale(), u"qtbase"_s, u"_"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtTranslator);
    QTranslator translator;
    if (translator.load(QLocale(), u"vivarium"_s, u"_"_s, u":/i18n"_s))
        QApplication::installTranslator(&translator);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("Main", "An editor for Conway's Game of Life and its relatives."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"files"_s, QApplication::translate("Main", "Pattern files to open, each in a tab."),
                                 QApplication::translate("Main", "[FILE...]"));
    parser.process(application);

    vivarium::MainWindow window;
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
