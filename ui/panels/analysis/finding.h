#pragma once

#include "core/analysis/census.h"
#include "core/session/describing.h"

#include <QCoreApplication>
#include <QList>

namespace vivarium {

/// What an analysis found, in words. All text is plain text.
struct Finding {
    Q_DECLARE_TR_FUNCTIONS(Finding)

public:
    [[nodiscard]] static Finding of(const MeasuredIdentity& found, const World& world);
    [[nodiscard]] static Finding of(const Census& census, const World& world);
    [[nodiscard]] static Finding of(const Error& error, const World& world);

    /// The name with its period or speed, in one line. Empty if nothing is known.
    [[nodiscard]] static QString captionOf(const Identity& identity);

    QString title;
    QString detail;
    World pictured;
    QList<Fact> facts;
    std::vector<PeriodCells> periodMap;
    bool mayGoOn = false; ///< The search met its limit, and a longer one might find more.
    QString tallyHeading;
    std::vector<Tally> tallies;
    /// The generation in which the tallies' places are true. Nothing if they are not places in the document.
    std::optional<BigInt> tallyGeneration;
};

} // namespace vivarium
