#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace vivarium::test {

/// A table of three states under which one cell becomes 37 in five generations, as bgolly has it.
inline constexpr const char* spreadingTable =
    "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n1,0,0,0,0,2\n";

/// A folder for one test's files. Names may have a subfolder in them.
class Scratch {
public:
    [[nodiscard]] QString name(const QString& file) const
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(file)).path());
        return m_folder.filePath(file);
    }

    [[nodiscard]] std::filesystem::path path(const QString& file) const { return name(file).toStdU16String(); }

    /// Returns the file's whole name.
    QString write(const QString& file, const QByteArray& contents) const
    {
        QFile target(name(file));
        if (!target.open(QIODevice::WriteOnly) || target.write(contents) != contents.size())
            qFatal("Could not write a test file");
        return target.fileName();
    }

    [[nodiscard]] QByteArray read(const QString& file) const
    {
        QFile source(name(file));
        return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace vivarium::test
