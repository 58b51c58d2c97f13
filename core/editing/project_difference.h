// What one step of undo keeps: only the edits and settings in which two projects differ.
#pragma once

#include "core/project/project.h"

#include <map>
#include <vector>

namespace kerbside {

class ProjectDifference {
public:
    ProjectDifference(const Project& before, const Project& after);

    /// `project` must equal `before`, and becomes `after`.
    void apply(Project& project) const { replace(project, m_before, m_after); }
    /// `project` must equal `after`, and becomes `before`.
    void revert(Project& project) const { replace(project, m_after, m_before); }

    /// How many edits of any kind and values of settings it holds, on its two sides together.
    std::size_t size() const;

private:
    /// What one of the two projects has and the other lacks.
    struct OwnParts {
        /// By their places in that project's lists.
        std::map<std::size_t, Edit> edits;
        std::map<std::size_t, DrawnBuilding> buildings;
        std::map<std::size_t, JunctionEdit> junctions;
        std::map<std::size_t, BusRouteEdit> busRoutes;
        SettingValues settings;
        /// Every other member, whole. They are all small.
        Project rest;
    };

    static OwnParts ownValues(const Project& project, const Project& other);
    static void replace(Project& project, const OwnParts& old, const OwnParts& wanted);

    OwnParts m_before;
    OwnParts m_after;
};

} // namespace kerbside
