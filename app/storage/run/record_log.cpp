#include "app/storage/run/recording.h"
#include "importers/logs/game_log.h"

#include <QFileInfo>

#include <algorithm>

namespace kerbside {

RunFacts factsOf(const LogFacts& log, const std::string& path)
{
    return {.title = QFileInfo(QString::fromStdString(path)).fileName().toStdString(),
            .names = log.names,
            .evidence = log.evidence,
            .rides = log.rides,
            .notes = log.notes,
            .alignment = log.alignment ? log.alignment->words : "",
            .isAligned = log.alignment && log.alignment->isApplied};
}

Recording recordLog(const std::string& path, const std::shared_ptr<const Bake>& bake,
                    const Progress& progress)
{
    const GameLog log(path, bake, progress);
    Recording recording{.bake = bake};
    ChunkPacker packer;
    log.play(
        [&](std::span<const Sample> samples) {
            std::ranges::copy(packer.add(samples), std::back_inserter(recording.chunks));
        },
        progress);
    if (const std::optional<Chunk> rest = packer.rest()) {
        recording.chunks.push_back(*rest);
    }
    recording.facts = factsOf(log.facts(), path);
    return recording;
}

} // namespace kerbside
