#include "ui/panels/search/haul_keeper.h"

#include "core/session/wording.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace vivarium {

using namespace Qt::StringLiterals;

/// Used by one thread at a time.
struct HaulKeeper::Store {
    std::string root;
    search::HaulFile file;

    /// A haul that cannot go to its file, because another window has taken that over, gets a new one.
    Result<void> save(const search::Haul& haul)
    {
        QDir().mkpath(folder());
        if (file.save(haul))
            return {};
        search::HaulFile other(pathFor(haul, search::randomRoot()));
        Result<void> saved = other.save(haul);
        if (saved)
            file = std::move(other);
        return saved;
    }

    static std::filesystem::path pathFor(const search::Haul& haul, const std::string& root)
    {
        static const QRegularExpression unfitForNames(u"[^A-Za-z0-9-]"_s);
        const QString rule = QString::fromStdString(haul.rule.name()).remove(unfitForNames).left(40);
        return toPath(folder() + u'/' + rule +
                      QString::fromStdString('-' + std::string(haul.symmetry.name) + '-' + root) + u".haul"_s);
    }
};

HaulKeeper::HaulKeeper()
{
    m_timer.setInterval(500);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_looking.isIdle())
            look();
    });
}

HaulKeeper::~HaulKeeper()
{
    if (m_search)
        m_search->finish();
    keepNow();
}

QString HaulKeeper::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/vivarium/hauls"_s;
}

void HaulKeeper::start(const Rule& rule, const search::SoupSymmetry& symmetry)
{
    if (m_search)
        return;

    search::SearchPlan plan{rule, symmetry, search::randomRoot()};
    if (!m_haul || !m_haul->checkSameKind(plan.emptyHaul())) {
        m_haul = std::make_shared<const search::Haul>(plan.emptyHaul());
        m_fileName.clear();
        m_store.reset();
        emit replaced();
    }
    if (!m_store) {
        // Other soups of a stranger's root may have been searched elsewhere, and then the hauls could not be merged.
        const bool isOwn = !m_fileName.isEmpty() && QFileInfo(m_fileName).dir() == QDir(folder());
        if (isOwn && m_haul->soups.size() == 1)
            plan.root = m_haul->soups.begin()->first;
        m_store = std::make_shared<Store>(
            Store{plan.root, isOwn ? *m_source : search::HaulFile(Store::pathFor(*m_haul, plan.root))});
    }
    plan.root = m_store->root;
    // One core is left for the window and the pattern that runs in it.
    m_search = std::make_shared<search::Search>(plan, *m_haul, std::max(search::Search::usualThreads() - 1, 1));
    m_soupsAtStart = m_haul->soupCount();
    m_sinceStart = {};
    m_sinceSave = {};
    m_rate = 0;
    m_isStopping = false;
    m_timer.start();
    emit changed();
}

void HaulKeeper::stop()
{
    if (!m_search || std::exchange(m_isStopping, true))
        return;
    m_timer.stop();
    m_search->stop();
    look();
}

void HaulKeeper::look()
{
    struct Sight {
        std::shared_ptr<const search::Haul> haul;
        Result<void> saved;
        QString fileName;
    };
    const bool isLast = m_isStopping;
    const bool saves = isLast || m_sinceSave.seconds() >= search::HaulFile::secondsBetweenSaves;
    if (saves)
        m_sinceSave = {};
    m_looking.run(
        [search = m_search, store = m_store, isLast, saves](const Job&) {
            if (isLast)
                search->finish();
            Sight sight{std::make_shared<const search::Haul>(search->haul())};
            if (saves)
                sight.saved = store->save(*sight.haul);
            sight.fileName = toFileName(store->file.path());
            return sight;
        },
        [this, isLast](const Sight& sight) {
            m_haul = sight.haul;
            m_fileName = sight.fileName;
            m_rate = static_cast<double>(m_haul->soupCount() - m_soupsAtStart) / m_sinceStart.seconds();
            const std::optional<Error> error = sight.saved ? m_search->error() : sight.saved.error();
            if (isLast)
                m_search.reset();
            if (error && !isLast)
                stop();
            else if (error)
                emit failed(sight.saved ? toText(*error)
                                        : tr("The haul could not be kept in “%1”. %2")
                                              .arg(QDir::toNativeSeparators(folder()), toText(*error)));
            emit changed();
        });
}

void HaulKeeper::open(const QString& fileName)
{
    if (m_search)
        return;
    // Made first, so that a change to the file after it has been read is noticed.
    const search::HaulFile source(toPath(fileName));
    m_isOpening = true;
    m_reading.run(
        [path = source.path()](const Job&) { return search::readHaulFile(path); },
        [this, fileName, source](Result<search::Haul> haul) {
            if (haul) {
                m_haul = std::make_shared<const search::Haul>(std::move(*haul));
                m_fileName = fileName;
                m_source = source;
                m_store.reset();
                emit replaced();
                emit changed();
            } else {
                emit failed(
                    tr("“%1” could not be opened. %2").arg(QFileInfo(fileName).fileName(), toText(haul.error())));
            }
            m_isOpening = false;
            if (m_afterOpening)
                std::exchange(m_afterOpening, {})();
        });
}

void HaulKeeper::whenOpened(std::function<void()> then)
{
    if (m_isOpening)
        m_afterOpening = std::move(then);
    else
        then();
}

void HaulKeeper::keepNow()
{
    m_looking.waitForDone();
    if (m_search && m_store->save(m_search->haul()))
        m_fileName = toFileName(m_store->file.path());
}

} // namespace vivarium
