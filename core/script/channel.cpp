#include "core/script/channel.h"

#include <QDataStream>
#include <QIODevice>

#include <cerrno>
#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace vivarium::script {

namespace {

/// Repeats `transfer(offset, count)` until `size` bytes have gone through.
template <typename Transfer>
bool transferAll(qsizetype size, const Transfer& transfer)
{
    for (qsizetype done = 0; done < size;) {
        const ssize_t count = transfer(done, static_cast<std::size_t>(size - done));
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(count, 0);
    }
    return true;
}

} // namespace

Channel::Channel(int socket)
    : m_socket(socket)
{
}

Channel::~Channel()
{
    ::close(m_socket);
}

void Channel::send(const Letter& letter)
{
    QByteArray bytes(sizeof(quint32), '\0');
    QDataStream stream(&bytes, QIODevice::Append);
    stream << letter.topic << letter.values;
    const auto size = static_cast<quint32>(bytes.size() - sizeof(quint32));
    std::memcpy(bytes.data(), &size, sizeof size);

    const std::scoped_lock lock(m_sending);
    transferAll(bytes.size(), [&](qsizetype offset, std::size_t count) {
        return ::send(m_socket, bytes.constData() + offset, count, MSG_NOSIGNAL);
    });
}

bool Channel::waitForLetter(int milliseconds) const
{
    pollfd wanted{m_socket, POLLIN, 0};
    return poll(&wanted, 1, milliseconds) > 0;
}

std::optional<Letter> Channel::receive() const
{
    const auto fill = [this](void* into, qsizetype size) {
        return transferAll(size, [&](qsizetype offset, std::size_t count) {
            return recv(m_socket, static_cast<char*>(into) + offset, count, 0);
        });
    };
    quint32 size = 0;
    if (!fill(&size, sizeof size))
        return std::nullopt;
    QByteArray bytes(size, Qt::Uninitialized);
    if (!fill(bytes.data(), size))
        return std::nullopt;
    Letter letter;
    QDataStream stream(bytes);
    stream >> letter.topic >> letter.values;
    return stream.status() == QDataStream::Ok ? std::optional(letter) : std::nullopt;
}

void Channel::close() const
{
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace vivarium::script
