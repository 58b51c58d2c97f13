#include "importers/osm/osm_file.h"

#include "core/base/input_error.h"
#include "importers/common/limits.h"

#include <fmt/core.h>

#include <utility>

namespace kerbside::osm {
namespace {

/// Gives the objects of several files ids that do not clash.
class Renumbering {
public:
    /// Editors number new objects from -1 down in every file, so each file's are moved below the last's.
    void startFile() { m_newIdShift = m_lowestId; }

    void renumber(Data& part)
    {
        std::vector<ObjectId> pointIds;
        for (Node& node : part.nodes) {
            node.id = node.id == unnamedPoint ? pointIds.emplace_back(idAt(node.degrees)) : own(node.id);
        }
        for (TaggedNode& node : part.taggedNodes) {
            node.id = own(node.id);
        }
        auto nextPoint = pointIds.begin();
        for (Way& way : part.ways) {
            way.id = own(way.id);
            for (ObjectId& node : way.nodes) {
                node = node == unnamedPoint && nextPoint != pointIds.end() ? *nextPoint++ : own(node);
            }
        }
        for (Relation& relation : part.relations) {
            relation.id = own(relation.id);
            for (Member& member : relation.members) {
                member.id = own(member.id);
            }
        }
        for (const auto& [object, degrees] : std::exchange(part.centres, {})) {
            part.centres.emplace(std::pair(object.first, own(object.second)), degrees);
        }
    }

private:
    ObjectId own(ObjectId id)
    {
        constexpr ObjectId lowestShifted = -(ObjectId{1} << 60);
        const ObjectId shifted = id < 0 && id > lowestShifted ? id + m_newIdShift : id;
        m_lowestId = std::max(lowestShifted, std::min(m_lowestId, shifted));
        return shifted;
    }

    /// Points with no id are one node where they coincide. Their ids lie above any that OpenStreetMap gives.
    ObjectId idAt(Vec2 degrees)
    {
        const ObjectId fresh = (ObjectId{1} << 62) + static_cast<ObjectId>(m_idAt.size());
        return m_idAt.try_emplace({degrees.x, degrees.y}, fresh).first->second;
    }

    std::map<std::pair<double, double>, ObjectId> m_idAt;
    ObjectId m_newIdShift = 0;
    ObjectId m_lowestId = 0;
};

template <class Item>
void moveAll(std::vector<Data>& parts, std::vector<Item> Data::*list, Data& data)
{
    std::size_t count = (data.*list).size();
    for (const Data& part : parts) {
        count += (part.*list).size();
    }
    (data.*list).reserve(count);
    for (Data& part : parts) {
        std::ranges::move(std::exchange(part.*list, {}), std::back_inserter(data.*list));
    }
}

bool hasRoads(const Data& part)
{
    return std::ranges::any_of(part.ways, [](const Way& way) { return way.tags.has("highway"); });
}

/// Of an object that is given twice, the first stands.
template <class Object>
void sortById(std::vector<Object>& objects)
{
    if (!std::ranges::is_sorted(objects, {}, &Object::id)) {
        std::ranges::stable_sort(objects, {}, &Object::id);
    }
    const auto repeats = std::ranges::unique(objects, {}, &Object::id);
    objects.erase(repeats.begin(), repeats.end());
}

} // namespace

void limitObjects(const Source& source, std::size_t count)
{
    if (count > limits::objects) {
        throw InputError(
            source.name, "",
            fmt::format("it holds over the limit of {} objects; cut out a smaller area", limits::objects));
    }
}

void refuseHistory(const Source& source)
{
    throw InputError(source.name, "", "this is a file of changes or history, not a map");
}

Data readData(std::span<const Source> sources, const Progress& progress)
{
    Data data;
    Renumbering ids;
    bool allBounded = true;
    for (const Source& source : sources) {
        data.name += (data.name.empty() ? "" : ", ") + source.name;
        std::vector<Data> parts = source.binary ? readPbf(source, progress) : readXml(source, progress);
        ids.startFile();
        for (Data& part : parts) {
            ids.renumber(part);
            data.centres.merge(part.centres);
            data.downloadErrors.merge(part.downloadErrors);
        }
        if (std::ranges::any_of(parts, hasRoads)) {
            const std::size_t boxesBefore = data.bounds.size();
            moveAll(parts, &Data::bounds, data);
            allBounded = allBounded && data.bounds.size() > boxesBefore;
        }
        moveAll(parts, &Data::nodes, data);
        moveAll(parts, &Data::taggedNodes, data);
        moveAll(parts, &Data::ways, data);
        moveAll(parts, &Data::relations, data);
        moveAll(parts, &Data::deletedRoads, data);
    }
    if (!allBounded) {
        data.bounds.clear();
    }
    if (std::ranges::adjacent_find(data.ways, std::ranges::greater_equal(), &Way::id) != data.ways.end()) {
        // Overpass repeats a way, without its tags, when a relation names it too.
        std::ranges::stable_partition(data.ways, [](const Way& way) { return !way.tags.empty(); });
    }
    sortById(data.nodes);
    sortById(data.taggedNodes);
    sortById(data.ways);
    sortById(data.relations);
    return data;
}

} // namespace kerbside::osm
