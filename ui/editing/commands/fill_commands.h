#pragma once

#include "core/editing/random_fill.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class SelectionEditor;

/// Clear All, and Random Fill with and without its dialog.
class FillCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FillCommands)

public:
    FillCommands(Context& context, SelectionEditor& editor);

    /// The share of cells that a random fill brings to life.
    static constexpr double density = 0.3;

private:
    void clear();
    void askForSoup();
    void fillAtRandom(Soup soup);

    Context& m_context;
    SelectionEditor& m_editor;
    Soup m_lastSoup{density};
};

} // namespace vivarium
