// The C interface: traffic signals.
#include "core/runtime/host/handles.h"

using namespace kerbside;
using namespace kerbside::runtime;

namespace {

bool isHead(const KbTown& town, std::int32_t head)
{
    return head >= 0 && static_cast<std::size_t>(head) < town.heads.size();
}

} // namespace

bool kb_town_signal_head(const KbTown* town, int32_t head, KbSignalHead* out)
{
    if (!isHead(*town, head)) {
        return false;
    }
    const SignalHead& own = town->heads[static_cast<std::size_t>(head)];
    const LaneNetwork& network = town->town->network;
    const SignalGroup& group = network.signalSets[own.set].groups[own.group];
    *out = {.position = town->outward(own.pos),
            .facing = town->outwardDirection(atHeight(own.facing, 0)),
            .stop_line = town->outward(network.edges[group.approach].lane.waypoints.back().pos),
            .set = hostIndex(own.set),
            .road = hostIndex(network.edges[group.approach].road),
            .across = group.across};
    return true;
}

bool kb_fleet_signal(const KbFleet* fleet, int32_t head, KbLight* out)
{
    if (!isHead(fleet->town, head)) {
        return false;
    }
    const SignalHead& own = fleet->town.heads[static_cast<std::size_t>(head)];
    *out = static_cast<KbLight>(fleet->fleet->careful()->traffic().lights().light(own.set, own.group));
    return true;
}

bool kb_fleet_next_signal_change(KbFleet* fleet, int32_t* head, KbLight* light)
{
    const std::uint64_t revision = fleet->fleet->careful()->traffic().lights().revision();
    for (std::int32_t next = 0; fleet->toldRevision != revision && kb_fleet_signal(fleet, next, light);
         ++next) {
        if (std::exchange(fleet->toldLights[static_cast<std::size_t>(next)], *light) != *light) {
            *head = next;
            return true;
        }
    }
    fleet->toldRevision = revision;
    return false;
}
