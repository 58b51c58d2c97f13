// The designer's fare zones, and the fixed fares between them.
#pragma once

#include "core/runtime/base/vec.h"

#include <string>
#include <vector>

namespace kerbside {

/// A door is in the smallest zone whose outline holds it.
struct DrawnZone {
    /// Unique among the project's zones.
    std::string id;
    std::string name;
    std::vector<Vec2> outline;
    /// In minor units.
    int surcharge = 0;

    bool operator==(const DrawnZone&) const = default;
};

/// It holds in both directions.
struct FixedFareEdit {
    /// Unique among the project's fixed fares.
    std::string id;
    /// The ids of two zones, or of one zone twice.
    std::string one;
    std::string other;
    /// In minor units.
    int fare = 0;

    bool operator==(const FixedFareEdit&) const = default;
};

} // namespace kerbside
