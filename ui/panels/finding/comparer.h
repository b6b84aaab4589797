#pragma once

#include "core/editing/finding/comparison.h"
#include "core/formats/files/files.h"
#include "ui/canvas/stencil.h"
#include "ui/shell/context.h"

#include <QCoreApplication>
#include <QPointer>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;

namespace vivarium {

class Document;
class Lookout;
class PlaceList;

/// Compares the current tab with its file, another tab or another file, and again after each change.
class Comparer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Comparer)

public:
    Comparer(Context& context, QMenu& menu);

private:
    /// What the current tab is compared with. With neither, it is the tab's own file.
    struct Other {
        QPointer<Document> tab;
        QString fileName;

        friend bool operator==(const Other&, const Other&) = default;
    };
    /// A file as it was last read, so that an edit need not read it again.
    struct ReadFile {
        QString fileName;
        FileStamp stamp;
        World world;
    };
    struct Outcome {
        Comparison comparison;
        World here;
        World there;
        std::optional<ReadFile> file;
    };
    /// One kind of difference: its key in the dock, and its cells on the canvas.
    struct Legend {
        QLabel* swatch;
        QLabel* text;
        Stencil cells;
    };

    void listChoices();
    void choose(int index);
    /// Empty if the other is a tab, or there is none.
    [[nodiscard]] QString otherFileName() const;
    void step(bool isForwards);
    void compare(const World& world);
    void showOutcome(const Result<Outcome>& outcome);
    void showNothing(const QString& summary, const QString& detail = {});
    void showColours();
    [[nodiscard]] QColor colourOf(std::size_t legend) const;
    void paint(QPainter& painter);

    Context& m_context;
    QComboBox* m_choice;
    QCheckBox* m_aligns;
    QLabel* m_summary;
    QLabel* m_detail;
    std::vector<Legend> m_legends; ///< Only here, only there, and changed.
    PlaceList* m_list = nullptr;
    Lookout* m_lookout = nullptr;

    QList<Other> m_choices;
    Other m_other;
    bool m_isChosen = false; ///< Until the user has chosen, the other is the first choice.
    QPointer<Document> m_subject;
    std::optional<ReadFile> m_file;
    std::optional<Comparison> m_comparison;
    Topology m_grid;
    std::optional<bool> m_stepWhenFound; ///< Forwards or not.
};

} // namespace vivarium
