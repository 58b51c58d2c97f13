// Chooses among one door's kerbs by the real walk to each.
#pragma once

#include "core/stops/kerb_search.h"
#include "core/stops/walks.h"
#include "core/walks/doorway.h"

#include <span>

namespace kerbside {

class DoorWalks {
public:
    DoorWalks(const KerbSearch& search, PlaceId place);

    /// By the rules alone.
    Verdict verdict();
    /// Of the last `verdict`.
    DoorNotes notes() const { return m_notes; }
    /// To exactly that spot.
    WalkedKerb walkTo(const Kerb& kerb);
    /// The best kerb of each edge within a walk, the shortest walk first. A refused kerb keeps its straight
    /// distance.
    std::vector<Kerb> nearbyKerbs();

private:
    std::vector<Kerb> kerbsNear(double walkM);
    /// As the crow flies.
    Verdict straightVerdict();
    bool isStraight(const Kerb& kerb) const;
    const Doorway& doorway();
    /// To any legal spot on the edges of these kerbs.
    std::optional<WalkedKerb> shortestTo(std::span<const Kerb> kerbs, double limitM);
    WalkedKerb leastBadTo(std::span<const Kerb> kerbs);
    WalkedKerb choose(const Kerb& nearest);
    bool wouldHaveWon(const Kerb& refused, const Verdict& verdict);

    const KerbSearch& m_search;
    PlaceId m_place;
    Vec3 m_door;
    /// The straight line's limit, and how far a way round is looked for: to the named street, and to any.
    double m_straightLimitM;
    double m_namedLimitM;
    double m_anyLimitM;
    std::optional<Doorway> m_doorway;
    DoorNotes m_notes;
};

} // namespace kerbside
