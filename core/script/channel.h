#pragma once

// A script runs in a process of its own, the guest, which talks to the window or the command line, its host.

#include "core/script/system/pipe.h"

#include <QVariant>

#include <mutex>
#include <optional>

namespace vivarium::script {

/// After each, its values. Those with an arrow are answered, by one `Answer`.
enum class Topic {
    // From the host
    Run,     ///< language, name, text, path, is a console's line, desk, settings
    Answer,  ///< as the question has it
    Stop,    ///<
    Desk,    ///< desk
    Input,   ///< an event, as `g.getevent` gives it
    Pointer, ///< the cell under it, as `g.getxy` gives it

    // From either
    Setting, ///< name, value

    // From the guest, about layers and the run
    Hello,     ///< ->
    Borrow,    ///< sheet -> its contents, or nothing if it has been closed
    Publish,   ///< desk, and sheet and contents for each that has changed ->
    RunScript, ///< path -> status, message
    Finishing, ///< Its last `Publish` is on the way.
    Done,      ///< status, message, whether the guest lives on

    // From the guest, for the user
    Show,         ///< text, is an error
    Title,        ///< text
    Help,         ///< path
    Divert,       ///< whether keys and clicks go to the script
    DoEvent,      ///< event ->
    SetViewSize,  ///< width, height ->
    SetClipboard, ///< text
    GetClipboard, ///< -> text
    GetString,    ///< prompt, suggestion, title -> text, or nothing after Cancel
    Note,         ///< text, is a warning, has Cancel -> true, or nothing after Cancel
    Query,        ///< question, detail, up to three labels -> the index of one
    OpenDialog,   ///< title, filter, folder, name, must exist -> path
    SaveDialog,   ///< title, filter, folder, name, replaces without asking -> path
};

struct Letter {
    Topic topic = Topic::Answer;
    QVariantList values;
};

/// The variable that tells a guest its end of the channel.
inline constexpr const char* channelVariable = "VIVARIUM_SCRIPT_CHANNEL";

/// Letters over a Pipe. Any thread may send, and one at a time may receive.
class Channel {
public:
    explicit Channel(Pipe::Handle end)
        : m_pipe(end)
    {
    }

    /// Does nothing if the other end has gone.
    void send(const Letter& letter);
    /// Whether `receive` has something to return. A negative time has no end.
    [[nodiscard]] bool waitForLetter(int milliseconds) const { return m_pipe.waitForBytes(milliseconds); }
    /// Nothing once the channel is closed.
    [[nodiscard]] std::optional<Letter> receive() const;
    /// Wakes whoever waits at this end. Letters that have arrived can still be received.
    void close() const { m_pipe.close(); }

private:
    Pipe m_pipe;
    std::mutex m_sending;
};

} // namespace vivarium::script
