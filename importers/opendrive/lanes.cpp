#include "importers/opendrive/lanes.h"

#include "core/base/text.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <map>

namespace kerbside::opendrive {
namespace {

/// Absent for a type that no version of the standard has.
std::optional<Access> accessOfType(const std::string& type)
{
    if (isOneOf(type, {"driving", "entry", "exit", "onramp", "offramp", "connectingramp", "sliplane",
                       "mwyentry", "mwyexit", "taxi", "bidirectional"})) {
        return Access::Open;
    }
    if (isOneOf(type, {"bus", "hov", "roadworks"})) {
        return Access::Barred;
    }
    if (isOneOf(type, {"none", "shoulder", "border", "stop", "restricted", "parking", "median", "biking",
                       "sidewalk", "walking", "shared", "curb", "tram", "rail", "special1", "special2",
                       "special3"})) {
        return Access::NotRoad;
    }
    return std::nullopt;
}

/// What the <access> records that start at one place say together.
class AccessRecords {
public:
    /// Version 1.4 has no rule, and only denies. From 1.8 the users are child elements.
    void add(Xml record)
    {
        const bool allows = sameWord(text(record, "rule"), "allow");
        addUser(asciiLower(text(record, "restriction")), allows);
        for (const Xml restriction : record.children("restriction")) {
            addUser(asciiLower(text(restriction, "type")), allows);
        }
    }

    /// `usual` is what the lane's type gives.
    Access access(Access usual) const
    {
        if (usual == Access::NotRoad) {
            return usual;
        }
        if (m_cabsAllowed) {
            return Access::Open;
        }
        if (m_cabsDenied || m_othersAllowed) {
            return Access::Barred;
        }
        return m_throughDenied && usual == Access::Open ? Access::NoThroughTraffic : usual;
    }

private:
    void addUser(const std::string& user, bool allows)
    {
        if (isOneOf(user, {"taxi", "passengercar", "autonomoustraffic", "autonomous traffic", "simulator"})) {
            (allows ? m_cabsAllowed : m_cabsDenied) = true;
        } else if (user == "throughtraffic") {
            (allows ? m_cabsAllowed : m_throughDenied) = true;
        } else if (allows && !isOneOf(user, {"", "none"})) {
            m_othersAllowed = true;
        }
    }

    bool m_cabsAllowed = false;
    bool m_cabsDenied = false;
    /// A lane that is allowed to some users is denied to the rest.
    bool m_othersAllowed = false;
    bool m_throughDenied = false;
};

std::vector<Lane::Rule> rulesOf(Xml node, double sectionS, Elements& elements)
{
    const std::optional<Access> usual = accessOfType(asciiLower(text(node, "type")));
    if (!usual) {
        elements.leaveOut(node, "lane", "its type is not one of OpenDRIVE's");
    }
    std::map<double, AccessRecords> records{{0, {}}};
    for (const Xml record : node.children("access")) {
        records[std::max(0.0, elements.number(record, "sOffset", 0))].add(record);
    }
    std::vector<Lane::Rule> rules;
    for (const auto& [offset, said] : records) {
        rules.push_back({sectionS + offset, said.access(usual.value_or(Access::NotRoad))});
        if (rules.back().access == Access::Barred) {
            elements.leaveOut(node, "lane", "closed to cabs");
        }
    }
    return rules;
}

Lane laneOf(Xml node, double sectionS, Elements& elements)
{
    Lane lane;
    lane.id = elements.number(node, "id");
    const std::string direction = text(node, "direction");
    if (sameWord(direction, "both") || sameWord(text(node, "type"), "bidirectional")) {
        lane.direction = Lane::Direction::Both;
    } else if (sameWord(direction, "reversed")) {
        lane.direction = Lane::Direction::Reversed;
    }
    lane.widthIsBorder = !node.child("width");
    lane.width = elements.profile(node, lane.widthIsBorder ? "border" : "width", "sOffset", sectionS);
    const auto linkedId = [&](const char* end) {
        const Xml link = node.child("link").child(end);
        return link ? elements.number(link, "id", 0) : 0;
    };
    lane.links = {linkedId("predecessor"), linkedId("successor")};
    lane.rules = rulesOf(node, sectionS, elements);
    lane.speeds.push_back({sectionS, std::nullopt});
    for (const Xml speed : node.children("speed")) {
        const double offset = std::max(0.0, elements.number(speed, "sOffset", 0));
        lane.speeds.push_back({sectionS + offset, elements.speed(speed)});
    }
    sortAlong(lane.speeds);
    if (node.attribute("dynamicLaneDirection").as_bool() || node.attribute("dynamicLaneType").as_bool()) {
        elements.leaveOut(node, "lane change over time", "the lane keeps the type and direction in the file");
    }
    if (node.attribute("roadWorks").as_bool()) {
        elements.leaveOut(node, "road works marking", "the lane is still driven");
    }
    return lane;
}

Lanes lanesOf(Xml side, double sectionS, Elements& elements, std::vector<double>& changes)
{
    constexpr std::size_t mostLanes = 4 * std::size_t{limits::lanes};
    std::vector<Lane> lanes;
    for (const Xml node : side.children("lane")) {
        if (lanes.size() == mostLanes) {
            elements.fail(side, fmt::format("this is over the limit of {} lanes a side", mostLanes));
        }
        const Lane& lane = lanes.emplace_back(laneOf(node, sectionS, elements));
        std::ranges::transform(lane.speeds, std::back_inserter(changes), &Lane::Speed::s);
        std::ranges::transform(lane.rules, std::back_inserter(changes), &Lane::Rule::s);
    }
    std::ranges::stable_sort(lanes, {}, [](const Lane& lane) { return std::abs(lane.id); });
    return std::make_shared<const std::vector<Lane>>(std::move(lanes));
}

} // namespace

void readLanes(Xml road, Elements& elements, Street& street)
{
    Xml permanent;
    for (const Xml layer : road.children("lanes")) {
        if (permanent || sameWord(text(layer, "layer"), "temporary")) {
            elements.leaveOut(layer, "temporary lane layout", "only the permanent lanes are read");
        } else {
            permanent = layer;
        }
    }
    street.laneOffset = elements.profile(permanent, "laneOffset");
    for (const Xml node : permanent.children("laneSection")) {
        const double s = elements.number(node, "s", 0);
        Section section{s, lanesOf(node.child("left"), s, elements, street.laneChanges),
                        lanesOf(node.child("right"), s, elements, street.laneChanges)};
        // A single-sided section leaves the other side as the last section had it.
        if (node.attribute("singleSide").as_bool() && !street.sections.empty()) {
            if (section.left->empty()) {
                section.left = street.sections.back().left;
            } else if (section.right->empty()) {
                section.right = street.sections.back().right;
            }
        }
        street.sections.push_back(std::move(section));
    }
    sortAlong(street.sections);
}

} // namespace kerbside::opendrive
