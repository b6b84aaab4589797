#include "app/instance/running_copy.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QGuiApplication>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr auto messageVersion = QDataStream::Qt_6_0;

bool sendFileNames(QLocalSocket& socket, const QStringList& fileNames, const QDeadlineTimer& deadline)
{
    QStringList absoluteNames;
    for (const QString& name : fileNames)
        absoluteNames << QDir::current().absoluteFilePath(name);
    QDataStream stream(&socket);
    stream.setVersion(messageVersion);
    stream << absoluteNames;
    return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

} // namespace

QString RunningCopy::usualAddress()
{
    const QStringList scope{QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
                            QSysInfo::machineHostName(), QGuiApplication::platformName(),
                            qEnvironmentVariable("DISPLAY"), qEnvironmentVariable("WAYLAND_DISPLAY")};
    const QByteArray hash = QCryptographicHash::hash(scope.join(u'\n').toUtf8(), QCryptographicHash::Sha256);
    // Qt's own RuntimeLocation prints a warning where the variable is not set.
    QDir folder(qEnvironmentVariable("XDG_RUNTIME_DIR"));
    if (!folder.isAbsolute() || !QFileInfo(folder.path()).isWritable())
        folder.setPath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    folder.mkpath(u"."_s);
    return folder.filePath(u"vivarium-"_s + QString::fromLatin1(hash.toHex().left(12)));
}

RunningCopy::RunningCopy(const QString& address)
    : m_address(address)
    , m_lock(address + u".lock"_s)
    , m_server(std::make_unique<QLocalServer>())
{
    m_lock.setStaleLockTime(0); // Only the holder's death makes it stale.
    m_server->setSocketOptions(QLocalServer::UserAccessOption);
    connect(m_server.get(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server->nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
}

RunningCopy::~RunningCopy() = default;

bool RunningCopy::listen()
{
    if (!m_server->isListening() && m_lock.tryLock()) {
        QLocalServer::removeServer(m_address);
        if (!m_server->listen(m_address))
            m_lock.unlock();
    }
    return m_server->isListening();
}

bool RunningCopy::handOver(const QStringList& fileNames, std::chrono::milliseconds patience)
{
    // The lock's holder may be about to listen, or about to quit.
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QThread::msleep(50)) {
        if (listen() || m_lock.error() != QLockFile::LockFailedError)
            return false;
        QLocalSocket socket;
        socket.connectToServer(m_address);
        if (socket.waitForConnected(static_cast<int>(deadline.remainingTime())) &&
            sendFileNames(socket, fileNames, deadline))
            return true;
    }
    return false;
}

void RunningCopy::receive(QLocalSocket* socket)
{
    QDataStream stream(socket);
    stream.setVersion(messageVersion);
    stream.startTransaction();
    QStringList fileNames;
    stream >> fileNames;
    if (!stream.commitTransaction())
        return;
    // A sender that has given up waiting opens the files itself.
    if (socket->putChar('\n') && socket->flush())
        emit filesReceived(fileNames);
}

} // namespace vivarium
