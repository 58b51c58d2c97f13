#include "core/stops/earlier_verdicts.h"

namespace kerbside {

EarlierVerdicts::EarlierVerdicts(const Stops& earlier, const KerbSearch& search)
    : m_earlier(earlier), m_search(search), m_changes(earlier.search->graph(), search.graph())
{
    std::vector<Box> areas = m_changes.areas();
    for (const EdgeId edge : search.graph().edges.ids()) {
        if (const EdgeId same = m_changes.earlier(edge);
            same && !search.isPaintedAs(edge, *earlier.search, same)) {
            areas.push_back(boundsOf(search.graph().edges[edge].lane));
        }
    }
    m_changedAreas = BoxIndex(areas);
}

PlaceId EarlierVerdicts::standingFor(PlaceId place) const
{
    const KerbSearch& before = *m_earlier.search;
    const PlaceId same = &before.addresses() == &m_search.addresses()
                             ? place
                             : before.addresses().doors.find(m_search.addresses().doors[place]);
    const Vec2 door = m_search.level().places[place].pos.xy();
    return same && !m_changedAreas.anyOverlaps(Box::around(door, before.notesOn(same).searchedM)) ? same
                                                                                                  : PlaceId();
}

Verdict EarlierVerdicts::verdictOf(PlaceId earlierPlace) const
{
    Verdict verdict = m_earlier.verdicts[earlierPlace];
    for (Stop* stop :
         {verdict.stop ? &*verdict.stop : nullptr, verdict.refused ? &verdict.refused->stop : nullptr}) {
        if (stop != nullptr) {
            stop->lanePoint.edge = m_changes.later(stop->lanePoint.edge);
        }
    }
    return verdict;
}

} // namespace kerbside
