#pragma once

#include "core/script/host/host.h"

class QDialog;
class QWidget;

namespace vivarium {

/// Opens the dialog that the letter asks for, and returns it at once. Null if it asks for none. However the dialog
/// closes, `reply` is called. All text is plain text.
QDialog* openScriptDialog(QWidget& window, const QString& scriptName, const script::Letter& letter,
                          const script::Host::Reply& reply);

/// Shows the words of an HTML file in a window that blocks nothing.
QDialog* showScriptHelp(QWidget& window, const QString& path);

/// Shows a script's text, and calls `run` only if the user says so. Returns at once.
void askToRunScript(QWidget& window, const QString& name, const QString& text, const std::function<void()>& run);

} // namespace vivarium
