#include "app/storage/run/recording.h"
#include "importers/logs/game_log.h"

#include <QFileInfo>

#include <algorithm>

namespace kerbside {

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
    const LogFacts& facts = log.facts();
    recording.facts = {QFileInfo(QString::fromStdString(path)).fileName().toStdString(), facts.names,
                       facts.evidence, facts.rides, facts.notes};
    return recording;
}

} // namespace kerbside
