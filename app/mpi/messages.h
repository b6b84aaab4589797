#pragma once

#include "core/search/searcher.h"

#include <optional>

// What the ranks say to each other. Rank 0 leads: it tells all the plan, and then each of the others reports the haul
// of its last block and gets the next. An error in MPI ends every rank.
namespace vivarium::mpi {

[[nodiscard]] int ownRank();
[[nodiscard]] int rankCount();

/// Nothing means that there will be no search. The plan's range is not sent.
void announcePlan(const std::optional<search::SearchPlan>& plan);
[[nodiscard]] std::optional<search::SearchPlan> awaitPlan();

struct Report {
    int rank = 0;
    std::int64_t wanted = 0; ///< Soups in the next block. With none, the rank is leaving.
    Result<search::Haul> haul;
};

/// Waits for the next block, which is empty at the end.
[[nodiscard]] search::SoupRange exchangeForBlock(const search::Haul& haul, std::int64_t wanted);
/// Returns at once.
[[nodiscard]] std::optional<Report> takeReport();
void sendBlock(int rank, search::SoupRange block);

} // namespace vivarium::mpi
