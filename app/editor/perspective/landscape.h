// What the perspective view works out once for a town: the lie of its land, its banking and its indices.
#pragma once

#include "app/editor/document/town.h"
#include "core/ground/buildings.h"
#include "core/ground/ground.h"
#include "core/runtime/network/signal_heads.h"

#include <map>

namespace kerbside::editor {

/// Immutable, and safe to ask from several threads.
class Landscape {
public:
    explicit Landscape(TownPtr from);

    /// The land's height before roads are cut into it. A level gives no terrain, so this is a smooth surface
    /// through the ground beside its roads, its doors and its buildings.
    double landAt(Vec2 point) const;
    /// How far a stretch's surface rises for each metre to its left, at a distance along its centre.
    double bankAt(StretchId stretch, double alongM) const;
    bool isBanked(StretchId stretch) const { return m_banks.contains(stretch); }

    /// The middle of a door's foot, and the way that it faces. It is on the wall, where its place has a
    /// building.
    std::pair<Vec3, Vec2> doorOf(const std::vector<Vec3>& walk) const;
    /// The point is inside a building, a deck or the land.
    bool isSolidAt(Vec3 point) const;

    const TownPtr town;
    const std::shared_ptr<const Ground> ground;
    const Buildings buildings;
    /// Of the level's areas, and of its lines.
    const BoxIndex areas;
    const BoxIndex lines;
    const std::vector<SignalHead> heads;

private:
    void markLand();
    void findBanks();

    /// Empty where the land is flat.
    std::vector<Vec3> m_marks;
    BoxIndex m_markIndex;
    double m_lowestZ = 0;
    /// One for each point of the centre.
    std::map<StretchId, std::vector<double>> m_banks;
};

} // namespace kerbside::editor
