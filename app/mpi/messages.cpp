#include "app/mpi/messages.h"

#include "core/search/haul_text.h"

#include <mpi.h>

#include <array>

namespace vivarium::mpi {

namespace {

constexpr int leader = 0;
enum Tag { ReportTag, BlockTag };

std::string broadcast(std::string text)
{
    auto size = static_cast<int>(text.size());
    MPI_Bcast(&size, 1, MPI_INT, leader, MPI_COMM_WORLD);
    text.resize(size);
    MPI_Bcast(text.data(), size, MPI_CHAR, leader, MPI_COMM_WORLD);
    return text;
}

} // namespace

int ownRank()
{
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int rankCount()
{
    int count = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    return count;
}

void announcePlan(const std::optional<search::SearchPlan>& plan)
{
    broadcast(plan ? search::writeHaul(plan->emptyHaul()) : std::string());
}

std::optional<search::SearchPlan> awaitPlan()
{
    const std::string text = broadcast({});
    if (text.empty())
        return std::nullopt;
    const Result<search::Haul> empty = search::readHaul(text);
    if (!empty) // The leader would wait for this rank for ever.
        MPI_Abort(MPI_COMM_WORLD, 1);
    return search::SearchPlan{empty->rule, empty->symmetry, empty->soups.begin()->first};
}

search::SoupRange exchangeForBlock(const search::Haul& haul, std::int64_t wanted)
{
    // A reader of hauls skips what comes before the first tag.
    const std::string text = std::to_string(wanted) + '\n' + search::writeHaul(haul);
    std::array<std::int64_t, 2> block{};
    MPI_Sendrecv(text.data(), static_cast<int>(text.size()), MPI_CHAR, leader, ReportTag, block.data(), 2, MPI_INT64_T,
                 leader, BlockTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return {block[0], block[1]};
}

std::optional<Report> takeReport()
{
    int hasCome = 0;
    MPI_Status status{};
    // A probe that finds nothing is also what fetches waiting messages, so it takes a second to see them.
    for (int attempt = 0; attempt < 2 && hasCome == 0; ++attempt)
        MPI_Iprobe(MPI_ANY_SOURCE, ReportTag, MPI_COMM_WORLD, &hasCome, &status);
    if (hasCome == 0)
        return std::nullopt;
    int size = 0;
    MPI_Get_count(&status, MPI_CHAR, &size);
    std::string text(size, '\0');
    MPI_Recv(text.data(), size, MPI_CHAR, status.MPI_SOURCE, ReportTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return Report{status.MPI_SOURCE, std::stoll(text), search::readHaul(text)};
}

void sendBlock(int rank, search::SoupRange block)
{
    const std::array ends{block.first, block.end};
    MPI_Send(ends.data(), 2, MPI_INT64_T, rank, BlockTag, MPI_COMM_WORLD);
}

} // namespace vivarium::mpi
