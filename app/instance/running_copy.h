#pragma once

#include <QLockFile>
#include <QObject>
#include <QStringList>

#include <chrono>
#include <memory>

class QLocalServer;
class QLocalSocket;

namespace vivarium {

/// Passes files from a copy of the program that is just starting to the one that runs already.
/// Of the copies that share an address, the one that holds a lock file listens. A dead copy's lock and socket are
/// taken over.
class RunningCopy : public QObject {
    Q_OBJECT

public:
    /// One for each user, settings folder and display. Needs a QGuiApplication.
    [[nodiscard]] static QString usualAddress();

    /// `address` is a path in a folder that only the user can write to.
    explicit RunningCopy(const QString& address);
    ~RunningCopy() override;

    /// Becomes the copy that gets the files, unless another one is. Returns whether this one is.
    bool listen();
    /// Blocks until another copy has taken the files. False if there is none, or none that answers in time.
    [[nodiscard]] bool handOver(const QStringList& fileNames, std::chrono::milliseconds patience);

signals:
    /// The names are absolute.
    void filesReceived(const QStringList& fileNames);

private:
    void receive(QLocalSocket* socket);

    QString m_address;
    QLockFile m_lock;
    std::unique_ptr<QLocalServer> m_server; // Goes first, so that it cannot remove the next holder's socket.
};

} // namespace vivarium
