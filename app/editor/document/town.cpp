#include "app/editor/document/town.h"

#include "app/editor/base/fuzzy_query.h"
#include "core/base/handover.h"
#include "core/base/parallel.h"
#include "core/level/names.h"
#include "core/vehicles/services.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <algorithm>
#include <charconv>
#include <map>
#include <numeric>

namespace kerbside::editor {
namespace {

void indexRoads(Town& town)
{
    town.bounds = levelBounds(town.level());
    if (town.level().startedEmpty) {
        // Room for a district, so that the view keeps still while the first streets are drawn.
        constexpr Vec2 halfSizeM{300, 200};
        town.bounds.include(-halfSizeM);
        town.bounds.include(halfSizeM);
    }
    std::vector<Box> boxes;
    for (const Stretch& stretch : town.graph().stretches) {
        boxes.push_back(boundsOf(stretch.centre));
        town.bounds.include(boxes.back().low);
        town.bounds.include(boxes.back().high);
    }
    town.stretches = BoxIndex(boxes);
}

void indexPlace(Town& town, PlaceId id)
{
    town.places[id] = Box::around(town.level().places[id].pos.xy(), 1);
    if (const std::optional<Stop>& stop = town.stops().verdicts[id].stop) {
        town.places[id].include(stop->kerb.xy());
    }
    for (const Vec2 corner : town.stops().verdicts[id].walkVia) {
        town.places[id].include(corner);
    }
}

void indexPlaces(Town& town)
{
    town.places = Table<PlaceId, Box>(town.level().places.size());
    town.landmarks = town.bake->landmarkCount();
    for (const PlaceId id : town.places.ids()) {
        indexPlace(town, id);
    }
    town.placeIndex = BoxIndex({town.places.begin(), town.places.end()});
}

bool hasTheSameNames(const Place& one, const Place& other)
{
    return one.name == other.name && one.address == other.address && one.landmark == other.landmark;
}

std::shared_ptr<const Gazetteer> gazetteerOf(const Level& level, const Town* previous)
{
    if (previous == nullptr || !std::ranges::equal(previous->level().places, level.places, hasTheSameNames)) {
        return std::make_shared<const Gazetteer>(level);
    }
    return std::ranges::equal(previous->level().roads, level.roads, {}, &Road::name, &Road::name)
               ? previous->gazetteer
               : std::make_shared<const Gazetteer>(level, previous->gazetteer.get());
}

/// A city takes longer than a frame to free, and the window is usually the last to let go of it.
void freeInBackground(Town* town)
{
    constexpr std::size_t manyEdges = 2000;
    std::shared_ptr<Town> owned(town);
    if (town->bake && town->graph().edges.size() > manyEdges && QCoreApplication::instance() != nullptr) {
        static char queue = 0;
        std::function<void()> task = [owned = std::move(owned)]() mutable {
            takeOver(&queue);
            owned.reset();
        };
        handOver(&queue);
        QThreadPool::globalInstance()->start(std::move(task));
    }
}

} // namespace

std::pair<std::string, int> addressOrder(const std::string& address)
{
    int number = 0;
    std::from_chars(address.data(), address.data() + address.size(), number);
    // Past the whole of a range such as "414 - 416".
    const std::size_t space =
        address.find(' ', std::max<std::size_t>(address.find_first_not_of("0123456789- "), 1) - 1);
    return {number > 0 && space != std::string::npos ? address.substr(space + 1) : address, number};
}

namespace {

/// Pads each number, so that "Road 9" comes before "Road 10".
std::string inNumberOrder(const std::string& key)
{
    constexpr std::size_t digits = 9;
    std::string padded;
    for (std::size_t at = 0; at < key.size();) {
        const std::size_t end = std::min(key.find_first_not_of("0123456789", at), key.size());
        const std::size_t length = std::max<std::size_t>(end - at, 1);
        padded.append(end > at ? digits - std::min(length, digits) : 0, '0').append(key, at, length);
        at += length;
    }
    return padded;
}

/// The landmarks, then the addresses.
std::vector<Gazetteer::Entry> placeEntries(const Level& level)
{
    using Order = std::tuple<bool, std::pair<std::string, int>, std::string>;
    Table<PlaceId, Order> orders(level.places.size());
    std::vector<Gazetteer::Entry> entries(level.places.size());
    parallelFor<PlaceId>(entries.size(), {}, [&](PlaceId id) {
        const Place& place = level.places[id];
        const std::string label = nameKey(placeLabel(place));
        orders[id] =
            place.landmark ? Order(false, {}, inNumberOrder(label)) : Order(true, addressOrder(label), label);
        entries[id.index()] = {id, {}, searchKey(placeLabel(place), place.name.empty() ? "" : place.address)};
    });
    std::ranges::stable_sort(
        entries, {}, [&](const Gazetteer::Entry& entry) -> const Order& { return orders[entry.place]; });
    return entries;
}

std::vector<Gazetteer::Entry> streetEntries(const Level& level)
{
    std::map<std::string, std::vector<RoadId>> streets;
    for (const RoadId id : level.roads.ids()) {
        if (!level.roads[id].name.empty()) {
            streets[inNumberOrder(nameKey(level.roads[id].name))].push_back(id);
        }
    }
    std::vector<Gazetteer::Entry> entries;
    entries.reserve(streets.size());
    for (const auto& [key, roads] : streets) {
        entries.push_back({{}, roads, searchKey(level.roads[roads.front()].name)});
    }
    return entries;
}

} // namespace

Gazetteer::Gazetteer(const Level& level, const Gazetteer* samePlaces)
    : m_entries(samePlaces != nullptr ? samePlaces->m_entries : placeEntries(level))
{
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.place; });
    const std::vector<Entry> streets = streetEntries(level);
    const auto landmarks = std::ranges::count_if(level.places, &Place::landmark);
    m_entries.insert(m_entries.begin() + landmarks, streets.begin(), streets.end());
}

std::vector<const Gazetteer::Entry*> Gazetteer::matching(std::string_view text) const
{
    std::vector<const Entry*> found;
    if (text.empty()) {
        found.resize(m_entries.size());
        std::iota(found.begin(), found.end(), m_entries.data());
        return found;
    }
    FuzzyQuery query(text);
    std::vector<std::pair<int, const Entry*>> ranked;
    for (const Entry& entry : m_entries) {
        if (const std::optional<int> cost = query.cost(entry.key)) {
            ranked.emplace_back(*cost, &entry);
        }
    }
    std::ranges::sort(ranked);
    found.reserve(ranked.size());
    for (const auto& [cost, entry] : ranked) {
        found.push_back(entry);
    }
    return found;
}

std::span<const BusLine> Town::busLines() const
{
    return bake->services ? std::span(bake->services->lines) : std::span<const BusLine>();
}

Box boundsOf(const std::vector<CentrePoint>& line)
{
    Box bounds;
    double widestM = 0;
    for (const CentrePoint& point : line) {
        bounds.include(point.pos.xy());
        widestM = std::max(widestM, point.widthM);
    }
    return bounds.grown(widestM / 2);
}

TownPtr townOf(std::shared_ptr<const Bake> bake)
{
    auto town = std::make_shared<Town>(Town{.bake = std::move(bake)});
    town->types = vehicleTypes(town->bake->settings);
    indexRoads(*town);
    indexPlaces(*town);
    return town;
}

TownPtr bakeTown(const std::shared_ptr<const Level>& level, const Project& project, const Town* previous,
                 const Progress& progress)
{
    const std::shared_ptr<Town> town(previous != nullptr ? new Town(*previous) : new Town, freeInBackground);
    town->bake = bake(level, project, previous != nullptr ? previous->bake.get() : nullptr, progress);
    town->project = project;
    town->types = vehicleTypes(town->bake->settings);
    if (previous != nullptr && previous->bake->level == town->bake->level &&
        previous->bake->graph == town->bake->graph) {
        for (const PlaceId id : town->stops().verdicts.unsharedWith(previous->stops().verdicts)) {
            indexPlace(*town, id);
        }
        if (town->bake->stops != previous->bake->stops) {
            town->placeIndex = BoxIndex({town->places.begin(), town->places.end()});
        }
        return town;
    }
    sideBySide([&] { indexPlaces(*town); },
               [&] {
                   indexRoads(*town);
                   town->gazetteer = gazetteerOf(town->level(), previous);
               });
    return town;
}

} // namespace kerbside::editor
