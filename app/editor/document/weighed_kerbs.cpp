#include "app/editor/document/weighed_kerbs.h"

#include "app/editor/base/wording.h"

#include <QObject>

#include <algorithm>

namespace kerbside::editor {
namespace {

/// More would bury the street.
constexpr std::size_t mostDrawn = 8;
/// Kerbs this close together are one spot.
constexpr double sameSpotM = 0.3;

WeighedKerb winner(const Verdict& verdict)
{
    WeighedKerb won{{*verdict.stop, verdict.overridden, verdict.namedStreet}, true, {}, style::stop};
    if (verdict.overridden != Refusal::None) {
        won.why = QObject::tr("Overridden: %1").arg(refusalText(verdict.overridden).toLower());
        won.colour = style::warning;
    } else if (verdict.pinned) {
        won.why = QObject::tr("Pinned");
    } else {
        won.why = verdict.namedStreet ? QObject::tr("On its street") : QObject::tr("Nearest legal");
    }
    won.why += ", " + lengthText(verdict.stop->walkM);
    return won;
}

WeighedKerb loser(const Verdict& verdict, const Kerb& kerb)
{
    if (kerb.refusal != Refusal::None) {
        return {kerb, false, refusalText(kerb.refusal), style::error};
    }
    QString why = QObject::tr("Farther");
    if (verdict.pinned || !verdict.stop) {
        why = QObject::tr("Legal");
    } else if (kerb.stop.walkM < verdict.stop->walkM && verdict.namedStreet && !kerb.namedStreet) {
        why = QObject::tr("Not its street");
    }
    return {kerb, false, why + ", " + lengthText(kerb.stop.walkM), style::note};
}

} // namespace

std::vector<WeighedKerb> weighedKerbs(const Town& town, PlaceId place)
{
    const Verdict& verdict = town.stops().verdicts[place];
    std::vector<WeighedKerb> weighed;
    if (verdict.stop) {
        weighed.push_back(winner(verdict));
    }
    std::vector<Kerb> kerbs = nearbyKerbs(town.stops(), place);
    if (verdict.refused) {
        kerbs.insert(kerbs.begin(), *verdict.refused);
    }
    for (const Kerb& kerb : kerbs) {
        const auto sameSpot = [&kerb](const WeighedKerb& other) {
            return (other.kerb.stop.kerb - kerb.stop.kerb).length() < sameSpotM;
        };
        if (weighed.size() < mostDrawn && std::ranges::none_of(weighed, sameSpot)) {
            weighed.push_back(loser(verdict, kerb));
        }
    }
    return weighed;
}

} // namespace kerbside::editor
