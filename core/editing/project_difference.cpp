#include "core/editing/project_difference.h"

#include <string_view>
#include <unordered_map>

namespace kerbside {

ProjectDifference::ProjectDifference(const Project& before, const Project& after)
{
    std::unordered_map<std::string_view, std::size_t> indexBefore;
    for (std::size_t index = 0; index < before.edits.size(); ++index) {
        indexBefore.emplace(before.edits[index].id, index);
    }
    // An edit is shared where it is unchanged and in the same order as the other shared ones.
    std::vector<bool> sharedBefore(before.edits.size());
    std::vector<bool> sharedAfter(after.edits.size());
    std::size_t nextBefore = 0;
    for (std::size_t index = 0; index < after.edits.size(); ++index) {
        const auto old = indexBefore.find(after.edits[index].id);
        if (old != indexBefore.end() && old->second >= nextBefore &&
            before.edits[old->second] == after.edits[index]) {
            sharedBefore[old->second] = true;
            sharedAfter[index] = true;
            nextBefore = old->second + 1;
        }
    }
    m_before = ownParts(before, sharedBefore, after);
    m_after = ownParts(after, sharedAfter, before);
}

ProjectDifference::OwnParts ProjectDifference::ownParts(const Project& project,
                                                        const std::vector<bool>& sharedEdits,
                                                        const Project& other)
{
    OwnParts own{.rest = project};
    own.rest.edits = Edits();
    own.rest.settings = SettingValues();
    for (std::size_t index = 0; index < project.edits.size(); ++index) {
        if (!sharedEdits[index]) {
            own.edits.emplace(index, project.edits[index]);
        }
    }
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

    auto next = wanted.edits.begin();
    const auto insertThoseDue = [&] {
        for (; next != wanted.edits.end() && next->first == result.edits.size(); ++next) {
            result.edits.push_back(next->second);
        }
    };
    insertThoseDue();
    for (std::size_t index = 0; index < project.edits.size(); ++index) {
        if (!old.edits.contains(index)) {
            result.edits.push_back(std::move(project.edits[index]));
            insertThoseDue();
        }
    }
    project = std::move(result);
}

std::size_t ProjectDifference::size() const
{
    return m_before.edits.size() + m_after.edits.size() + m_before.settings.size() + m_after.settings.size();
}

} // namespace kerbside
