#include "importers/table/road_rows.h"

#include "importers/common/account.h"
#include "importers/common/encoding.h"
#include "importers/common/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kerbside::table {
namespace {

using Rows = std::vector<const Row*>;

/// Ids name roads where one repeats. But one that repeats under two road names numbers each road's points.
bool idsNameRoads(const Sheet& sheet, const Cells& cells, const Progress& progress)
{
    std::map<std::string_view, std::string_view> roadOfId;
    bool repeats = false;
    for (const Row& row : sheet.rows) {
        progress.throwIfCancelled();
        const std::string& id = cells.text(row, Role::Id);
        const std::string& road = cells.text(row, Role::Road);
        const auto [known, isNew] = roadOfId.try_emplace(id, road);
        if (!id.empty() && !isNew) {
            if (!road.empty() && !known->second.empty() && !sameWord(road, known->second)) {
                return false;
            }
            repeats = true;
        }
    }
    return repeats;
}

/// Rows with one road's name are its points. A row that leaves the name blank carries on the last road.
std::vector<Rows> groupedBy(Role key, const Sheet& sheet, const Cells& cells, const Progress& progress)
{
    std::vector<Rows> groups;
    std::map<std::string_view, std::size_t> groupOf;
    std::size_t last = 0;
    for (const Row& row : sheet.rows) {
        progress.throwIfCancelled();
        const std::string& name = cells.text(row, key);
        if (cells.column(Role::Points)) {
            last = groups.size();
        } else if (!name.empty() || groups.empty()) {
            last = groupOf.try_emplace(name, groups.size()).first->second;
        }
        groups.resize(std::max(groups.size(), last + 1));
        groups[last].push_back(&row);
    }
    return groups;
}

bool hasPosition(const Row& row, const Cells& cells)
{
    return !cells.text(row, Role::X).empty() || !cells.text(row, Role::Longitude).empty() ||
           !cells.text(row, Role::Position).empty();
}

/// Two splines of one street each number their points from the start, so a repeated order begins another
/// road.
std::vector<RoadRows> inOrder(const Rows& group, const Cells& cells, const Progress& progress)
{
    std::vector<RoadRows> roads{{.head = group.front()}};
    std::map<double, const Row*> ordered;
    const Row* unordered = nullptr;
    const auto finishRoad = [&] {
        for (const auto& [order, row] : ordered) {
            roads.back().rows.push_back(row);
        }
        ordered.clear();
    };
    for (const Row* row : group) {
        progress.throwIfCancelled();
        const bool isPoint = hasPosition(*row, cells);
        const auto order = isPoint ? cells.number(*row, Role::Order) : std::nullopt;
        if (!order) {
            unordered = isPoint && !unordered ? row : unordered;
            roads.back().rows.push_back(row);
            continue;
        }
        if (ordered.contains(*order)) {
            finishRoad();
            roads.push_back({.head = group.front()});
        }
        ordered.emplace(*order, row);
    }
    if (unordered && !ordered.empty()) {
        cells.fail(*unordered, Role::Order, "this point has no order, but others of its road do");
    }
    finishRoad();
    return roads;
}

/// A road has one speed, class and direction, so of rows that differ only the last counts.
void reportDisagreement(const Rows& rows, const Sheet& sheet, Level& level)
{
    for (std::size_t index = 0; index < sheet.columns.size(); ++index) {
        const Column& column = sheet.columns[index];
        if (column.role != Role::Tag && column.role != Role::Surface) {
            continue;
        }
        const Row* earlier = nullptr;
        for (const Row* row : rows) {
            const std::string& cell = row->cell(index);
            if (earlier && !cell.empty() && !sameWord(cell, earlier->cell(index))) {
                report(
                    level, Severity::Warning, "conflicting-rows",
                    fmt::format("{}: {}, column {}: {} differs from {} on {}, and the last value holds for "
                                "the whole road",
                                sheet.file, row->place, excerpt(column.heading), excerpt(cell),
                                excerpt(earlier->cell(index)), earlier->place),
                    "Give each stretch of the road an id of its own.");
                break;
            }
            earlier = cell.empty() ? earlier : row;
        }
    }
}

} // namespace

std::vector<RoadRows> rowsByRoad(const Sheet& sheet, const Cells& cells, const Progress& progress,
                                 Level& level)
{
    const bool byId = cells.column(Role::Points) || idsNameRoads(sheet, cells, progress);
    const Role id = cells.column(Role::Id) ? Role::Id : Role::RowName;
    const Role named = cells.column(Role::Road) ? Role::Road : Role::Name;
    std::vector<RoadRows> roads;
    for (const Rows& group : groupedBy(byId ? Role::Id : named, sheet, cells, progress)) {
        std::vector<RoadRows> parts = inOrder(group, cells, progress);
        if (parts.size() > 1) {
            report(
                level, Severity::Warning, "repeated-order",
                fmt::format("{}: {}: the road that starts here repeats an order, so it was read as {} roads",
                            sheet.file, group.front()->place, parts.size()),
                "Give each road an id of its own, and each of its points a different order.");
        }
        for (RoadRows& part : parts) {
            part.id = byId ? cells.text(*part.head, id) : "";
            reportDisagreement(part.rows, sheet, level);
            roads.push_back(std::move(part));
        }
    }
    return roads;
}

} // namespace kerbside::table
