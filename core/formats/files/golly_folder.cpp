#include "core/formats/files/golly_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

QStringList packagedFolders()
{
    QStringList folders =
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, u"golly"_s, QStandardPaths::LocateDirectory);
#ifndef Q_OS_WIN
    folders << u"/usr/local/share/golly"_s << u"/usr/share/golly"_s;
#endif
    return folders;
}

/// Golly's own archives unpack to a folder such as golly-4.3-gtk-64bit, with the program in it.
QStringList unpackedFolders()
{
    QStringList folders;
    if (const QString program = QStandardPaths::findExecutable(u"golly"_s); !program.isEmpty())
        folders << QFileInfo(program).canonicalPath();
    for (const QString& parent :
         {QDir::homePath(), u"/opt"_s, u"/Applications"_s, qEnvironmentVariable("ProgramFiles", u"/opt"_s)}) {
        for (const QFileInfo& folder :
             QDir(parent).entryInfoList({u"golly*"_s}, QDir::Dirs, QDir::Name | QDir::Reversed))
            folders << folder.filePath();
    }
    return folders;
}

} // namespace

QString installedGollyWith(const QString& subfolder)
{
    for (const auto candidates : {packagedFolders, unpackedFolders}) {
        for (const QString& folder : candidates()) {
            if (QFileInfo(folder + u'/' + subfolder).isDir())
                return folder + u'/';
        }
    }
    return {};
}

} // namespace vivarium
