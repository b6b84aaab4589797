#pragma once

#include "app/cli/commands.h"
#include "core/analysis/catalogue.h"
#include "core/search/haul_file.h"
#include "core/search/search.h"

#include <QCommandLineParser>

#include <expected>
#include <functional>

// What `search` has in common with `merge`, and with the program for many machines.
namespace vivarium::cli {

/// Those of `search`, less `--threads`.
[[nodiscard]] QList<QCommandLineOption> searchOptions();
[[nodiscard]] QCommandLineOption replaceHaulOption();

struct SearchJob {
    search::SearchPlan plan;
    search::Haul earlier; ///< What the file has already.
    std::optional<search::HaulFile> file;
};

/// Reads the options and any haul to resume, and saves once to learn that it can. It prints its own errors.
[[nodiscard]] std::expected<SearchJob, ExitCode> prepareSearch(const QCommandLineParser& arguments);

/// Shows progress, saves now and then, stops at Ctrl+C, and prints the result. `advance` does or awaits a moment's
/// work, and says whether all has ended.
[[nodiscard]] ExitCode superviseSearch(search::Search& search, SearchJob& job, const QCommandLineParser& arguments,
                                       const std::function<bool()>& advance);

void printHaul(const search::Haul& haul, const Catalogue& catalogue, double seconds, const QStringList& warnings,
               const QCommandLineParser& arguments);

} // namespace vivarium::cli
