// The town's solids round the eye, in squares that are made in the background as they are wanted.
#pragma once

#include "app/editor/base/background_job.h"
#include "app/editor/perspective/eye.h"
#include "app/editor/perspective/landscape.h"

namespace kerbside::editor {

class TownTiles {
public:
    /// Starts on whatever is missing round the eye. The last town's tiles stay until the first of a new
    /// one's.
    void prepare(const TownPtr& town, const Eye& eye);
    /// Those in view, the nearest first, so that they hide the most of the rest.
    void addTo(Solids& picture, const Eye& eye) const;

    /// Null until the town that was last asked for is ready.
    const Landscape* landscapeOf(const TownPtr& town) const;
    const BackgroundJob& job() const { return m_job; }

private:
    using Key = std::pair<int, int>;

    struct Tile {
        Solids coarse;
        Solids fine;
        /// Of a ball round them.
        Vec3 centre;
        double radiusM = 0;
    };

    using Tiles = std::map<Key, std::shared_ptr<const Tile>>;

    static std::shared_ptr<const Tile> make(const Landscape& landscape, Key key);

    std::shared_ptr<const Landscape> m_landscape;
    Tiles m_tiles;
    BackgroundJob m_job;
};

} // namespace kerbside::editor
