#include "app/editor/workspaces/fleet/fleet_rows.h"

#include "app/editor/base/wording.h"

#include <QObject>

#include <numeric>

namespace kerbside::editor {
namespace {

QString errandText(const Bake& bake, RideState state, const std::optional<Ride>& ride)
{
    if (!ride) {
        return QObject::tr("For hire");
    }
    const bool fetching = state == RideState::ToPickup || state == RideState::Waiting;
    const QString place = asText(placeLabel(bake.level->places[fetching ? ride->from : ride->to]));
    return moneyText(bake, ride->quote) + QStringLiteral(" · ") +
           (fetching ? QObject::tr("from %1") : QObject::tr("to %1")).arg(place);
}

} // namespace

Rows cabRows(const FleetFrame& frame, const FleetFigures& figures)
{
    FleetFrame kept{.cabs = frame.cabs, .roster = frame.roster};
    // Other traffic comes and goes, and is not the firm's.
    const auto listed = std::ranges::count_if(
        frame.cabs, [&frame](const Sample& cab) { return frame.roleOf(cab.vehicle) != VehicleRole::Car; });
    return {figures.bake ? static_cast<std::size_t>(listed) : 0,
            [bake = figures.bake, kept = std::move(kept), jobs = figures.jobs](std::size_t index) {
                const Sample& cab = kept.cabs[VehicleId(index)];
                const VehicleRole role = kept.roleOf(cab.vehicle);
                Row row{.title = asText(kept.nameOf(cab.vehicle)),
                        .icon = asText(roleName(role)),
                        .colour = style::vehicle(role, cab.state),
                        .subject = cab.vehicle,
                        .area = Box::around(cab.pos.xy(), 60)};
                if (role == VehicleRole::Cab) {
                    row.value = codeText(rideStateName(cab.state));
                    row.detail = errandText(*bake, cab.state, jobs[cab.vehicle]);
                } else {
                    row.detail =
                        role == VehicleRole::Bus ? QObject::tr("On the bus route") : QObject::tr("On patrol");
                }
                return row;
            }};
}

Rows rideRows(const Bake& bake, const FleetFigures& figures)
{
    const Money takings = std::accumulate(figures.charges.begin(), figures.charges.end(), Money{0});
    const Spread spread = spreadOf(figures.charges, bake.settings.fare.tariff.minimum);
    const double waitedS = std::reduce(figures.waitsS.begin(), figures.waitsS.end());
    const auto waits = static_cast<double>(figures.waitsS.size());
    const QString none = QStringLiteral("–");
    return Rows::of({
        {QObject::tr("Requested"), countText(figures.requested)},
        {QObject::tr("Completed"), countText(figures.charges.size())},
        {QObject::tr("Awaiting a cab"), countText(figures.unassigned)},
        {QObject::tr("Given up"), countText(figures.givenUp)},
        {QObject::tr("Mean wait"), waits > 0 ? clockText(waitedS / waits) : none},
        {QObject::tr("Mean fare"), spread.pairs > 0 ? moneyText(bake, spread.mean) : none},
        {QObject::tr("Takings"), moneyText(bake, takings)},
    });
}

} // namespace kerbside::editor
