// Times a search of a library of 10,000 files, as it is typed.

#include "core/base/stopwatch.h"
#include "tests/bench/figures.h"
#include "ui/library/library_model.h"
#include "ui/library/library_panel.h"

#include <QApplication>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

#include <algorithm>

using namespace vivarium;
using namespace Qt::StringLiterals;

int main(int argc, char** argv)
{
    constexpr int fileCount = 10'000;
    const QTemporaryDir home;
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    for (int i = 0; i < fileCount; ++i) {
        QFile file(home.filePath(u"%1.rle"_s.arg(i)));
        if (!file.open(QIODevice::WriteOnly))
            return 1;
        file.write(u"#N Row %1\n#O Finder %2\n#C A row of cells.\nx = %1, y = 1\n%1o!\n"_s.arg(i).arg(i % 97).toUtf8());
    }

    LibraryPanel panel(LibraryPlaces{home.path(), {}});
    const auto* model = panel.findChild<LibraryModel*>();
    auto* search = panel.findChild<QLineEdit*>();
    panel.show();
    const Stopwatch reading;
    search->setText(u"finder"_s);
    while (model->rowCount() < fileCount && reading.seconds() < 60)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    bench::Figures figures;
    figures.atMost(u"library of 10,000 files: first search complete"_s, reading.seconds(), 10, "s");

    double slowest = 0;
    search->clear();
    for (const QChar letter : u"row cells finder 42"_s) {
        const Stopwatch typing;
        search->insert(letter);
        QApplication::processEvents();
        slowest = std::max(slowest, typing.seconds());
    }
    figures.atMost(u"library of 10,000 files: slowest keystroke"_s, 1000 * slowest, 100, "ms");
    return figures.allHold() ? 0 : 1;
}
