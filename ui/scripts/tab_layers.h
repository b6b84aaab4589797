#pragma once

#include "core/script/desk.h"
#include "ui/shell/context.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

#include <functional>

namespace vivarium {

class Document;

/// The window's tabs as the layers of the script that is running. A document is lent from the script's first look at it
/// until the end.
///
/// Nothing of the user's is destroyed. When the script starts afresh in a document that has a file, or deletes one with
/// unsaved work, that document stays in its tab as it was, and the script sees it no more.
class TabLayers : public QObject {
public:
    explicit TabLayers(Context& context);

    /// `label` names the undo entries. Files in `tempFolder` never become a document's.
    void begin(const QString& label, const QString& tempFolder);
    void end();

    // See script::Host.
    [[nodiscard]] script::Desk desk() const;
    void borrow(int sheet, std::function<void(const std::optional<script::Contents>&)> use);
    void publish(const script::Desk& desk, const std::map<int, script::Contents>& sheets, std::function<void()> done);

private:
    struct Seat {
        int layer = 0;
        int sheet = 0;
        int tab = 0;
    };
    struct Held {
        QPointer<Document> document;
        bool hasUsersWork = false; ///< That is in no file.
        QString path;
        bool isAsInFile = false;
    };

    /// Null if it has been closed.
    [[nodiscard]] Document* documentOf(int sheet) const;
    /// -1 if it has been closed, or has none yet.
    [[nodiscard]] int tabIndexOf(int layer) const;
    void setAsideFiles(const std::map<int, script::Contents>& sheets);
    /// Says whether there were any.
    bool addTabs(const script::Desk& desk, const std::map<int, script::Contents>& sheets);
    void removeTabs(const script::Desk& desk);
    void orderTabs(const script::Desk& desk);
    void showView(const script::Layer& layer);
    void adoptFile(const Held& held);
    void answerIfShown(bool isOverdue);

    Context& m_context;
    QString m_label;
    QString m_tempFolder;
    int m_maxLayers = 0;
    int m_currentLayer = 0;
    std::vector<Seat> m_seats;
    std::map<int, Held> m_sheets;
    std::function<void()> m_onShown;
    QTimer m_showTimer;
};

} // namespace vivarium
