#include "importers/opendrive/network.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/limits.h"
#include "importers/common/words.h"
#include "importers/common/xml_error.h"
#include "importers/opendrive/lanes.h"

#include <fmt/core.h>

namespace kerbside::opendrive {
namespace {

std::optional<End> contactOf(Xml node)
{
    const std::string contact = text(node, "contactPoint");
    return contact.empty() ? std::nullopt : std::optional<End>(sameWord(contact, "end") ? 1 : 0);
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

void parse(const Source& source, pugi::xml_document& document)
{
    const std::string& xml = source.content;
    const auto result =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw xmlError(source, static_cast<std::size_t>(result.offset), result.description());
    }
}

class NetworkReader {
public:
    NetworkReader(const Source& source, Level& level) : m_elements(source, level), m_level(level) {}

    Network read(Xml root, const Progress& progress)
    {
        for (const Xml junction : root.children("junction")) {
            progress.throwIfCancelled();
            addJunction(junction);
        }
        for (const Xml group : root.children("junctionGroup")) {
            for (const Xml member : group.children("junctionReference")) {
                if (text(group, "type") == "roundabout") {
                    m_network.roundaboutJunctions.insert(text(member, "junction"));
                }
            }
        }
        for (const Xml road : root.children("road")) {
            progress.throwIfCancelled();
            m_network.streets.push_back(street(road));
            addSignals(road, m_network.streets.back());
            listUnread(road);
        }
        root.find_node([this](Xml node) {
            if (std::string_view(node.name()) == "include") {
                skip(m_level, "included file", "it is not read, so open it as well", text(node, "file"));
            }
            return false;
        });
        return std::move(m_network);
    }

private:
    Link linkOf(Xml node) const
    {
        Link link{text(node, "elementType") == "junction", text(node, "elementId"), contactOf(node), {}, {}};
        if (node.attribute("elementS")) {
            link.s = m_elements.number(node, "elementS");
        }
        if (const std::string direction = text(node, "elementDir"); !direction.empty()) {
            link.along = direction == "+";
        }
        return link;
    }

    void addJunction(Xml junction)
    {
        const std::string id = text(junction, "id");
        m_junctions.insert(id);
        for (const Xml node : junction.children("connection")) {
            const std::string next =
                text(node, node.attribute("linkedRoad") ? "linkedRoad" : "connectingRoad");
            if (node.child("successor") && (text(node, "type") == "virtual" || next.empty())) {
                m_network.virtualConnections.push_back(
                    {linkOf(node.child("predecessor")), linkOf(node.child("successor"))});
                continue;
            }
            Connection connection{id, text(node, "incomingRoad"), next, contactOf(node), {}};
            for (const Xml lanes : node.children("laneLink")) {
                connection.lanes.push_back(
                    {m_elements.number(lanes, "from", 0), m_elements.number(lanes, "to", 0)});
            }
            m_network.connections.push_back(std::move(connection));
        }
        if (junction.child("priority")) {
            skip(m_level, "junction priority", "who gives way is worked out from the roads",
                 "junction " + id);
        }
        if (junction.child("elevationGrid")) {
            skip(m_level, "elevation grid", "a junction takes its height from its roads", "junction " + id);
        }
    }

    Geometry geometry(Xml node) const
    {
        Geometry geometry;
        geometry.s = m_elements.number(node, "s");
        geometry.start = {m_elements.number(node, "x"), m_elements.number(node, "y")};
        geometry.heading = m_elements.number(node, "hdg");
        geometry.length = m_elements.number(node, "length");
        if (const Xml arc = node.child("arc")) {
            geometry.startCurvature = m_elements.number(arc, "curvature");
            geometry.endCurvature = geometry.startCurvature;
        } else if (const Xml spiral = node.child("spiral")) {
            geometry.startCurvature = m_elements.number(spiral, "curvStart");
            geometry.endCurvature = m_elements.number(spiral, "curvEnd");
        } else if (const Xml poly = node.child("poly3")) {
            geometry.kind = Geometry::Kind::Poly3;
            geometry.v = m_elements.cubic(poly);
        } else if (const Xml curve = node.child("paramPoly3")) {
            geometry.kind = Geometry::Kind::ParamPoly3;
            geometry.u = m_elements.cubic(curve, "U");
            geometry.v = m_elements.cubic(curve, "V");
            geometry.normalised = !sameWord(text(curve, "pRange"), "arcLength");
        } else if (!node.child("line")) {
            m_elements.fail(node, "this geometry is not a line, arc, spiral, poly3 or paramPoly3");
        }
        return geometry;
    }

    /// Where a road's stated length and its geometry disagree, only the shorter has both lanes and shape.
    void settleLength(Xml node, Street& street)
    {
        constexpr double roundingM = 1;
        street.length = m_elements.number(node, "length");
        const double drawnM =
            street.geometries.empty() ? 0 : street.geometries.back().s + street.geometries.back().length;
        if (!street.geometries.empty() && std::abs(drawnM - street.length) > roundingM) {
            report(m_level, Severity::Warning, "road-length",
                   fmt::format("{}: road {} has a length of {:.1f} m, but its geometry is {:.1f} m long, "
                               "so the shorter is used",
                               m_level.source, street.id, street.length, drawnM),
                   "Export the file again.");
            street.length = std::min(street.length, drawnM);
        }
        m_totalM += std::abs(street.length);
        if (m_totalM > limits::totalRoadM) {
            m_elements.fail(
                node, fmt::format("the roads pass the limit of {:.0f} km in all", limits::totalRoadM / 1000));
        }
    }

    Street street(Xml node)
    {
        Street street;
        street.id = text(node, "id");
        street.name = text(node, "name");
        street.connecting =
            !isOneOf(text(node, "junction"), {"", "-1"}) && m_junctions.contains(text(node, "junction"));
        street.driveOn = sameWord(text(node, "rule"), "LHT") ? Side::Left : Side::Right;
        street.links = {linkOf(node.child("link").child("predecessor")),
                        linkOf(node.child("link").child("successor"))};
        for (const Xml type : node.children("type")) {
            street.types.push_back({m_elements.number(type, "s", 0), classOf(text(type, "type")),
                                    m_elements.speed(type.child("speed"))});
        }
        for (const Xml piece : node.child("planView").children("geometry")) {
            street.geometries.push_back(geometry(piece));
        }
        sortAlong(street.types);
        sortAlong(street.geometries);
        settleLength(node, street);
        street.elevation = m_elements.profile(node.child("elevationProfile"), "elevation");
        street.superelevation = m_elements.profile(node.child("lateralProfile"), "superelevation");
        readLanes(node, m_elements, street);
        return street;
    }

    /// A signal that changes is a traffic light, and any other is a sign.
    void addSignals(Xml road, const Street& street)
    {
        for (const Xml signal : road.child("signals").children("signal")) {
            if (sameWord(text(signal, "dynamic"), "yes")) {
                const double s =
                    std::clamp(m_elements.number(signal, "s", 0), 0.0, std::max(street.length, 0.0));
                m_level.junctions.push_back(
                    {atHeight(street.poseAt(s).pos, street.elevation.at(s)), Control::Signals, true});
            } else {
                skip(m_level, "sign", "signs, speed limit signs among them, are not read",
                     fmt::format("{} on road {}", text(signal, "id"), street.id));
            }
        }
    }

    void listUnread(Xml road)
    {
        const std::string label = "road " + text(road, "id");
        for (const Xml object : road.child("objects").children("object")) {
            skip(m_level, "object", "it is not read, so add an obstacle for any that stands in the road",
                 fmt::format("{} on {}", text(object, "id"), label));
        }
        const Xml across = road.child("lateralProfile");
        if (across.child("shape") || across.child("crossfall") || across.child("crossSectionSurface")) {
            m_elements.leaveOut(road, "surface shape", "only superelevation banks a road");
        }
    }

    Elements m_elements;
    Level& m_level;
    Network m_network;
    std::set<std::string> m_junctions;
    double m_totalM = 0;
};

} // namespace

Pose Street::poseAt(double s) const
{
    if (geometries.empty()) {
        return {};
    }
    const Geometry& geometry = recordAt(geometries, s);
    return geometry.poseAt(s - geometry.s);
}

Network readNetwork(const Source& source, const Progress& progress, Level& level)
{
    pugi::xml_document document;
    parse(source, document);
    return NetworkReader(source, level).read(document.document_element(), progress);
}

} // namespace kerbside::opendrive
