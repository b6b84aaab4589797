#pragma once

#include "ui/library/library_query.h"

#include <QWidget>

#include <set>

class QComboBox;

namespace vivarium {

/// The choices of kind, period and speed.
class LibraryFilters : public QWidget {
    Q_OBJECT

public:
    explicit LibraryFilters(QWidget* parent = nullptr);

    /// Adds the periods and speeds of these entries to the choices.
    void offer(std::span<const LibraryEntry> entries);
    void clear();
    /// With no folder and no text.
    [[nodiscard]] LibraryQuery query() const;

signals:
    void changed();

private:
    /// From the fastest to the slowest.
    struct Faster {
        bool operator()(const Velocity& a, const Velocity& b) const;
    };

    QComboBox* addChoice(const QString& any, const QString& name);

    QComboBox* m_kind = nullptr;
    QComboBox* m_period = nullptr;
    QComboBox* m_speed = nullptr;
    std::set<std::int64_t> m_periods;
    std::set<Velocity, Faster> m_speeds;
};

} // namespace vivarium
