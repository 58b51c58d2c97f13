// The game's driver's one rule of the road: a turn is claimed before it is driven, longest wait first.
#pragma once

#include "core/follower/reflexes.h"

#include <map>
#include <vector>

namespace kerbside {

class JunctionLocks {
public:
    JunctionLocks(const Bake& bake, std::size_t vehicles);

    /// Lowers the `clearMps` of each vehicle that has to wait.
    void update(std::span<Follower> followers, std::span<const Reflexes> reflexes);

    /// The vehicle whose claim this one is waiting on, if any.
    VehicleId heldBy(VehicleId vehicle) const { return m_places[vehicle].heldBy; }
    /// It may not yet enter the junction ahead.
    bool isWaiting(VehicleId vehicle) const { return m_places[vehicle].waiting; }
    /// Gives up the claims of a vehicle that has a new route, beyond the spot where that route began.
    void reconsider(VehicleId vehicle, double fromM);
    /// Lets a vehicle take its next turn whoever else has a claim.
    void waveThrough(VehicleId vehicle) { m_places[vehicle].waved = true; }

private:
    struct Place {
        /// It has claimed each turn that starts before this odometer reading.
        double clearedToM = 0;
        double waitedS = 0;
        VehicleId heldBy;
        bool waiting = false;
        bool waved = false;
    };

    struct Claim {
        VehicleId vehicle;
        TurnId turn;
    };

    /// A run of turns with no room to stand between them.
    struct Crossing {
        std::vector<TurnId> turns;
        double fromM = 0;
        double toM = 0;
    };

    void renewClaims(VehicleId vehicle, const Follower& follower);
    std::optional<Crossing> nextCrossing(const Follower& follower, double afterM) const;
    void request(VehicleId vehicle, Follower& follower, const Blocker& blocker);
    VehicleId rivalFor(VehicleId vehicle, const Crossing& crossing);
    bool conflict(TurnId one, TurnId other);
    void claim(VehicleId vehicle, TurnId turn);

    const Bake& m_bake;
    Table<VehicleId, Place> m_places;
    std::multimap<JunctionId, Claim> m_claims;
    /// One of the vehicles on, or cleared to enter, each single track.
    std::map<EdgeId, VehicleId> m_onTracks;
    std::map<std::pair<TurnId, TurnId>, bool> m_conflicts;
};

} // namespace kerbside
