// A game's log that is still being written, with its review so far.
#pragma once

#include "app/editor/document/town.h"
#include "app/editor/runs/shown_run.h"
#include "importers/logs/growing_log.h"

namespace kerbside::editor {

/// For one thread at a time.
class FollowedLog {
public:
    struct News {
        /// Null where nothing has changed.
        ShownRunPtr run;
        /// The game has been started again.
        bool isNewRun = false;
    };

    FollowedLog(std::string path, TownPtr town);

    /// With `isQuiet`, no more is expected for now, so nothing is held back. Throws as GrowingLog does.
    News catchUp(bool isQuiet, const Progress& progress);

private:
    std::string m_path;
    TownPtr m_town;
    GrowingLog m_log;
    std::optional<LiveRecorder> m_recorder;
    /// A run has begun, and has not been shown yet.
    bool m_isNewRun = false;
};

} // namespace kerbside::editor
