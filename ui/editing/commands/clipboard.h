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

    /// Calls `onRead` later with the clipboard's pattern, or tells the user why there is none.
    void read(const std::function<void(const LoadedFile&)>& onRead);

private:
    /// A copy on its way to the clipboard.
    struct Pending {
        int number = 0;
        BigPoint corner;
        std::vector<std::function<void()>> pastes; ///< They must not overtake it.
    };

    [[nodiscard]] std::shared_ptr<Pending> startCopy(const BigPoint& corner = {});
    void cut();
    void copy(const Format& format);
    void write(const PatternFile& file, const Format& format, const std::shared_ptr<Pending>& copy);
    void finishCopy(Pending& copy, const Result<QString>& text);
    void paste(Placer& placer, bool isInPlace);

    Context& m_context;
    Opener& m_opener;
    SelectionEditor& m_editor;
    StampTool& m_stamp;
    std::weak_ptr<Pending> m_newest;
    int m_lastStarted = 0;
    int m_lastFinished = 0;
    // A selection's text has no position, so that it opens at the origin anywhere else.
    std::size_t m_copiedHash = 0;
    BigPoint m_copiedCorner;
};

} // namespace vivarium
