#pragma once

#include "core/formats/formats.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <functional>
#include <memory>
#include <vector>

namespace vivarium {

class Opener;
class Placer;
class SelectionEditor;
class StampTool;

/// Cut, Copy and Paste. The system clipboard holds nothing but a pattern's text.
class Clipboard : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    Clipboard(Context& context, Opener& opener, Placer& placer, SelectionEditor& editor, StampTool& stamp);

private:
    /// A copy on its way to the clipboard.
    struct Pending {
        int number = 0;
        std::vector<std::function<void()>> pastes; ///< They must not overtake it.
    };

    [[nodiscard]] std::shared_ptr<Pending> startCopy();
    void cut();
    void copy(const Format& format);
    void write(const PatternFile& file, const Format& format, const std::shared_ptr<Pending>& copy);
    void finishCopy(Pending& copy, const Result<QString>& text);
    void read(const std::function<void(const LoadedFile&)>& onRead);

    Context& m_context;
    Opener& m_opener;
    SelectionEditor& m_editor;
    StampTool& m_stamp;
    std::weak_ptr<Pending> m_newest;
    int m_lastStarted = 0;
    int m_lastFinished = 0;
};

} // namespace vivarium
