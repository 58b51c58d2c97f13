#include "core/export/level_json.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/format/json_writer.h"
#include "core/project/edit_list.h"

#include <fmt/core.h>

#include <map>

namespace kerbside {
namespace {

class LevelWriter {
public:
    LevelWriter(const Level& level, std::vector<JunctionMark> controls)
        : m_level(level), m_controls(std::move(controls)), m_json(level.frame)
    {
    }

    std::string write(const SettingValues& settings, Side driveOn)
    {
        m_json.beginObject().key("format").text("kerbside-level").key("version").integer(1);
        m_json.key("frame").text(frameName(m_level.frame)).key("driveOn").text(sideName(driveOn));
        text("credit", m_level.credit);
        m_json.key("settings").beginObject();
        for (const auto& [key, value] : settings) {
            m_json.key(key).text(value);
        }
        m_json.end();
        list("roads", m_level.roads);
        list("places", m_level.places);
        list("obstacles", m_level.obstacles);
        list("areas", m_level.areas);
        list("lines", m_level.lines);
        list("junctions", m_controls);
        list("busStops", m_level.busStops);
        if (!m_level.bounds.empty()) {
            m_json.key("bounds");
            ring(m_level.bounds, 0);
        }
        return m_json.end().finish();
    }

private:
    void list(std::string_view key, const auto& items)
    {
        m_json.key(key).beginArray();
        for (const auto& item : items) {
            add(item);
        }
        m_json.end();
    }

    // These three leave out what is empty, false or absent.

    void text(std::string_view key, std::string_view value)
    {
        if (!value.empty()) {
            m_json.key(key).text(value);
        }
    }

    void flag(std::string_view key, bool value)
    {
        if (value) {
            m_json.key(key).flag(true);
        }
    }

    void length(std::string_view key, std::optional<double> metres)
    {
        if (metres) {
            m_json.key(key).number(*metres / metresPerUnit(m_level.frame), positionDecimals(m_level.frame));
        }
    }

    void ring(const std::vector<Vec2>& corners, double z)
    {
        m_json.beginArray();
        for (const Vec2 corner : corners) {
            m_json.position(atHeight(corner, z));
        }
        m_json.end();
    }

    void add(const RoadPoint& point)
    {
        if (!point.arrive && !point.leave && !point.widthM && !point.dropM && point.bank == 0) {
            m_json.position(point.pos);
            return;
        }
        m_json.beginObject().key("pos").position(point.pos);
        if (point.arrive) {
            m_json.key("arrive").position(*point.arrive);
        }
        if (point.leave) {
            m_json.key("leave").position(*point.leave);
        }
        length("width", point.widthM);
        length("drop", point.dropM);
        if (point.bank != 0) {
            m_json.key("bank").number(toDegrees(point.bank));
        }
        m_json.end();
    }

    void addRules(const Road& road)
    {
        const bool oneWay = road.oneWay || road.roundabout;
        if (road.speedMps) {
            m_json.key("speedKph").number(toKph(*road.speedMps), 6);
        }
        text("cornerSpeeds", road.cornerSpeeds ? road.cornerSpeeds->text() : "");
        flag("oneWay", oneWay);
        flag("roundabout", road.roundabout);
        if (road.lanesForward + road.lanesBackward > 0) {
            m_json.key("lanes").beginArray().integer(std::max(1, road.lanesForward));
            m_json.integer(oneWay ? 0 : std::max(1, road.lanesBackward)).end();
        }
        flag("accessOnly", road.accessOnly);
        length("maxWidth", road.maxWidthM);
        if (road.eitherKerb) {
            m_json.key("eitherKerb").flag(*road.eitherKerb);
        }
    }

    void add(const Road& road)
    {
        if (road.shut) {
            return;
        }
        // The pieces into which edits have cut a road share its id.
        const int piece = ++m_piecesOf[road.id];
        m_json.beginObject();
        text("id", piece == 1 ? road.id : fmt::format("{}~{}", road.id, piece));
        text("name", road.name);
        if (!road.otherNames.empty()) {
            list("otherNames", road.otherNames);
        }
        text("class", roadClassName(road.roadClass));
        length("width", road.widthM);
        addRules(road);
        if (road.section) {
            m_json.key("section").integer(*road.section);
        }
        text("surface", road.surface);
        flag("closed", road.closed);
        list("points", road.points);
        m_json.end();
    }

    void add(const std::string& name) { m_json.text(name); }
    void add(Vec3 point) { m_json.position(point); }

    void add(const Place& place)
    {
        m_json.beginObject();
        text("id", place.id);
        m_json.key("pos").position(place.pos);
        text("address", place.address);
        text("name", place.name);
        text("street", place.street);
        flag("landmark", place.landmark);
        if (place.demand != 1) {
            m_json.key("demand").number(place.demand, 6);
        }
        m_json.end();
    }

    void add(const JunctionMark& mark)
    {
        m_json.beginObject()
            .key("pos")
            .position(mark.pos)
            .key("control")
            .text(controlName(mark.control))
            .end();
    }

    void add(const BusStop& stop)
    {
        m_json.beginObject();
        text("id", stop.id);
        text("name", stop.name);
        m_json.key("pos").position(stop.pos).end();
    }

    void add(const Obstacle& obstacle)
    {
        m_json.beginObject();
        text("id", obstacle.id);
        m_json.key("pos").position(obstacle.pos);
        length("radius", obstacle.radiusM);
        length("height", obstacle.heightM);
        m_json.end();
    }

    void add(const Area& area)
    {
        constexpr std::array kinds{"building", "water", "rail", "green", "pedestrian"};
        m_json.beginObject();
        text("id", area.id);
        text("kind", kinds.at(static_cast<std::size_t>(area.kind)));
        length("height", area.heightM);
        flag("overhead", area.overhead);
        m_json.key("outline");
        ring(area.outline, area.groundZ);
        if (!area.holes.empty()) {
            m_json.key("holes").beginArray();
            for (const std::vector<Vec2>& hole : area.holes) {
                ring(hole, area.groundZ);
            }
            m_json.end();
        }
        m_json.end();
    }

    void add(const LineFeature& line)
    {
        constexpr std::array kinds{"footpath", "pedestrian", "railway", "waterway", "barrier"};
        constexpr std::array levels{"", "bridge", "tunnel"};
        m_json.beginObject();
        text("id", line.id);
        text("kind", kinds.at(static_cast<std::size_t>(line.kind)));
        text("name", line.name);
        length("width", line.widthM);
        text("level", levels.at(static_cast<std::size_t>(line.level)));
        list("points", line.points);
        m_json.end();
    }

    const Level& m_level;
    std::vector<JunctionMark> m_controls;
    JsonWriter m_json;
    std::map<std::string_view, int> m_piecesOf;
};

} // namespace

std::string levelJson(const Bake& bake, const Project& project)
{
    SettingValues settings = project.settings;
    settings.insert(bake.level->settings.begin(), bake.level->settings.end());
    // These say how this project reads and writes its files, and the driving side has a key of its own.
    std::erase_if(settings, [](const auto& setting) {
        const std::string& key = setting.first;
        return key.starts_with("import.") || key.starts_with("export.") || key == "rules.driveOn";
    });
    // The other controls follow from the roads, unless the level or the designer has chosen them.
    std::vector<JunctionMark> controls = bake.level->junctions;
    std::erase_if(controls, [](const JunctionMark& mark) { return mark.isRoadside; });
    for (const JunctionEdit& edit : project.junctions) {
        controls.push_back({edit.pos, edit.control});
    }
    for (const Junction& junction : bake.graph->junctions) {
        if (junction.decidesEntry() && std::ranges::count(controls, junction.pos, &JunctionMark::pos) == 0) {
            controls.push_back({junction.pos, junction.control});
        }
    }
    return LevelWriter(*bake.level, std::move(controls)).write(settings, bake.settings.rules.driveOn);
}

std::vector<std::string> lostInLevelFile(const Bake& bake, const Project& project)
{
    const Level& level = *bake.level;
    const std::vector<std::pair<std::size_t, const char*>> lost{
        {editsOf<StopEdit>(bake.edits).size(), "pinned or disabled stop"},
        {editsOf<NoStopping>(bake.edits).size(), "no-stopping line"},
        {editsOf<StandEdit>(bake.edits).size(), "rank or start position"},
        {editsOf<TurnEdit>(bake.edits).size() + level.turnRules.size(), "turn rule"},
        {editsOf<Weld, Separation>(bake.edits).size(), "welded or separated junction"},
        {std::ranges::count_if(level.roads, &Road::shut), "closed road"},
        {level.laneArrows.size() + level.laneLinks.size(), "lane marking"},
        {std::ranges::count_if(project.junctions,
                               [](const JunctionEdit& edit) { return edit.plan || !edit.mainRoad.empty(); }),
         "chosen main road or signal plan"},
        {project.busRoutes.size(), "bus route"},
        {project.zones.size(), "fare zone"}};
    std::vector<std::string> warnings;
    for (const auto& [count, what] : lost) {
        if (count > 0) {
            warnings.push_back(fmt::format("The level file leaves out {}.", counted(count, what)));
        }
    }
    if (std::ranges::any_of(level.roads, [](const Road& road) { return road.joining != Joining::ByShape; })) {
        warnings.emplace_back(
            "The roads of a level file join wherever they meet at one height. This level's source "
            "says for itself which roads join, so some junctions may differ.");
    }
    return warnings;
}

} // namespace kerbside
