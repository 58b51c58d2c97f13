// Which roads are drawn above which: tier 0 is the ground, bridges are above it and tunnels below.
#pragma once

#include "app/editor/base/path.h"
#include "app/editor/document/town.h"
#include "core/base/key.h"

namespace kerbside::editor {

/// A geographic level's ground is flat, so its heights say what is a bridge or a tunnel. Any other level
/// may have hills, and there a road is a bridge where it passes over another.
class Decks {
public:
    struct Run {
        int tier = 0;
        Path path;
    };

    explicit Decks(const Town& town);

    int tierAt(StretchId stretch, Vec3 pos) const;
    /// Of all but the stretch itself that its tiers depend on.
    Key keyOf(StretchId stretch) const
    {
        return Key().with(m_flatGround, m_overpasses[stretch].tier, m_overpasses[stretch].aboveZ);
    }
    /// Cuts a line that follows a stretch wherever its tier changes.
    std::vector<Run> runs(StretchId stretch, const Path& path) const;

private:
    struct Overpass {
        int tier = 0;
        /// The stretch is a bridge where it is higher than this.
        double aboveZ = 0;
    };

    void findOverpasses(const Town& town);

    const Graph& m_graph;
    bool m_flatGround;
    Table<StretchId, Overpass> m_overpasses;
};

} // namespace kerbside::editor
