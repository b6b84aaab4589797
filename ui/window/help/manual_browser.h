#pragma once

#include <QTextBrowser>

namespace vivarium {

/// Shows the Markdown pages that are compiled in under qrc:/docs, and follows their links.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    ManualBrowser();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void setOutPage();
};

} // namespace vivarium
