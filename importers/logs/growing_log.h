// Reads a game's log while the game is still writing it.
#pragma once

#include "importers/logs/game_log.h"

namespace kerbside {

/// For one thread at a time. It takes the same formats as GameLog.
class GrowingLog {
public:
    struct Listener {
        /// The samples start from the beginning. `isNewRun` is false where the same run is being given again,
        /// since more of it has shown how it should be read.
        std::function<void(const LogFacts& facts, bool isNewRun)> start;
        /// In time order. `names` lists every vehicle so far.
        std::function<void(std::span<const Sample> samples, const Table<VehicleId, std::string>& names)> take;
    };

    /// `path` is UTF-8.
    GrowingLog(const std::string& path, std::shared_ptr<const Bake> bake);
    ~GrowingLog();

    /// Tells the listener of what has been written since the last call. Throws as GameLog does, and may be
    /// called again afterwards.
    void catchUp(const Listener& listener, const Progress& progress = {});
    /// Hands over the newest samples too, which wait for what follows them. For when the game has gone quiet.
    void flush(const Listener& listener);

    /// Of the samples that have been handed over. It needs a `start`.
    LogFacts facts() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace kerbside
