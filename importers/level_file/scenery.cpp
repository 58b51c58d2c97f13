#include "importers/level_file/scenery.h"

#include "core/base/input_error.h"
#include "core/level/rings.h"
#include "importers/common/account.h"
#include "importers/common/doors.h"
#include "importers/common/limits.h"
#include "importers/common/scenery.h"
#include "importers/common/vocabulary.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside::level_file {
namespace {

/// The names are in the order of the enumeration's values.
template <class Enum>
Enum choiceOf(const Json& value, std::initializer_list<std::string_view> names, std::string_view expected)
{
    const auto found = std::ranges::find(names, bareKey(value.text()));
    if (found == names.end()) {
        value.expected(expected);
    }
    return static_cast<Enum>(found - names.begin());
}

class SceneryReader {
public:
    SceneryReader(ValueReader& values, Level& level, const Progress& progress)
        : m_values(values), m_level(level), m_progress(progress)
    {
    }

    void read(const Json& root)
    {
        readList(root, "areas", "area", [this](const Json& item) { m_level.areas.push_back(area(item)); });
        readList(root, "lines", "line", [this](const Json& item) { m_level.lines.push_back(line(item)); });
        readList(root, "junctions", "junction",
                 [this](const Json& item) { m_level.junctions.push_back(junction(item)); });
        readList(root, "busStops", "bus stop", [this](const Json& item) {
            m_values.checkKeys(item, {"id", "name", "pos"});
            m_level.busStops.push_back(
                {textOf(item, "id"), position(item.require("pos")), textOf(item, "name")});
        });
        if (const auto bounds = root.find("bounds")) {
            attempt([&] { m_level.bounds = boundsOf(*bounds); });
        }
    }

private:
    template <class Read>
    bool attempt(const Read& read)
    {
        try {
            read();
            return true;
        } catch (const InputError& error) {
            report(m_level, Severity::Warning, "unreadable-area",
                   fmt::format("{}. It is left out.", error.what()), "Correct it in the level file.");
            return false;
        }
    }

    template <class Read>
    void readList(const Json& root, std::string_view key, std::string_view noun, const Read& read)
    {
        // Naming the place of a fault takes as long as the list that leads to it.
        constexpr int mostFaults = 1000;
        std::vector<Json> items;
        attempt([&] { items = itemsOf(root, key); });
        int faults = 0;
        for (std::size_t index = 0; index < items.size(); ++index) {
            m_progress.throwIfCancelled();
            if (faults >= mostFaults) {
                skip(m_level, noun, "too many before it cannot be read", fmt::format("{}[{}]", key, index));
            } else if (!attempt([&] { read(items[index]); })) {
                ++faults;
            }
        }
    }

    Vec3 position(const Json& item)
    {
        Vec3 point = m_values.groundPosition(item);
        if (lacksHeight(item)) {
            if (!m_roads) {
                m_roads.emplace(m_level.roads);
            }
            point.z = m_roads->heightNear(point.xy());
        }
        return point;
    }

    std::vector<Vec3> positions(const Json& list)
    {
        std::vector<Vec3> points;
        std::ranges::transform(list.items(), std::back_inserter(points),
                               [this](const Json& item) { return position(item); });
        return points;
    }

    JunctionMark junction(const Json& item)
    {
        m_values.checkKeys(item, {"pos", "control"});
        const Vec3 pos = position(item.require("pos"));
        return {pos, choiceOf<Control>(item.require("control"),
                                       {"uncontrolled", "giveway", "allstop", "roundabout", "signals"},
                                       "signals, give-way, all-stop, roundabout or uncontrolled")};
    }

    Area area(const Json& item)
    {
        m_values.checkKeys(item, {"id", "kind", "outline", "holes", "height", "overhead"});
        Area area;
        area.id = textOf(item, "id");
        area.kind =
            choiceOf<AreaKind>(item.require("kind"), {"building", "water", "rail", "green", "pedestrian"},
                               "building, water, rail, green or pedestrian");
        setOutline(area, positions(item.require("outline")));
        for (const Json& hole : itemsOf(item, "holes")) {
            area.holes.push_back(seenFromAbove(positions(hole)));
        }
        area.heightM = m_values.length(item, "height", 0, limits::heightM);
        area.overhead = flagOf(item, "overhead");
        if (!tidy(area)) {
            item.require("outline").fail(
                "an outline needs three corners that are not in line, seen from above");
        }
        return area;
    }

    LineFeature line(const Json& item)
    {
        m_values.checkKeys(item, {"id", "kind", "points", "width", "level", "name"});
        LineFeature line;
        line.id = textOf(item, "id");
        line.name = textOf(item, "name");
        line.kind = choiceOf<LineKind>(item.require("kind"),
                                       {"footpath", "pedestrian", "railway", "waterway", "barrier"},
                                       "footpath, pedestrian, railway, waterway or barrier");
        if (const auto level = item.find("level")) {
            line.level =
                choiceOf<LineLevel>(*level, {"ground", "bridge", "tunnel"}, "ground, bridge or tunnel");
        }
        line.widthM = m_values.length(item, "width", 0, limits::widthM).value_or(usualWidthM(line.kind));
        line.points = positions(item.require("points"));
        line.points.erase(std::ranges::unique(line.points).begin(), line.points.end());
        if (line.points.size() < 2) {
            item.require("points").fail("a line needs two points that lie apart");
        }
        return line;
    }

    std::vector<Vec2> boundsOf(const Json& list)
    {
        Area inside{.outline = seenFromAbove(positions(list))};
        if (inside.outline.size() == 2) {
            const auto [low, high] = ringBox(inside.outline);
            inside.outline = {low, {high.x, low.y}, high, {low.x, high.y}};
        }
        if (!inside.outline.empty() && !tidy(inside)) {
            list.fail("the bounds need an outline, or two opposite corners of a rectangle");
        }
        return inside.outline;
    }

    ValueReader& m_values;
    Level& m_level;
    const Progress& m_progress;
    std::optional<DoorFinder> m_roads;
};

} // namespace

void addScenery(const Json& root, ValueReader& values, Level& level, const Progress& progress)
{
    SceneryReader(values, level, progress).read(root);
}

} // namespace kerbside::level_file
