#pragma once

#include "ui/settings/commands/command_list.h"

#include <QDialog>

namespace vivarium {

class CommandTable;

/// Finds a command by a few words, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    explicit CommandSearch(Context& context);

private:
    void run();

    CommandTable* m_table;
};

} // namespace vivarium
