#include "core/review/faults.h"

#include <algorithm>
#include <array>

namespace kerbside {
namespace {

constexpr std::string_view offLane =
    "{vehicle} is up to {size:.1f} m from its lane on {road}, for {seconds}.";
constexpr std::string_view skipped = "{vehicle} skips {size:.0f} m of its way from {road}.";
constexpr std::string_view onAnother =
    "Its ground trace hits another vehicle or a prop, and takes that for the road.";
constexpr std::string_view traceRoadOnly =
    "Make the ground trace ignore vehicles, or take the height from the route.";
constexpr std::string_view setStartEdge = "Set each vehicle's edge and waypoint from where it spawns.";

constexpr std::array<FaultText, 24> texts{{
    {Fault::Drifted, "off-lane", "m", offLane,
     "It cannot steer the bend at that speed, or it aims at a waypoint too far ahead.",
     "Slow to each waypoint's speed before reaching it, and check the turn rate and the accept radius."},
    {Fault::StartedOffLane, "off-lane", "m", offLane,
     "It began away from the edge that it believes it is on. An edge index may have been left at its "
     "default.",
     setStartEdge},
    {Fault::LaneLeftBehind, "off-lane", "m", offLane,
     "It took a new edge before it reached the junction, and heads straight for it.",
     "Re-route only on reaching a junction, and pass a waypoint only when near it."},
    {Fault::Orbit, "orbit", "turns", "{vehicle} circles {size:.1f} times by {road}, for {seconds}.",
     "Its waypoint lies inside its turning circle, so it never comes within the accept radius.",
     "Also advance once the vehicle is past the waypoint, within a gate distance."},
    {Fault::ShedRoad, "skip", "m", skipped,
     "It dropped waypoints that it never came near: it was given a new route in mid-road, or it counts every "
     "waypoint behind it as passed.",
     "Re-route only on reaching a junction, and count a waypoint as passed only within a gate distance."},
    {Fault::SnappedAhead, "skip", "m", skipped,
     "It snapped to the nearest waypoint of a new road, and the road's far end passes close by.",
     "Snap only to waypoints within a radius of the road's start."},
    {Fault::CutAcross, "skip", "m", skipped,
     "It left the road and joined it again further on, steering at a waypoint far ahead.",
     "Re-route only on reaching a junction, and count a waypoint as passed only within a gate distance."},
    {Fault::Jumped, "skip", "m", "{vehicle} jumps {size:.0f} m from {road}.",
     "It was moved, not driven: a respawn, a reset of a stuck vehicle, or a pooled actor used again.",
     "Find what sets its position. Give a vehicle that is spawned again a new name in the log."},
    {Fault::Stall, "stall", "s", "{vehicle} stands for {seconds} on {road} with nothing ahead.",
     "Its obstacle probe sees the road surface, or it waits for something that never comes.",
     "Keep the probe clear of the road and aim it by yaw only. Put a time limit on every wait."},
    {Fault::StallAtObstacle, "stall", "s",
     "{vehicle} stands for {seconds} on {road}, at the obstacle {detail}.",
     "The obstacle reaches into its lane, and it does not swerve round.",
     "Move the obstacle clear of the lane, or let the vehicle swerve."},
    {Fault::Deadlock, "deadlock", "vehicles",
     "{vehicle} and {others} wait on each other at {road}, for {seconds}.",
     "Each gives way to the next, or they entered a junction or a single track with no room to leave it.",
     "Give each junction an order of priority, enter only with room to leave, and let the longest waiter "
     "go."},
    {Fault::SameEdge, "herd", "vehicles",
     "{size:.0f} vehicles believe that they are on the same edge of {road}, and are not.",
     "Their start edge was left at a default, such as 0.", setStartEdge},
    {Fault::SameTarget, "herd", "vehicles", "{size:.0f} vehicles leave the roads and head for one place.",
     "They all steer at one waypoint. Their start edge was probably left at a default, such as 0.",
     setStartEdge},
    {Fault::Gathered, "herd", "vehicles", "{size:.0f} vehicles gather at {road}, for {seconds}.",
     "They share one destination, start edge or random seed, or all queue at one blockage.",
     "Give each vehicle its own start edge, seed and destination."},
    {Fault::Climb, "climb", "m", "{vehicle} rises {size:.1f} m above its lane on {road}.", onAnother,
     traceRoadOnly},
    {Fault::Pitch, "climb", "degrees", "{vehicle} climbs {size:.0f} degrees more steeply than {road}.",
     onAnother, traceRoadOnly},
    {Fault::Fall, "fall", "m", "{vehicle} falls {size:.1f} m below its lane on {road}, for {seconds}.",
     "Its ground trace starts from the vehicle, misses the deck and finds the ground below.",
     "Anchor the ground trace on the route's height, not on the vehicle's."},
    {Fault::Sideways, "sideways", "degrees",
     "{vehicle} faces {size:.0f} degrees from its travel on {road}, for {seconds}.",
     "Setting its rotation wiped the mesh's correction, or the log's yaw has another zero or sense.",
     "Put the correction on a child of the moving actor, or export the mesh facing forwards. Check "
     "log.yawUnit."},
    {Fault::Backwards, "sideways", "degrees", "{vehicle} drives tail first on {road}, for {seconds}.",
     "Its mesh faces backwards, or the log's yaw has another zero or sense.",
     "Turn the mesh on a child of the moving actor. Check log.yawUnit."},
    {Fault::Overlap, "overlap", "m", "{vehicle} and {others} overlap by {size:.1f} m on {road}.",
     "Neither gave way, or the one behind did not see the one ahead in time.",
     "Brake for vehicles on the path ahead, and let one vehicle at a time on to crossing turns."},
    {Fault::WrongWay, "wrong-way", "m", "{vehicle} drives {size:.0f} m against the direction of {road}.",
     "It follows the edge's waypoints backwards, or its route ignores a one-way road.",
     "Route over directed edges, and follow waypoints in their exported order."},
    {Fault::WrongSide, "wrong-way", "m", "{vehicle} drives {size:.0f} m on the wrong side of {road}.",
     "Its lane offset has the wrong sign, as when a left-handed frame is not flipped, or rules.driveOn is "
     "wrong.",
     "Follow the exported lane waypoints, which already lie on the driving side. Check rules.driveOn."},
    {Fault::Speeding, "speeding", "%",
     "{vehicle} is up to {size:.0f}% over its lane's speed on {road}, for {seconds}.",
     "It ignores the waypoints' speeds, brakes too late for them, or reads them in another unit.",
     "Brake ahead for the slowest waypoint within stopping distance, and check the unit of speed."},
    {Fault::Mischarge, "mischarge", "minor units", "{vehicle} {detail}.",
     "The charge is worked out again from the drive, or by another formula than the quote.",
     "Keep the quote with the ride and charge that. Use the exported fare function for both."},
}};

} // namespace

const FaultText& textOf(Fault fault)
{
    return *std::ranges::find(texts, fault, &FaultText::fault);
}

} // namespace kerbside
