// A run's incidents, grouped by their likely cause.
#pragma once

#include "core/review/incident.h"

#include <span>

namespace kerbside {

struct Cause {
    /// In the order that they were given. Never empty.
    std::vector<const Incident*> incidents;
    /// The largest. Leaving the lane comes with many faults, so it is chosen only where there is nothing
    /// else.
    const Incident* worst = nullptr;

    std::size_t vehicleCount() const;
};

/// The one with the most incidents first. They point into `incidents`.
std::vector<Cause> causesOf(std::span<const Incident> incidents);

/// "2 stall, 1 overlap", in the order of `incidentKinds`.
std::string countsByKind(std::span<const Incident* const> incidents);
std::string countsByKind(std::span<const Incident> incidents);

} // namespace kerbside
