#include "app/editor/workspaces/review/reviewed.h"

#include <algorithm>

namespace kerbside::editor {

VehicleId Reviewed::twin() const
{
    if (!second || !vehicle) {
        return {};
    }
    const VehicleNames& names = second->report.facts.names;
    const auto found = std::ranges::find(names, first->report.facts.names[vehicle]);
    return found == names.end() ? VehicleId() : VehicleId(found - names.begin());
}

} // namespace kerbside::editor
