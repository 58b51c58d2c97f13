// Seeded requests for rides between served addresses.
#pragma once

#include "core/bake.h"
#include "core/base/random.h"

#include <optional>
#include <vector>

namespace kerbside {

struct Request {
    double at = 0;
    PlaceId from;
    PlaceId to;
};

/// Time is cut into rounds that each hold one request per cab, at random moments, so a run gets exactly the
/// demand that was asked for. The first few are already waiting when it starts.
class Demand {
public:
    Demand(const Bake& bake, std::size_t cabs, std::uint64_t seed);

    /// The next request that is due by `now`. There never is one where fewer than two addresses are served.
    std::optional<Request> nextDue(double now);

private:
    void planRound();

    std::vector<PlaceId> m_places;
    std::size_t m_perRound;
    double m_roundS = 0;
    std::size_t m_rounds = 0;
    Random m_random;
    /// Latest first.
    std::vector<double> m_times;
};

} // namespace kerbside
