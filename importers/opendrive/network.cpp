#include "importers/opendrive/network.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <map>

namespace kerbside::opendrive {
namespace {

using Xml = pugi::xml_node;

std::string text(Xml node, const char* name)
{
    return std::string(trimmed(node.attribute(name).value()));
}

std::optional<End> contactOf(Xml node)
{
    const std::string contact = text(node, "contactPoint");
    return contact.empty() ? std::nullopt : std::optional<End>(contact == "end" ? 1 : 0);
}

Link linkOf(Xml node)
{
    return {text(node, "elementType") == "junction", text(node, "elementId"), contactOf(node)};
}

RoadClass classOf(const std::string& type)
{
    if (type == "motorway") {
        return RoadClass::Motorway;
    }
    if (isOneOf(type, {"rural", "townArterial", "townExpressway", "townCollector"})) {
        return RoadClass::Main;
    }
    return type == "townPrivate" ? RoadClass::Service : RoadClass::Residential;
}

template <class Record>
void sortAlong(std::vector<Record>& records)
{
    std::ranges::stable_sort(records, {}, &Record::s);
}

class NetworkReader {
public:
    explicit NetworkReader(const Source& source) : m_source(source) {}

    Network read()
    {
        pugi::xml_document document;
        const std::string& xml = m_source.content;
        const auto result =
            document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            const auto offset = static_cast<std::size_t>(result.offset);
            const bool atEnd = xml.find('<', offset + 1) == std::string::npos;
            throw InputError(
                m_source.name, lineAndColumn(xml, offset),
                atEnd ? "the file ends in the middle of its XML, so it may have been cut short"
                      : fmt::format("this is not valid XML: {}", asciiLower(result.description())));
        }
        Network network;
        for (const Xml road : document.document_element().children("road")) {
            network.streets.push_back(street(road));
        }
        for (const Xml junction : document.document_element().children("junction")) {
            for (const Xml connection : junction.children("connection")) {
                const char* next = connection.attribute("linkedRoad") ? "linkedRoad" : "connectingRoad";
                network.connections.push_back({text(junction, "id"), text(connection, "incomingRoad"),
                                               text(connection, next), contactOf(connection).value_or(0)});
            }
        }
        return network;
    }

private:
    [[noreturn]] void fail(Xml node, const std::string& cause) const
    {
        const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, node.offset_debug()));
        throw InputError(m_source.name, lineAndColumn(m_source.content, offset), cause);
    }

    double number(Xml node, const std::string& name, std::optional<double> absent = {}) const
    {
        const pugi::xml_attribute attribute = node.attribute(name.c_str());
        const auto value = attribute ? parseNumber(attribute.value()) : absent;
        if (!value) {
            fail(node, attribute ? fmt::format("{} should be a finite number, not {}", name,
                                               excerpt(attribute.value()))
                                 : fmt::format("<{}> has no {}", node.name(), name));
        }
        return *value;
    }

    Cubic cubic(Xml node, const std::string& suffix = {}) const
    {
        return {number(node, "a" + suffix, 0), number(node, "b" + suffix, 0), number(node, "c" + suffix, 0),
                number(node, "d" + suffix, 0)};
    }

    Profile profile(Xml parent, const char* element, const char* start = "s") const
    {
        Profile profile;
        for (const Xml piece : parent.children(element)) {
            profile.pieces.push_back({number(piece, start, 0), cubic(piece)});
        }
        sortAlong(profile.pieces);
        return profile;
    }

    /// "no limit" and "undefined" leave the class's speed.
    static std::optional<double> speed(Xml node)
    {
        const std::string unit = text(node, "unit");
        const auto speed = parseSpeed(text(node, "max") + (unit.empty() ? "m/s" : unit));
        return speed && *speed >= fromKph(1) && *speed <= fromKph(limits::speedKph) ? speed : std::nullopt;
    }

    Geometry geometry(Xml node) const
    {
        Geometry geometry;
        geometry.s = number(node, "s");
        geometry.start = {number(node, "x"), number(node, "y")};
        geometry.heading = number(node, "hdg");
        geometry.length = number(node, "length");
        if (const Xml arc = node.child("arc")) {
            geometry.startCurvature = number(arc, "curvature");
            geometry.endCurvature = geometry.startCurvature;
        } else if (const Xml spiral = node.child("spiral")) {
            geometry.startCurvature = number(spiral, "curvStart");
            geometry.endCurvature = number(spiral, "curvEnd");
        } else if (const Xml poly = node.child("poly3")) {
            geometry.kind = Geometry::Kind::Poly3;
            geometry.v = cubic(poly);
        } else if (const Xml curve = node.child("paramPoly3")) {
            geometry.kind = Geometry::Kind::ParamPoly3;
            geometry.u = cubic(curve, "U");
            geometry.v = cubic(curve, "V");
            geometry.normalised = text(curve, "pRange") != "arcLength";
        } else if (!node.child("line")) {
            fail(node, "this geometry is not a line, arc, spiral, poly3 or paramPoly3");
        }
        return geometry;
    }

    std::vector<Lane> lanes(Xml side) const
    {
        constexpr std::size_t mostLanes = 4 * std::size_t{limits::lanes};
        std::multimap<double, Lane> byDistance;
        for (const Xml node : side.children("lane")) {
            Lane lane;
            lane.driven = isOneOf(text(node, "type"),
                                  {"driving", "entry", "exit", "onRamp", "offRamp", "connectingRamp",
                                   "slipLane", "mwyEntry", "mwyExit", "taxi", "bidirectional"});
            lane.widthIsBorder = !node.child("width");
            lane.width = profile(node, lane.widthIsBorder ? "border" : "width", "sOffset");
            lane.speedMps = speed(node.child("speed"));
            lane.bothWays = text(node, "type") == "bidirectional";
            byDistance.emplace(std::abs(number(node, "id")), std::move(lane));
        }
        if (byDistance.size() > mostLanes) {
            fail(side, fmt::format("this is over the limit of {} lanes a side", mostLanes));
        }
        std::vector<Lane> ordered;
        ordered.reserve(byDistance.size());
        for (auto& [distance, lane] : byDistance) {
            ordered.push_back(std::move(lane));
        }
        return ordered;
    }

    Street street(Xml node)
    {
        Street street;
        street.id = text(node, "id");
        street.name = text(node, "name");
        street.connecting = !isOneOf(text(node, "junction"), {"", "-1"});
        street.driveOn = sameWord(text(node, "rule"), "LHT") ? Side::Left : Side::Right;
        street.length = number(node, "length");
        m_totalM += std::abs(street.length);
        if (m_totalM > limits::totalRoadM) {
            fail(node,
                 fmt::format("the roads pass the limit of {:.0f} km in all", limits::totalRoadM / 1000));
        }
        street.links = {linkOf(node.child("link").child("predecessor")),
                        linkOf(node.child("link").child("successor"))};
        for (const Xml type : node.children("type")) {
            street.types.push_back(
                {number(type, "s", 0), classOf(text(type, "type")), speed(type.child("speed"))});
        }
        for (const Xml piece : node.child("planView").children("geometry")) {
            street.geometries.push_back(geometry(piece));
        }
        street.elevation = profile(node.child("elevationProfile"), "elevation");
        street.superelevation = profile(node.child("lateralProfile"), "superelevation");
        street.laneOffset = profile(node.child("lanes"), "laneOffset");
        for (const Xml element : node.child("lanes").children("laneSection")) {
            Section section{number(element, "s", 0), lanes(element.child("left")),
                            lanes(element.child("right"))};
            if (element.attribute("singleSide").as_bool() && !street.sections.empty()) {
                carryOver(street.sections.back(), section);
            }
            street.sections.push_back(std::move(section));
        }
        sortAlong(street.types);
        sortAlong(street.geometries);
        sortAlong(street.sections);
        return street;
    }

    /// A single-sided section leaves the other side as the last section had it.
    static void carryOver(const Section& last, Section& section)
    {
        std::vector<Lane>& side = section.left.empty() ? section.left : section.right;
        if (!side.empty()) {
            return;
        }
        side = &side == &section.left ? last.left : last.right;
        for (Lane& lane : side) {
            for (Profile::Piece& piece : lane.width.pieces) {
                piece.s -= section.s - last.s;
            }
        }
    }

    const Source& m_source;
    double m_totalM = 0;
};

} // namespace

Network readNetwork(const Source& source)
{
    return NetworkReader(source).read();
}

} // namespace kerbside::opendrive
