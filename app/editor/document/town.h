// A bake together with the indices that the window searches, all made off the GUI thread.
#pragma once

#include "core/bake.h"
#include "core/geometry/box_index.h"
#include "core/project/vehicle_types.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {
struct BusLine;
}

namespace kerbside::editor {

/// Everything in a level that has a name: landmarks, then streets, then addresses by street and number.
class Gazetteer {
public:
    /// A place, or else the roads that share a name.
    struct Entry {
        PlaceId place;
        std::vector<RoadId> roads;
        std::string key;
    };

    /// `samePlaces`, where given, is that of a level that differs only in its roads.
    explicit Gazetteer(const Level& level, const Gazetteer* samePlaces = nullptr);

    /// The entries that hold each word of `text`, or something spelt like it, the best match first.
    std::vector<const Entry*> matching(std::string_view text) const;

private:
    std::vector<Entry> m_entries;
};

struct Town {
    std::shared_ptr<const Bake> bake;
    /// What the bake was made from.
    Project project;
    /// Around every road as it is drawn, and every door.
    Box bounds;
    BoxIndex stretches;
    /// Around each door and its stop's kerb. A city's places are too large to read through at every mouse
    /// move.
    Table<PlaceId, Box> places;
    BoxIndex placeIndex;
    std::size_t landmarks = 0;
    std::shared_ptr<const Gazetteer> gazetteer;

    /// The cab and the other types, as samples number them.
    VehicleTypes types;

    const CabSettings& sizeOf(VehicleTypeId type) const
    {
        return types.contains(type) ? types[type].size : bake->settings.cab;
    }
    /// None in a town that comes from a run file.
    std::span<const BusLine> busLines() const;
    const Level& level() const { return *bake->level; }
    const Graph& graph() const { return *bake->graph; }
    const Stops& stops() const { return *bake->stops; }
};

using TownPtr = std::shared_ptr<const Town>;

/// Shares with `previous`, which may be null, whatever is unchanged. Throws as `bake` does.
TownPtr bakeTown(const std::shared_ptr<const Level>& level, const Project& project, const Town* previous,
                 const Progress& progress);

/// For a bake that comes from a run file. It has no project and no gazetteer.
TownPtr townOf(std::shared_ptr<const Bake> bake);

/// An address's street and house number, which put "9 High Street" before "10 High Street", and both before
/// "1 Mill Lane".
std::pair<std::string, int> addressOrder(const std::string& address);

/// Around a line and its width.
Box boundsOf(const std::vector<CentrePoint>& line);

} // namespace kerbside::editor
