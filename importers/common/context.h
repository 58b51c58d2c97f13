// What a reader knows besides its own file.
#pragma once

#include "core/base/progress.h"
#include "core/level/level.h"
#include "core/project/import_settings.h"
#include "importers/survey.h"

namespace kerbside {

struct Context {
    const ImportSettings& settings;
    /// What has been read from the other files so far.
    const std::vector<Level>& parts;
    TagPatterns& ownTags;
    /// A long loop asks it whether to stop.
    Progress progress{};

    std::optional<GeoOrigin> origin() const
    {
        for (const Level& part : parts) {
            if (part.origin) {
                return part.origin;
            }
        }
        return std::nullopt;
    }

    /// The first part that has roads, or null.
    const Level* town() const
    {
        for (const Level& part : parts) {
            if (!part.roads.empty()) {
                return &part;
            }
        }
        return nullptr;
    }
};

} // namespace kerbside
