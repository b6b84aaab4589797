#pragma once

#include "core/script/channel.h"
#include "core/script/desk.h"
#include "core/script/places.h"

#include <functional>
#include <memory>

class QTemporaryDir;

namespace vivarium::script {

/// What a script works in: the window, or a set of sessions. It is called on its own thread, and may answer later.
class Host {
public:
    using Reply = std::function<void(const QVariantList&)>;

    Host();
    virtual ~Host();

    [[nodiscard]] virtual Desk desk() const = 0;
    /// Calls `use` with the sheet's contents, or with nothing if it has been closed.
    virtual void borrow(int sheet, std::function<void(const std::optional<Contents>&)> use) = 0;
    /// Makes the layers those of `desk`, with the sheets that have changed. Calls `done` once they can be seen.
    virtual void publish(const Desk& desk, const std::map<int, Contents>& sheets, std::function<void()> done) = 0;
    /// For a `Setting`, and the topics that are for the user. Only those that are answered call `reply`.
    virtual void serve(const Letter& letter, Reply reply) = 0;

    /// Options, colours and folders, which one script leaves for the next.
    [[nodiscard]] QVariantMap& settings() { return m_settings; }
    /// It goes when the host does.
    [[nodiscard]] QString tempFolder();

private:
    QVariantMap m_settings;
    std::unique_ptr<QTemporaryDir> m_tempFolder;
};

} // namespace vivarium::script
