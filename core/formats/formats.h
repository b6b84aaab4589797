#pragma once

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/formats/files/files.h"
#include "core/formats/rule_folders.h"
#include "core/rules/pattern_file.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace vivarium {

struct Codec;

/// A row of the one table from which dialogs, drops, the clipboard and the command line all derive.
struct Format {
    std::string_view id; ///< "rle", "cells", "life105", "life106", "macrocell", "mcell" or "apgcode".
    Message name;
    std::vector<std::string_view> extensions; ///< Without the dot, the usual one first. Any may be followed by ".gz".
    const Codec* codec = nullptr;             ///< Null for zip files and pictures.

    [[nodiscard]] bool isWritable() const;
};

[[nodiscard]] std::span<const Format> allFormats();
/// These are not in that table. What is read from them has no file to be saved back to.
[[nodiscard]] const Format& zipFormat();
[[nodiscard]] const Format& pictureFormat();
/// Null if there is none.
[[nodiscard]] const Format* formatWithId(std::string_view id);
/// The format that a file of this name is saved in; null if the extension names no writable one.
[[nodiscard]] const Format* formatForSaving(const std::filesystem::path& path);
[[nodiscard]] bool namesGzip(const std::filesystem::path& path);
/// The error for a name that gives no format.
[[nodiscard]] std::unexpected<Error> unknownExtension();

struct ReadOptions {
    RuleFolders ruleFolders = defaultRuleFolders(); ///< Searched after the file's own folder.
    std::optional<std::string> rule;                ///< Replaces the file's rule, which then need not be known.
    Job job;
    std::string entry;         ///< Which pattern of a zip file to read.
    RuleFinder findNearbyRule; ///< Asked before the folders, if it is set.
    FileStamp stamp;           ///< Of the file that the bytes are from.
};

/// A file's bytes, and the options to read them with.
struct Source {
    QByteArray bytes;
    ReadOptions options;
};

[[nodiscard]] Result<Source> readSource(const std::filesystem::path& path, ReadOptions options = {});

struct LoadedFile {
    PatternFile file;
    const Format* format = nullptr;
    bool statesRule = false;       ///< False where Life is only assumed.
    std::vector<Message> warnings; ///< Doubts about the pattern.
    std::optional<Message> remark; ///< A fault in the text that leaves no doubt about the pattern.
    /// What the text has and `file` lacks, so that saving over it would destroy it. Each is a short phrase.
    std::vector<Message> omissions;
    FileStamp stamp;   ///< From before the file was read.
    std::string entry; ///< Its name in a zip file.
};

/// Both tell the format by content.
[[nodiscard]] Result<LoadedFile> readPattern(std::string_view bytes, const ReadOptions& options = {});
[[nodiscard]] Result<LoadedFile> readPatternFile(const std::filesystem::path& path, const ReadOptions& options = {});

/// For cells that come with nothing else.
[[nodiscard]] Result<LoadedFile> loadCells(const Pattern& cells, const Format& format, const ReadOptions& options);

/// What `format` cannot hold of this file, each as a short phrase such as "the rule".
[[nodiscard]] std::vector<Message> lossesIn(const Format& format, const PatternFile& file);
/// Whether the cells themselves would come back changed.
[[nodiscard]] bool losesStates(const Format& format, const World& world);

/// When a text gets a copy of its rule's table.
enum class Tables { UnlessKnownByName, Always };
[[nodiscard]] Result<std::string> writePattern(const PatternFile& file, const Format& format, const Job& job = {},
                                               Tables tables = Tables::UnlessKnownByName);
/// RLE or macrocell, which lose nothing: the one asked for, or the other if the pattern is too large for that.
[[nodiscard]] Result<std::string> writeLossless(const PatternFile& file, std::string_view preferredId,
                                                const Job& job = {}, Tables tables = Tables::UnlessKnownByName);
/// Fails unless one of those two can hold it. That takes as long as writing only for cells of hundreds of megabytes.
[[nodiscard]] Result<void> checkSavable(const World& world, const Job& job = {});
[[nodiscard]] Result<void> checkSavable(const Metadata& metadata);

/// The extension picks the format, and ".gz" packs it. Either the old file or the new one is there, whole, at any
/// moment.
[[nodiscard]] Result<void> writePatternFile(const PatternFile& file, const std::filesystem::path& path,
                                            const Job& job = {});

} // namespace vivarium
