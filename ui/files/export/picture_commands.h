#pragma once

#include "ui/shell/context.h"

#include <QCoreApplication>

namespace vivarium {

class ExportDialog;

/// Export Picture, Export Loop and Copy View as Image.
class PictureCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(PictureCommands)

public:
    explicit PictureCommands(Context& context);

private:
    void openDialog(bool asLoop);
    void write(ExportDialog& dialog, const QString& fileName);
    void copyView();

    Context& m_context;
};

} // namespace vivarium
