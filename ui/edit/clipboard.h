#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

#include <functional>
#include <string_view>
#include <vector>

namespace vivarium {

struct LoadedFile;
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
    void copy(std::string_view formatId);
    void read(const std::function<void(const LoadedFile&)>& onRead);

    Context& m_context;
    Opener& m_opener;
    SelectionEditor& m_editor;
    StampTool& m_stamp;
    /// Alive while a copy is on its way to the clipboard. It holds the pastes that must not overtake it.
    std::weak_ptr<std::vector<std::function<void()>>> m_afterCopy;
};

} // namespace vivarium
