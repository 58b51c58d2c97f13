// The next stretch of a cab's course that it must get through without waiting, and how its request stands.
#pragma once

#include "core/runtime/motion/course.h"
#include "core/runtime/town/town.h"

#include <optional>

namespace kerbside::runtime {

/// A cab waits this far outside what must be kept clear, since it does not stop to the centimetre.
constexpr double outsideM = 0.3;

/// Distances are on the cab's own odometer.
struct Passage {
    /// Where it waits until it may go, and where it is clear again.
    double holdM = 0;
    double endM = 0;
    /// That of its least favoured lane.
    int priority = 0;
    /// It leaves the cab standing in others' way, at its stop or in a single track: in this region, and here.
    RegionId standsIn;
    LanePoint standsAt;
    /// The course ends before the passage does.
    bool open = false;
    /// Its first turn at signals, an all-stop or a mini roundabout, if that comes soon, and where that
    /// starts.
    TurnId entry;
    double entryM = 0;

    void persist(Archive& archive)
    {
        archive(holdM, endM, priority, standsIn, standsAt, open, entry, entryM);
    }
};

/// The first passage after `clearToM`, the odometer reading up to which the cab has permission to go, and
/// before its stop.
std::optional<Passage> nextPassage(const Course& course, double clearToM, std::optional<double> stopAtM,
                                   const Town& town);

} // namespace kerbside::runtime
