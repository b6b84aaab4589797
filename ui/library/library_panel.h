#pragma once

#include "core/rules/pattern_file.h"
#include "ui/library/library_places.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace vivarium {

class FolderWatch;
class LibraryFilters;
class LibraryModel;
class LibraryView;

/// The library dock's content. It reads nothing until it is first shown, and then only off the UI thread.
/// A drag from it carries the pattern as text, and `patternMimeType`. It keeps the user's folders in QSettings.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(QWidget* parent = nullptr);
    explicit LibraryPanel(LibraryPlaces places, QWidget* parent = nullptr);

    void focusSearch();
    /// Asks for a name without blocking, saves to the user's own library, and shows the new entry.
    void saveToLibrary(PatternFile file);
    /// Shows the patterns below this folder, now and in later runs.
    void addFolder(const QString& folder);
    /// Leaves the files alone.
    void removeFolder(const QString& folder);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The user asks to open a built-in pattern...
    void patternActivated(const vivarium::PatternFile& file);
    /// ...or a file on disk.
    void fileActivated(const QString& fileName);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QToolButton* makeFolderButton();
    void chooseFolder();
    /// Offers every folder as a category, and lists their files.
    void reloadFolders(const QString& currentFolder);
    void applyQuery();
    void showEntries();
    void showDetails();
    void open(const QModelIndex& index);

    LibraryPlaces m_places;
    QString m_fileToSelect;
    LibraryModel* m_model;
    FolderWatch* m_watch;
    QLineEdit* m_search;
    QComboBox* m_category;
    LibraryFilters* m_filters;
    LibraryView* m_view;
    QLabel* m_details;
    QScrollArea* m_detailsArea;
    QLabel* m_count;
};

} // namespace vivarium
