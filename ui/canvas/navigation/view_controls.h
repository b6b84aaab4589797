#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class Document;

/// Fit, zoom and pan, from the menu, from the keyboard, and as a file's LifeViewer commands ask.
class ViewControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ViewControls)

public:
    explicit ViewControls(Context& context);

private:
    void fit();
    void fitSelection();
    void followFile(const Document& document);
    void zoom(int steps);

    Context& m_context;
};

} // namespace vivarium
