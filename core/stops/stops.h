// A kerb-side stop for every door, or the reason why there is none.
#pragma once

#include "core/base/patched_table.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/project/edits.h"
#include "core/project/settings.h"
#include "core/runtime/network/stop.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kerbside {

/// The rule that refuses a kerb, or `None` for a legal one.
enum class Refusal {
    None,
    WrongSide,
    InJunction,
    Roundabout,
    Motorway,
    WrongHeight,
    Unreachable,
    TooFar,
    TightBend,
    NoStopping
};

/// "wrong-side", "in-junction" and so on; "legal" for `None`.
std::string_view refusalCode(Refusal refusal);

/// One kerb that was considered for a door.
struct Kerb {
    Stop stop;
    Refusal refusal = Refusal::None;
    /// It is on the street that the address names.
    bool namedStreet = false;
};

struct Verdict {
    /// Absent for an unserved door.
    std::optional<Stop> stop;
    bool namedStreet = false;
    /// The kerb that would have won but for a rule. The far side of a two-way road does not count.
    std::optional<Kerb> refused;
    /// The designer chose the stop, or chose that there be none.
    bool pinned = false;
    bool disabled = false;
    /// The rule that a pinned stop breaks on purpose.
    Refusal overridden = Refusal::None;
    /// The corners of the walk, between the door and the stop's kerb. It has none where it is straight.
    std::vector<Vec2> walkVia;
};

/// A length of one edge's kerb, by distances along its lane.
struct KerbRun {
    EdgeId edge;
    double fromM = 0;
    double toM = 0;
    Refusal refusal = Refusal::None;
};

/// A taxi rank or a start position.
struct Stand {
    /// The id of its edit.
    std::string id;
    StandKind kind = StandKind::Rank;
    Stop stop;
    /// A rank's name, and the kerb that it takes up back from `stop`.
    std::string name;
    double lengthM = 0;
};

class KerbSearch;

struct Stops {
    PatchedTable<PlaceId, Verdict> verdicts;
    std::size_t served = 0;
    std::vector<KerbRun> noStopping;
    std::vector<Stand> stands;
    std::vector<Problem> problems;
    /// Kept so that any door's kerbs can be listed again.
    std::shared_ptr<const KerbSearch> search;
};

/// By the rules alone, of which the no-stopping edits are a part.
Stops placeStops(const std::shared_ptr<const Level>& level, const std::shared_ptr<const Graph>& graph,
                 const Settings& settings, const Edits& edits = {}, const Progress& progress = {});

/// The kerbs within walking distance of a door, nearest first.
std::vector<Kerb> nearbyKerbs(const Stops& stops, PlaceId place);

/// How one spot on a kerb would do for a door.
Kerb judgeKerb(const Stops& stops, PlaceId place, LanePoint at);

/// Every kerb within `reachM` of a door, cut into runs that are each judged alike.
std::vector<KerbRun> kerbRuns(const Stops& stops, PlaceId place, double reachM);

/// The spot whose kerb is nearest a point, within `reachM`. Of stacked roads, the one nearest `z` in height.
std::optional<LanePoint> kerbAt(const Stops& stops, Vec2 point, double reachM, std::optional<double> z = {});

/// Where a cab parks at a spot, for no door in particular.
Stop stopAt(const Stops& stops, LanePoint at);

/// A clause such as "the door is on the wrong side of High Street, which is one-way".
std::string describeKerb(const Stops& stops, PlaceId place, const Kerb& kerb);

/// The verdict as a sentence or two.
std::string describeVerdict(const Stops& stops, PlaceId place);

} // namespace kerbside
