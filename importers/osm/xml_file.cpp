// OpenStreetMap's XML, with what the Overpass API and the editor JOSM add to it.
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "importers/common/encoding.h"
#include "importers/common/xml_error.h"
#include "importers/osm/osm_file.h"
#include "importers/osm/xml_pieces.h"

#include <fmt/core.h>
#include <osmium/osm/box.hpp>
#include <pugixml.hpp>

#include <atomic>
#include <charconv>

namespace kerbside::osm {
namespace {

using Xml = pugi::xml_node;

/// What is wrong with a piece, and how far into the piece. Only its reader knows where that is in the file.
struct Flaw : std::runtime_error {
    Flaw(std::ptrdiff_t at, const std::string& cause, bool inSyntax)
        : std::runtime_error(cause), offset(static_cast<std::size_t>(std::max<std::ptrdiff_t>(at, 0))),
          isInSyntax(inSyntax)
    {
    }

    std::size_t offset;
    bool isInSyntax;
};

[[noreturn]] void refuse(Xml element, pugi::xml_attribute attribute, std::string_view expected)
{
    throw Flaw(element.offset_debug() - 1,
               fmt::format("the {} of this {} is {}, which is not {}", attribute.name(), element.name(),
                           excerpt(attribute.value()), expected),
               false);
}

ObjectId idIn(Xml element, pugi::xml_attribute attribute)
{
    const std::string_view text = attribute.value();
    ObjectId id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id);
    if (error != std::errc() || end != text.data() + text.size() || id == unnamedPoint) {
        refuse(element, attribute, "a whole number");
    }
    return id;
}

/// Rounded as a PBF file's are, so that the two formats give one town.
std::int32_t coordinateIn(Xml element, pugi::xml_attribute attribute)
{
    try {
        return osmium::Location().set_lon(attribute.value()).x();
    } catch (const osmium::invalid_location&) {
        refuse(element, attribute, "a number of degrees");
    }
}

/// Those of an object, or of a way's point. They are read in one pass, since a city has millions.
struct Attributes {
    ObjectId id = 0;
    osmium::Location location;
    bool isDeleted = false;

    explicit Attributes(Xml element)
    {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            if (name == "id" || name == "ref") {
                id = idIn(element, attribute);
            } else if (name == "lon") {
                location.set_x(coordinateIn(element, attribute));
            } else if (name == "lat") {
                location.set_y(coordinateIn(element, attribute));
            } else if (name == "visible" || name == "action") {
                const std::string_view value = attribute.value();
                isDeleted = isDeleted || value == "false" || value == "delete";
            }
        }
    }
};

Tags tagsOf(Xml object)
{
    Tags tags;
    for (const Xml tag : object.children("tag")) {
        tags.add(tag.attribute("k").value(), tag.attribute("v").value());
    }
    return tags;
}

std::optional<Vec2> degreesIn(Xml element, const char* longitudeName, const char* latitudeName)
{
    const auto longitude = parseNumber(element.attribute(longitudeName).value());
    const auto latitude = parseNumber(element.attribute(latitudeName).value());
    const bool isValid = longitude && latitude && std::abs(*longitude) <= 180 && std::abs(*latitude) <= 90;
    return isValid ? std::optional(Vec2{*longitude, *latitude}) : std::nullopt;
}

class PieceReader {
public:
    PieceReader(const Source& source, std::atomic<std::size_t>& objects)
        : m_source(source), m_objects(objects)
    {
    }

    Data read(std::string text, const Progress& progress)
    {
        pugi::xml_document document;
        const pugi::xml_parse_result result =
            document.load_buffer_inplace(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) {
            throw Flaw(result.offset, result.description(), true);
        }
        if (document.child("osmChange")) {
            refuseHistory(m_source);
        }
        for (const Xml root : document.children("osm")) {
            limitObjects(m_source,
                         m_objects += static_cast<std::size_t>(std::distance(root.begin(), root.end())));
            for (const Xml element : root) {
                progress.throwIfCancelled();
                add(element);
            }
        }
        return std::move(m_data);
    }

private:
    void add(Xml element)
    {
        const std::string_view name = element.name();
        if (name == "node") {
            addNode(element);
        } else if (name == "way") {
            addWay(element);
        } else if (name == "relation") {
            addRelation(element);
        } else if (name == "bounds") {
            addBounds(element);
        } else if (const std::string_view remark = trimmed(element.child_value());
                   name == "remark" && remark.find("error") != std::string_view::npos) {
            m_data.downloadErrors[m_source.name] = remark;
        }
    }

    void addBounds(Xml element)
    {
        osmium::Box box;
        for (const auto& [longitude, latitude] :
             {std::pair("minlon", "minlat"), std::pair("maxlon", "maxlat")}) {
            if (element.attribute(longitude) && element.attribute(latitude)) {
                box.extend({coordinateIn(element, element.attribute(longitude)),
                            coordinateIn(element, element.attribute(latitude))});
            }
        }
        if (box.valid()) {
            m_data.bounds.push_back({{box.bottom_left().lon(), box.bottom_left().lat()},
                                     {box.top_right().lon(), box.top_right().lat()}});
        }
    }

    void addLocation(ObjectId id, osmium::Location location)
    {
        if (location.valid()) {
            m_data.nodes.push_back({id, {location.lon(), location.lat()}});
        }
    }

    /// An object keeps the first position that it is given.
    void addCentre(char type, ObjectId id, Xml point)
    {
        if (const std::optional<Vec2> degrees = point ? degreesIn(point, "lon", "lat") : std::nullopt) {
            m_data.centres.emplace(std::pair(type, id), *degrees);
        }
    }

    void addNode(Xml element)
    {
        const Attributes node(element);
        if (node.isDeleted) {
            return;
        }
        addLocation(node.id, node.location);
        if (Tags tags = tagsOf(element); !tags.empty()) {
            m_data.taggedNodes.push_back({node.id, std::move(tags)});
        }
    }

    void addWay(Xml element)
    {
        const Attributes own(element);
        Tags tags = tagsOf(element);
        if (own.isDeleted) {
            if (!tags["highway"].empty()) {
                m_data.deletedRoads.push_back(own.id);
            }
            return;
        }
        m_wayNodes.clear();
        for (const Xml child : element.children("nd")) {
            const Attributes point(child);
            m_wayNodes.push_back(point.id == 0 && point.location.valid() ? unnamedPoint : point.id);
            addLocation(m_wayNodes.back(), point.location);
        }
        addCentre('w', own.id, element.child("center"));
        m_data.ways.push_back({own.id, m_wayNodes, std::move(tags)});
    }

    void addRelation(Xml element)
    {
        const Attributes own(element);
        if (own.isDeleted) {
            return;
        }
        Relation relation{own.id, {}, tagsOf(element)};
        addCentre('r', own.id, element.child("center"));
        for (const Xml member : element.children("member")) {
            const char type = *member.attribute("type").value();
            if (type != 'n' && type != 'w' && type != 'r') {
                throw Flaw(member.offset_debug() - 1, "this member's type is not node, way or relation",
                           false);
            }
            if (!member.attribute("ref")) {
                throw Flaw(member.offset_debug() - 1, "this member has no ref", false);
            }
            relation.members.push_back(
                {type, idIn(member, member.attribute("ref")), member.attribute("role").value()});
            for (const Xml point : member.children("nd")) {
                addCentre('r', own.id, point);
            }
        }
        m_data.relations.push_back(std::move(relation));
    }

    const Source& m_source;
    std::atomic<std::size_t>& m_objects;
    Data m_data;
    std::vector<ObjectId> m_wayNodes;
};

} // namespace

std::vector<Data> readXml(const Source& source, const Progress& progress)
{
    const XmlPieces pieces(source.content);
    std::vector<std::optional<Data>> read(pieces.size());
    std::atomic<std::size_t> objects = 0;
    parallelFor<std::size_t>(pieces.size(), progress, [&](std::size_t i) {
        try {
            read[i] = PieceReader(source, objects).read(pieces.text(i, i), progress);
        } catch (const Flaw&) {
            read[i].reset();
        }
    });

    std::vector<Data> parts;
    parts.reserve(read.size());
    for (std::size_t i = 0; i < read.size() && read[i]; ++i) {
        parts.push_back(std::move(*read[i]));
    }
    // A flawed piece may only have been cut in the wrong place. Reading the rest of the file as one will
    // tell.
    if (const std::size_t first = parts.size(); first < pieces.size()) {
        try {
            objects = 0;
            parts.push_back(
                PieceReader(source, objects).read(pieces.text(first, pieces.size() - 1), progress));
        } catch (const Flaw& flaw) {
            const std::size_t offset = pieces.offsetInFile(first, flaw.offset);
            throw flaw.isInSyntax
                ? xmlError(source, offset, flaw.what())
                : InputError(source.name, lineAndColumn(source.content, offset), flaw.what());
        }
    }
    return parts;
}

} // namespace kerbside::osm
