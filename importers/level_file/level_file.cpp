#include "importers/level_file/level_file.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/project/setting_list.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"
#include "importers/level_file/scenery.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

using level_file::flagOf;
using level_file::itemsOf;
using level_file::textOf;

constexpr std::string_view formatName = "kerbside-level";
constexpr int newestVersion = 1;

int wholeNumber(const Json& value, int lowest, int highest)
{
    const double number = value.number();
    if (number < lowest || number > highest || number != std::floor(number)) {
        value.expected(fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return static_cast<int>(number);
}

std::optional<double> speedOf(const Json& road)
{
    const auto kph = road.find("speedKph");
    const auto mph = road.find("speedMph");
    if (kph && mph) {
        road.fail("it has both speedKph and speedMph; keep one");
    }
    if (!kph && !mph) {
        return std::nullopt;
    }
    const double speed = kph ? fromKph(kph->number()) : fromMph(mph->number());
    if (speed < fromKph(1) || speed > fromKph(limits::speedKph)) {
        (kph ? *kph : *mph).expected(fmt::format("a speed from 1 to {} km/h", limits::speedKph));
    }
    return speed;
}

/// A road with no lanes in one direction is one-way in the other.
void readLanes(const Json& value, Road& road)
{
    const auto counts = value.is(JsonKind::Array) ? value.items() : std::vector<Json>();
    if (counts.size() != 2) {
        value.expected("[forward, backward]");
    }
    road.lanesForward = wholeNumber(counts[0], 0, limits::lanes);
    road.lanesBackward = wholeNumber(counts[1], 0, limits::lanes);
    if (road.lanesForward == 0) {
        value.fail("a road needs a forward lane; a one-way road runs in point order");
    }
    if (road.oneWay && road.lanesBackward > 0) {
        value.fail("a one-way road cannot have backward lanes");
    }
    road.oneWay = road.lanesBackward == 0;
}

class LevelFileReader {
public:
    LevelFileReader(std::string file, double unitM, const Progress& progress)
        : m_file(std::move(file)), m_progress(progress), m_values(m_level, unitM, progress)
    {
    }

    Level read(const Json& root)
    {
        m_level.source = m_file;
        readHeader(root);
        for (const Json& item : itemsOf(root, "roads")) {
            m_level.roads.add(road(item));
        }
        for (const Json& item : itemsOf(root, "places")) {
            m_level.places.add(place(item));
        }
        for (const Json& item : itemsOf(root, "obstacles")) {
            m_level.obstacles.push_back(obstacle(item));
        }
        level_file::addScenery(root, m_values, m_level, m_progress);
        return std::move(m_level);
    }

private:
    void readHeader(const Json& root)
    {
        if (const auto version = root.find("version")) {
            if (version->number() > newestVersion) {
                version->fail(fmt::format("the file is version {}, and this Kerbside reads up to version {}",
                                          version->text(), newestVersion));
            }
            wholeNumber(*version, 1, newestVersion);
        }
        m_values.checkKeys(root, {"format", "version", "frame", "driveOn", "roads", "places", "obstacles",
                                  "settings", "credit", "areas", "lines", "bounds", "junctions", "busStops"});
        if (const auto name = root.find("frame")) {
            const auto frame = frameNamed(sameWord(name->text(), "meters") ? "metres" : name->text());
            if (!frame) {
                name->expected("metres, unreal, godot or unity");
            }
            m_level.frame = *frame;
        }
        m_level.credit = textOf(root, "credit");
        if (const auto side = root.find("driveOn")) {
            readSetting("rules.driveOn", *side);
        }
        if (const auto settings = root.find("settings")) {
            readSettings("", *settings);
        }
    }

    void readSettings(const std::string& prefix, const Json& group)
    {
        for (const Json& member : group.members()) {
            const std::string key = prefix + std::string(member.key());
            if (member.is(JsonKind::Object)) {
                readSettings(key + ".", member);
            } else if (!member.is(JsonKind::Null)) {
                readSetting(key, member);
            }
        }
    }

    void readSetting(const std::string& key, const Json& value)
    {
        const std::string text = value.text();
        try {
            Settings scratch = defaultSettings();
            applySetting(scratch, key, text);
        } catch (const InputError& error) {
            value.fail(error.what());
        }
        if (key.starts_with("import.")) {
            report(m_level, Severity::Warning, "ignored-setting",
                   fmt::format("{}: {} has no effect in a level file", m_file, key),
                   "Set it in the project, or with --set.");
        }
        const auto [stored, added] = m_level.settings.emplace(key, text);
        if (!added && !sameWord(stored->second, text)) {
            value.fail(fmt::format("{} is already given as {}", key, excerpt(stored->second)));
        }
    }

    RoadPoint point(const Json& item)
    {
        RoadPoint point;
        if (!item.is(JsonKind::Object)) {
            point.pos = m_values.vector(item);
            return point;
        }
        m_values.checkKeys(item, {"pos", "arrive", "leave", "width", "bank", "drop"});
        point.pos = m_values.vector(item.require("pos"));
        if (const auto tangent = item.find("arrive")) {
            point.arrive = m_values.vector(*tangent);
        }
        if (const auto tangent = item.find("leave")) {
            point.leave = m_values.vector(*tangent);
        }
        point.widthM = m_values.length(item, "width", limits::narrowestM, limits::widthM);
        point.dropM = m_values.length(item, "drop", -limits::heightM, limits::heightM);
        if (const auto bank = item.find("bank")) {
            if (std::abs(bank->number()) >= 90) {
                bank->expected("an angle between -90 and 90 degrees");
            }
            point.bank = fromDegrees(bank->number());
        }
        return point;
    }

    RoadClass roadClass(const Json& name)
    {
        const auto known = roadClassNamed(name.text());
        if (!known && m_values.isFirstReportOf("class " + name.text())) {
            report(m_level, Severity::Warning, "unknown-class",
                   fmt::format("{}: {}: {} is not a road class, so roads that have it count as residential",
                               m_file, m_values.placeOf(name), excerpt(name.text())),
                   "Use motorway, main, residential, lane or service.");
        }
        return known.value_or(RoadClass::Residential);
    }

    Road road(const Json& item)
    {
        m_values.checkKeys(item, {"id", "name", "class", "width", "speedKph", "speedMph", "cornerSpeeds",
                                  "oneWay", "closed", "roundabout", "lanes", "section", "surface", "points",
                                  "otherNames", "accessOnly", "maxWidth", "eitherKerb"});
        Road road;
        road.id = textOf(item, "id");
        road.name = textOf(item, "name");
        road.surface = textOf(item, "surface");
        road.widthM = m_values.length(item, "width", limits::narrowestM, limits::widthM);
        road.speedMps = speedOf(item);
        road.closed = flagOf(item, "closed");
        road.roundabout = flagOf(item, "roundabout");
        road.oneWay = flagOf(item, "oneWay") || road.roundabout;
        road.accessOnly = flagOf(item, "accessOnly");
        road.maxWidthM = m_values.length(item, "maxWidth", 0, limits::widthM);
        if (item.find("eitherKerb")) {
            road.eitherKerb = flagOf(item, "eitherKerb");
        }
        for (const Json& name : itemsOf(item, "otherNames")) {
            road.otherNames.push_back(name.text());
        }
        if (const auto name = item.find("class")) {
            road.roadClass = roadClass(*name);
        }
        if (const auto lanes = item.find("lanes")) {
            readLanes(*lanes, road);
        }
        if (const auto section = item.find("section")) {
            road.section = wholeNumber(*section, -limits::section, limits::section);
        }
        if (const auto table = item.find("cornerSpeeds")) {
            road.cornerSpeeds = CornerSpeeds::parse(table->text());
            if (!road.cornerSpeeds) {
                table->expected("radii in metres with their speeds, such as \"10:8mph, 250:12mph\"");
            }
        }
        for (const Json& entry : item.require("points").items()) {
            m_progress.throwIfCancelled();
            road.points.push_back(point(entry));
        }
        return road;
    }

    Place place(const Json& item)
    {
        m_values.checkKeys(item, {"id", "pos", "address", "name", "street", "landmark", "demand"});
        Place place;
        place.id = textOf(item, "id");
        place.pos = m_values.vector(item.require("pos"));
        place.address = textOf(item, "address");
        place.name = textOf(item, "name");
        place.street = textOf(item, "street");
        place.landmark = flagOf(item, "landmark");
        if (const std::optional<Json> demand = item.find("demand")) {
            place.demand = demand->number();
            if (place.demand < 0 || place.demand > mostPlaceDemand) {
                demand->expected("a number from 0 to 1000");
            }
        }
        if (place.address.empty() && place.name.empty()) {
            item.fail("a place needs an address or a name");
        }
        return place;
    }

    Obstacle obstacle(const Json& item)
    {
        m_values.checkKeys(item, {"id", "pos", "radius", "height"});
        return {textOf(item, "id"), m_values.vector(item.require("pos")),
                m_values.length(item, "radius", 0, limits::widthM).value_or(unstatedObstacleRadiusM),
                m_values.length(item, "height", 0, limits::heightM).value_or(unstatedObstacleHeightM)};
    }

    std::string m_file;
    const Progress& m_progress;
    Level m_level;
    level_file::ValueReader m_values;
};

} // namespace

bool isLevelFile(const Json& root)
{
    if (!root.is(JsonKind::Object)) {
        return false;
    }
    const auto format = root.find("format");
    if (format) {
        return format->is(JsonKind::Text) && sameWord(format->text(), formatName);
    }
    return root.find("roads") || root.find("places");
}

Level readLevelFile(const Json& root, const std::string& file, const ImportSettings& settings,
                    const Progress& progress)
{
    return LevelFileReader(file, settings.unitM, progress).read(root);
}

} // namespace kerbside
