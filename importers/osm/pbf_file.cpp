// OpenStreetMap's binary format, read by libosmium.
#include "core/base/input_error.h"
#include "importers/osm/osm_file.h"

// Without this, libosmium refuses PBF files that are compressed with LZ4.
#define OSMIUM_WITH_LZ4

#include <QtEndian>
#include <fmt/core.h>
#include <osmium/io/pbf_input.hpp>

#include <algorithm>
#include <span>

namespace kerbside::osm {
namespace {

Tags tagsOf(const osmium::OSMObject& object)
{
    Tags tags;
    for (const osmium::Tag& tag : object.tags()) {
        tags.add(tag.key(), tag.value());
    }
    return tags;
}

/// libosmium ends each key and value with a zero, so a stray zero in a PBF string would walk it off the
/// list's end.
void requirePairedTags(const osmium::TagList& tags)
{
    const std::span bytes(tags.data(), tags.byte_size());
    if (std::ranges::count(bytes.subspan(sizeof(osmium::TagList)), 0) % 2 != 0) {
        throw osmium::pbf_error("a tag holds a zero byte");
    }
}

/// libosmium takes a PBF block that has no type for one of whichever type it expects, by way of a null
/// pointer. A file that is cut short is left for libosmium to report.
void requireTypedBlocks(std::string_view pbf)
{
    constexpr std::size_t lengthBytes = 4;
    constexpr auto typeField = protozero::tag_and_type(1U, protozero::pbf_wire_type::length_delimited);
    constexpr auto sizeField = protozero::tag_and_type(3U, protozero::pbf_wire_type::varint);
    while (pbf.size() > lengthBytes) {
        const std::string_view header = pbf.substr(lengthBytes, qFromBigEndian<quint32>(pbf.data()));
        bool hasType = false;
        std::size_t blockBytes = 0;
        for (protozero::pbf_reader fields(header.data(), header.size()); fields.next();) {
            if (fields.tag_and_type() == typeField) {
                hasType = !fields.get_view().empty();
            } else if (fields.tag_and_type() == sizeField) {
                blockBytes = fields.get_uint32();
            } else {
                fields.skip();
            }
        }
        if (!hasType) {
            throw osmium::pbf_error("a block has no type");
        }
        pbf.remove_prefix(std::min(pbf.size(), lengthBytes + header.size() + blockBytes));
    }
}

void addLocation(ObjectId id, osmium::Location location, Data& data)
{
    if (location.valid()) {
        data.nodes.push_back({id, {location.lon(), location.lat()}});
    }
}

void addNode(const osmium::Node& node, Data& data)
{
    addLocation(node.id(), node.location(), data);
    if (!node.tags().empty()) {
        data.taggedNodes.push_back({node.id(), tagsOf(node)});
    }
}

void addWay(const osmium::Way& source, Data& data)
{
    Way way{source.id(), {}, tagsOf(source)};
    way.nodes.reserve(source.nodes().size());
    for (const osmium::NodeRef& node : source.nodes()) {
        way.nodes.push_back(node.ref() == 0 && node.location().valid() ? unnamedPoint : node.ref());
        addLocation(way.nodes.back(), node.location(), data);
    }
    data.ways.push_back(std::move(way));
}

void addRelation(const osmium::Relation& source, Data& data)
{
    Relation relation{source.id(), {}, tagsOf(source)};
    for (const osmium::RelationMember& member : source.members()) {
        relation.members.push_back({osmium::item_type_to_char(member.type()), member.ref(), member.role()});
    }
    data.relations.push_back(std::move(relation));
}

void add(const osmium::OSMObject& object, Data& data)
{
    requirePairedTags(object.tags());
    if (!object.visible()) {
        if (object.type() == osmium::item_type::way && object.tags().has_key("highway")) {
            data.deletedRoads.push_back(object.id());
        }
    } else if (object.type() == osmium::item_type::node) {
        addNode(static_cast<const osmium::Node&>(object), data);
    } else if (object.type() == osmium::item_type::way) {
        addWay(static_cast<const osmium::Way&>(object), data);
    } else if (object.type() == osmium::item_type::relation) {
        addRelation(static_cast<const osmium::Relation&>(object), data);
    }
}

std::vector<Data> parse(const Source& source, const Progress& progress)
{
    const std::string& bytes = source.content;
    requireTypedBlocks(bytes);
    osmium::io::Reader reader(osmium::io::File(bytes.data(), bytes.size(), "pbf"),
                              osmium::osm_entity_bits::nwr, osmium::io::read_meta::no);
    const osmium::io::Header header = reader.header();
    if (header.has_multiple_object_versions()) {
        refuseHistory(source);
    }
    std::vector<Data> parts(1);
    for (const osmium::Box& box : header.boxes()) {
        if (box.valid()) {
            parts.front().bounds.push_back({{box.bottom_left().lon(), box.bottom_left().lat()},
                                            {box.top_right().lon(), box.top_right().lat()}});
        }
    }
    std::size_t count = 0;
    while (const osmium::memory::Buffer buffer = reader.read()) {
        progress.throwIfCancelled();
        Data& part = parts.emplace_back();
        for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
            add(object, part);
            ++count;
        }
        limitObjects(source, count);
    }
    reader.close();
    return parts;
}

} // namespace

std::vector<Data> readPbf(const Source& source, const Progress& progress)
{
    try {
        return parse(source, progress);
    } catch (const InputError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        throw InputError(source.name, "",
                         fmt::format("the OpenStreetMap data is damaged or cut short ({})", error.what()));
    }
}

} // namespace kerbside::osm
