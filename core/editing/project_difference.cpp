#include "core/editing/project_difference.h"

#include <string_view>
#include <unordered_map>

namespace kerbside {
namespace {

template <class Item>
using ByPlace = std::map<std::size_t, Item>;

/// Puts what only one list has into `onlyBefore` or `onlyAfter`. An item is shared where it is unchanged and
/// in the same order as the other shared ones.
template <class Item>
void compareLists(const std::vector<Item>& before, const std::vector<Item>& after, ByPlace<Item>& onlyBefore,
                  ByPlace<Item>& onlyAfter)
{
    std::unordered_map<std::string_view, std::size_t> indexBefore;
    for (std::size_t index = 0; index < before.size(); ++index) {
        indexBefore.emplace(before[index].id, index);
    }
    std::size_t nextBefore = 0;
    const auto passOver = [&](std::size_t end) {
        for (; nextBefore < end; ++nextBefore) {
            onlyBefore.emplace(nextBefore, before[nextBefore]);
        }
    };
    for (std::size_t index = 0; index < after.size(); ++index) {
        const auto old = indexBefore.find(after[index].id);
        if (old != indexBefore.end() && old->second >= nextBefore && before[old->second] == after[index]) {
            passOver(old->second);
            ++nextBefore;
        } else {
            onlyAfter.emplace(index, after[index]);
        }
    }
    passOver(before.size());
}

template <class Item>
std::vector<Item> replaced(std::vector<Item> items, const ByPlace<Item>& old, const ByPlace<Item>& wanted)
{
    std::vector<Item> result;
    auto next = wanted.begin();
    const auto insertThoseDue = [&] {
        for (; next != wanted.end() && next->first == result.size(); ++next) {
            result.push_back(next->second);
        }
    };
    insertThoseDue();
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (!old.contains(index)) {
            result.push_back(std::move(items[index]));
            insertThoseDue();
        }
    }
    return result;
}

} // namespace

ProjectDifference::ProjectDifference(const Project& before, const Project& after)
    : m_before(ownValues(before, after)), m_after(ownValues(after, before))
{
    compareLists(before.edits, after.edits, m_before.edits, m_after.edits);
    compareLists(before.junctions, after.junctions, m_before.junctions, m_after.junctions);
    compareLists(before.busRoutes, after.busRoutes, m_before.busRoutes, m_after.busRoutes);
    compareLists(before.buildings, after.buildings, m_before.buildings, m_after.buildings);
}

ProjectDifference::OwnParts ProjectDifference::ownValues(const Project& project, const Project& other)
{
    OwnParts own{.rest = project};
    own.rest.edits = Edits();
    own.rest.buildings = std::vector<DrawnBuilding>();
    own.rest.junctions = std::vector<JunctionEdit>();
    own.rest.busRoutes = std::vector<BusRouteEdit>();
    own.rest.settings = SettingValues();
    for (const auto& [key, value] : project.settings) {
        if (const auto same = other.settings.find(key);
            same == other.settings.end() || same->second != value) {
            own.settings[key] = value;
        }
    }
    return own;
}

void ProjectDifference::replace(Project& project, const OwnParts& old, const OwnParts& wanted)
{
    Project result = wanted.rest;
    result.settings = std::move(project.settings);
    for (const auto& [key, value] : old.settings) {
        result.settings.erase(key);
    }
    result.settings.insert(wanted.settings.begin(), wanted.settings.end());
    result.edits = replaced(std::move(project.edits), old.edits, wanted.edits);
    result.buildings = replaced(std::move(project.buildings), old.buildings, wanted.buildings);
    result.junctions = replaced(std::move(project.junctions), old.junctions, wanted.junctions);
    result.busRoutes = replaced(std::move(project.busRoutes), old.busRoutes, wanted.busRoutes);
    project = std::move(result);
}

std::size_t ProjectDifference::size() const
{
    const auto sizeOf = [](const OwnParts& own) {
        return own.edits.size() + own.buildings.size() + own.junctions.size() + own.busRoutes.size() +
               own.settings.size();
    };
    return sizeOf(m_before) + sizeOf(m_after);
}

} // namespace kerbside
