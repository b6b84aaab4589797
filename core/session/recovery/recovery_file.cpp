#include "core/session/recovery/recovery_file.h"

#include "core/formats/files/files.h"
#include "core/formats/formats.h"
#include "core/formats/rule_folders.h"
#include "core/session/wording.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace vivarium {

using namespace Qt::StringLiterals;

namespace {

constexpr QByteArrayView recoverySignature = "Vivarium recovery ";
constexpr qint64 longestHeaderLine = 1 << 16;
constexpr std::array keptWorlds{&UnsavedWork::runStart, &UnsavedWork::lastEdit, &UnsavedWork::latest};

/// Each kind is written in the lowest version that holds it, so that an older release can recover it.
constexpr int cellsVersion = 1;
constexpr int fieldsVersion = 2;

struct RecoveryHeader {
    int version = 0;
    QJsonObject fields;
};

RecoveryHeader readHeader(QFile& file)
{
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray first = file.readLine(longestHeaderLine);
    const int version = first.startsWith(recoverySignature) ? first.mid(recoverySignature.size()).trimmed().toInt() : 0;
    if (version < 1 || version > recoveryFormatVersion)
        return {version, {}};
    return {version, QJsonDocument::fromJson(file.readLine(longestHeaderLine)).object()};
}

std::unexpected<Error> damagedFile()
{
    return fail(ErrorCode::BadInput, translatable("Recovery", "The recovery file is damaged."));
}

Result<void> writeField(const UnsavedField& field, const ByteSink& sink)
{
    Result<void> written;
    for (std::size_t index = 0; written && index < field.worlds.size(); ++index) {
        const bool repeats = index > 0 && field.worlds[index] == field.worlds[index - 1];
        written = sink(viewOf(repeats ? "\n"_ba : Creature{field.creature}.fileOf(*field.worlds[index])));
    }
    return written;
}

std::optional<UnsavedField> readField(QFile& file)
{
    UnsavedField field;
    for (std::size_t index = 0; index < field.worlds.size(); ++index) {
        const QByteArray line = file.readLine();
        if (index > 0 && line == "\n") {
            field.worlds[index] = field.worlds[index - 1];
            continue;
        }
        field.creature = QJsonDocument::fromJson(line).object();
        Result<FieldWorld> world = Creature{field.creature}.open();
        if (!world || !weightingsIn(*world))
            return std::nullopt;
        field.worlds[index] = std::make_shared<FieldWorld>(std::move(*world));
    }
    return field;
}

Result<void> writeWork(const UnsavedWork& work, const ByteSink& sink, const Job& job)
{
    QJsonObject fields{{u"title"_s, work.title},
                       {u"file"_s, work.fileName},
                       {u"savedGeneration"_s, QString::fromStdString(work.savedGeneration.get_str())}};
    if (work.stamp) {
        fields["fileTime"_L1] = QString::number(work.stamp->modified);
        fields["fileSize"_L1] = QString::number(work.stamp->size);
    }
    const QByteArray header = recoverySignature.toByteArray() +
                              QByteArray::number(work.field ? fieldsVersion : cellsVersion) + '\n' +
                              QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    Result<void> written = sink(header.toStdString());
    if (work.field)
        return written ? writeField(*work.field, sink) : written;

    const World* previous = nullptr;
    for (const auto kept : keptWorlds) {
        const World& world = work.*kept;
        Result<std::string> text = previous != nullptr && *previous == world
                                       ? std::string()
                                       : writeLossless({world, work.metadata}, "macrocell", job, Tables::Always);
        if (!text && text.error().code == ErrorCode::OverLimit && kept == keptWorlds.back())
            text = std::string();
        if (!text)
            return std::unexpected(text.error());
        if (written)
            written = sink(std::to_string(text->size()) + '\n');
        if (written)
            written = sink(*text);
        previous = &world;
    }
    return written;
}

} // namespace

Result<void> writeRecoveryFile(const UnsavedWork& work, const QString& path, const Job& job)
{
    return saveFile(toPath(path), [&](const ByteSink& sink) { return writeWork(work, sink, job); });
}

RecoveryLabel readRecoveryLabel(const QString& path)
{
    QFile file(path);
    const RecoveryHeader header = readHeader(file);
    return {header.version, header.fields["title"_L1].toString()};
}

Result<UnsavedWork> readRecoveryFile(const QString& path, const Job& job)
{
    QFile file(path);
    const auto [version, fields] = readHeader(file);
    UnsavedWork work{.title = fields["title"_L1].toString(), .fileName = fields["file"_L1].toString()};
    if (work.savedGeneration.set_str(fields["savedGeneration"_L1].toString().toStdString(), 10) != 0)
        return damagedFile();
    if (fields.contains("fileTime"_L1))
        work.stamp = {fields["fileTime"_L1].toString().toLongLong(), fields["fileSize"_L1].toString().toLongLong()};

    if (version == fieldsVersion) {
        work.field = readField(file);
        return work.field ? Result<UnsavedWork>(work) : damagedFile();
    }
    const ReadOptions options{.ruleFolders = work.fileName.isEmpty() ? defaultRuleFolders()
                                                                     : ruleFoldersBeside(toPath(work.fileName)),
                              .job = job};
    const World* previous = nullptr;
    for (const auto kept : keptWorlds) {
        bool isNumber = false;
        const qint64 size = file.readLine(longestHeaderLine).trimmed().toLongLong(&isNumber);
        if (!isNumber || size < (previous != nullptr ? 0 : 1) || size > file.bytesAvailable())
            return damagedFile();
        if (size == 0) {
            work.*kept = *previous;
        } else {
            const QByteArray text = file.read(size);
            Result<LoadedFile> loaded = readPattern(viewOf(text), options);
            if (!loaded)
                return std::unexpected(loaded.error());
            work.*kept = std::move(loaded->file.world);
            work.metadata = std::move(loaded->file.metadata);
        }
        previous = &(work.*kept);
    }
    return work;
}

} // namespace vivarium
