// Finds and loads the files that a Godot scene refers to, each of them once.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "importers/godot/scene_text.h"

#include <memory>

namespace kerbside::godot {

class SceneFiles {
public:
    /// Records in `level` what it cannot load.
    SceneFiles(const Source& source, const Progress& progress, Level& level);

    const SceneFile& main() const { return *m_main; }
    /// The scene that a node instances, or is a placeholder for. Null where there is none that can be read.
    const SceneFile* sceneOf(const Section& node);
    /// The resource that a value names, in its own file or another. Null where there is none.
    const Section* resource(const Value& reference);
    /// The canonical paths of the files read so far.
    std::vector<std::string> paths() const;

private:
    const SceneFile* load(const SceneFile& from, const External& external);
    std::string locate(const std::string& from, const External& external);

    const Progress& m_progress;
    Level& m_level;
    const SceneFile* m_main = nullptr;
    /// By canonical path.
    std::map<std::string, std::unique_ptr<SceneFile>> m_files;
    /// By the file that names another, and how it does. Null where that cannot be read.
    std::map<std::pair<const SceneFile*, External>, const SceneFile*> m_loaded;
    /// The project's text scenes and resources, listed when a path first fails to lead to its uid.
    std::optional<std::map<std::string, std::string>> m_pathOfUid;
};

} // namespace kerbside::godot
