#pragma once

#include "core/rules/pattern_file.h"
#include "core/session/session.h"
#include "ui/shell/context.h"

#include <QCoreApplication>

#include <optional>

class QDockWidget;
class QLineEdit;
class QPlainTextEdit;

namespace vivarium {

/// Edits the current document's name, author and comments. Each key takes effect at once, so saving and recovery never
/// miss any; a spell of typing in one field is one entry in the history.
class PropertiesDock : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PropertiesDock)

public:
    explicit PropertiesDock(Context& context);

private:
    [[nodiscard]] QWidget* makePanel();
    void connectLine(QLineEdit* field, std::string Metadata::* text, Session::Field which);
    void takeComments();
    void refresh();

    Context& m_context;
    QLineEdit* m_name;
    QLineEdit* m_author;
    QPlainTextEdit* m_comments;
    QDockWidget* m_dock;
    std::optional<Metadata> m_shown; ///< Nothing while the fields are those of another document.
};

} // namespace vivarium
