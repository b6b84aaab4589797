#pragma once

#include "core/continuous/discovery.h"
#include "core/session/task_runner.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace vivarium {

class SliderRow;

/// Searches in the background for creatures near a parent, and shows one of each kind moving. They come in the order
/// of their trials, so a seed gives the same gallery again.
class DiscoverPage : public QWidget {
    Q_OBJECT

public:
    DiscoverPage();

    /// Replaces the gallery.
    void search(const SharedFieldWorld& parent);
    /// With no creature on screen a search goes on and can be stopped, but none starts.
    void setHasParent(bool hasParent);

signals:
    /// For the creature on screen. The answer is a call of `search`.
    void parentWanted();
    void galleryCleared();
    void chosen(const vivarium::SharedFieldWorld& world, const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Exhibit {
        std::shared_ptr<const Survivor> survivor;
        QList<QImage> film;

        [[nodiscard]] SharedFieldWorld world() const { return {survivor, &survivor->world}; }
    };

    struct Outcome {
        std::shared_ptr<const Discovery> discovery;
        std::optional<Exhibit> exhibit;
    };

    void startTrial(const std::function<std::shared_ptr<const Discovery>()>& discovery);
    void addExhibit(const Exhibit& exhibit);
    void setSearching(bool isSearching);
    void showNextFrame();

    QComboBox* m_method;
    SliderRow* m_boldness;
    QSpinBox* m_seed;
    QPushButton* m_start;
    QPushButton* m_breed;
    QLabel* m_status;
    QListWidget* m_gallery;

    double m_boldnessValue = Discovery().boldness;
    int m_searchSeed = 0;
    bool m_hasParent = false;
    bool m_isSearching = false;
    std::uint64_t m_trials = 0;
    QList<Exhibit> m_exhibits;
    qsizetype m_frame = 0;
    QTimer m_projector;
    TaskRunner m_searcher{TaskRunner::Order::NewestOnly};
};

} // namespace vivarium
