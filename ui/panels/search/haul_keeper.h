#pragma once

#include "core/base/stopwatch.h"
#include "core/search/haul_file.h"
#include "core/search/search.h"
#include "core/session/task_runner.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace vivarium {

/// The window's haul, and the search that adds to it. Whatever is searched goes to a file in `folder`, so no haul ever
/// needs saving. A file from elsewhere is never written to.
class HaulKeeper : public QObject {
    Q_OBJECT

public:
    HaulKeeper();
    ~HaulKeeper() override;

    [[nodiscard]] static QString folder();

    /// Null until there is one.
    [[nodiscard]] const std::shared_ptr<const search::Haul>& haul() const { return m_haul; }
    /// Where the haul came from, or is kept.
    [[nodiscard]] const QString& fileName() const { return m_fileName; }
    [[nodiscard]] bool isSearching() const { return m_search != nullptr; }
    /// Soups a second since the search was started.
    [[nodiscard]] double rate() const { return m_rate; }

    /// Goes on with the haul if it is of that kind, and otherwise begins another. The rule must be searchable.
    void start(const Rule& rule, const search::SoupSymmetry& symmetry);
    void stop();
    /// A search must not be under way.
    void open(const QString& fileName);
    /// Calls `then` once no file is being read, which may be at once.
    void whenOpened(std::function<void()> then);
    /// For a program that is about to end. It blocks until the file is written.
    void keepNow();

signals:
    void changed();
    /// Comes before `changed`, when the haul is no longer the same one.
    void replaced();
    void failed(const QString& text);

private:
    struct Store;

    void look();

    std::shared_ptr<const search::Haul> m_haul;
    QString m_fileName;
    std::optional<search::HaulFile> m_source; ///< Of a haul that was opened.
    std::shared_ptr<Store> m_store;           ///< Null until this haul has been searched on.
    std::shared_ptr<search::Search> m_search;
    Stopwatch m_sinceStart;
    Stopwatch m_sinceSave;
    std::int64_t m_soupsAtStart = 0;
    double m_rate = 0;
    bool m_isStopping = false;
    std::function<void()> m_afterOpening;
    bool m_isOpening = false;
    QTimer m_timer;
    TaskRunner m_reading{TaskRunner::Order::NewestOnly};
    TaskRunner m_looking{TaskRunner::Order::InOrder};
};

} // namespace vivarium
