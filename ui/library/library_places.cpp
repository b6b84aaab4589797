#include "ui/library/library_places.h"

#include <QDir>
#include <QStandardPaths>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QString findGollyPatterns()
{
    QString shared = QStandardPaths::locate(QStandardPaths::GenericDataLocation, u"golly/Patterns"_s,
                                            QStandardPaths::LocateDirectory);
    if (!shared.isEmpty())
        return shared;
    // On Windows and macOS, Golly is a folder that holds the program beside its patterns.
    QStringList parents = QStandardPaths::standardLocations(QStandardPaths::ApplicationsLocation);
    parents.append(qEnvironmentVariable("ProgramFiles"));
    parents.removeAll(QString());
    for (const QString& parent : parents) {
        for (const QFileInfo& golly :
             QDir(parent).entryInfoList({u"golly*"_s}, QDir::Dirs, QDir::Name | QDir::Reversed)) {
            if (const QDir patterns(golly.filePath() + "/Patterns"_L1); patterns.exists())
                return patterns.path();
        }
    }
    return {};
}

} // namespace

LibraryPlaces LibraryPlaces::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/patterns"_L1, findGollyPatterns()};
}

} // namespace vivarium
