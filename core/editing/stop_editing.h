// What a designer does to places, stops and kerbs. Each function changes a project, and takes ids from a bake
// of the same level. Those that can be given a bad value throw InputError and change nothing.
#pragma once

#include "core/bake.h"
#include "core/stops/kerb_sides.h"

#include <string>

namespace kerbside {

/// Needs an address or a name. Gives the id of the edit, which is also the place's.
std::string addPlace(Project& project, const AddedPlace& place);
void changePlace(Project& project, const Bake& bake, PlaceId place, const PlaceChange& change);
void deletePlace(Project& project, const Bake& bake, PlaceId place);

/// A kerb that `judgeKerb` refuses is refused here too, unless `overriding`. One off the served network
/// always is, since no cab could come, and so is a far kerb that cabs may not use.
void pinStop(Project& project, const Bake& bake, PlaceId place, LanePoint kerb, bool overriding,
             KerbSide side = KerbSide::Near);
void disableStop(Project& project, const Bake& bake, PlaceId place);
/// Unpins or enables it, so that the bake chooses again.
void releaseStop(Project& project, const Bake& bake, PlaceId place);

/// On the kerb of one edge, between two distances along its lane.
void paintNoStopping(Project& project, const Bake& bake, EdgeId edge, double fromM, double toM,
                     KerbSide side = KerbSide::Near);
void eraseNoStopping(Project& project, const Bake& bake, EdgeId edge, double fromM, double toM,
                     KerbSide side = KerbSide::Near);

/// The kerb must be on the served network. Gives the id of the edit.
std::string addStand(Project& project, const Bake& bake, StandKind kind, LanePoint kerb,
                     KerbSide side = KerbSide::Near);
void moveStand(Project& project, const Bake& bake, const std::string& id, LanePoint kerb,
               KerbSide side = KerbSide::Near);

/// What is absent is left as it is.
void changeRank(Project& project, const std::string& id, const std::optional<std::string>& name,
                std::optional<double> lengthM);

/// The anchor of a kerb at which a vehicle may be told to stop.
KerbAnchor servedKerb(const Bake& bake, LanePoint kerb, KerbSide side);

} // namespace kerbside
