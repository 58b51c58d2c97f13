// Watches for a vehicle that crosses a stop line while its light is red.
#pragma once

#include "core/review/review_context.h"

namespace kerbside {

class RedLightDetector {
public:
    void watch(ReviewContext& context, const Track& track);

private:
    /// The edge with signals at its end that the vehicle was last seen on, short of the line.
    EdgeId m_approach;
    /// Once it has crossed: where, and the turns that were red then. Its own turn shows only later.
    std::optional<Snapshot> m_crossing;
    std::vector<std::pair<TurnId, double>> m_redForS;
};

} // namespace kerbside
