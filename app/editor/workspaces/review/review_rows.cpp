#include "app/editor/workspaces/review/review_rows.h"

#include "app/editor/base/wording.h"
#include "core/base/text.h"
#include "core/report/run_figures.h"

namespace kerbside::editor {
namespace {

Row rankedRow(const std::string& name, const ReviewFigures& figures, const QString& icon)
{
    QString detail = QObject::tr("Median %1").arg(errorText(figures.lane.medianM));
    if (figures.incidents > 0) {
        detail += QStringLiteral(" · ") + asText(counted(figures.incidents, "incident"));
    }
    return {.title = asText(name),
            .value = errorText(figures.lane.maxM),
            .detail = detail,
            .icon = icon,
            .colour = Colour{heatRgb(figures.lane.maxM)}};
}

} // namespace

Rows listedIncidentRows(const ShownRunPtr& run, const std::vector<const Incident*>& listed)
{
    return {listed.size(), [run, listed](std::size_t index) {
                const Incident& incident = *listed.at(index);
                return Row{.title = asText(incidentTitle(incident.kind)),
                           .value = asText(run->report.clock(incident.t)),
                           .detail = asText(incident.message),
                           .icon = "warning",
                           .colour = style::error};
            }};
}

Rows worstEdgeRows(const ShownRunPtr& run)
{
    const std::vector<EdgeId> edges = run ? run->report.worstEdges() : std::vector<EdgeId>();
    return {edges.size(), [run, edges](std::size_t index) {
                const EdgeId edge = edges.at(index);
                Row row = rankedRow(run->report.roadOf(edge), run->report.edges[edge], "road");
                row.detail.prepend(QObject::tr("Edge %1 · ").arg(edge.index()));
                return row;
            }};
}

Rows worstVehicleRows(const ShownRunPtr& run)
{
    const std::vector<VehicleId> vehicles = run ? run->report.worstVehicles() : std::vector<VehicleId>();
    return {vehicles.size(), [run, vehicles](std::size_t index) {
                const VehicleId vehicle = vehicles.at(index);
                Row row = rankedRow(run->report.facts.names[vehicle], run->report.vehicles[vehicle], "cab");
                row.subject = vehicle;
                return row;
            }};
}

Rows stripRows(const ShownRunPtr& run)
{
    return {run ? run->report.facts.names.size() : 0, [run](std::size_t index) {
                return Row{.title = asText(run->report.facts.names[VehicleId(index)]),
                           .subject = VehicleId(index)};
            }};
}

Rows incidentFactRows(const RunReport& report, const Incident& incident)
{
    std::vector<Row> rows{
        {QObject::tr("Time"),
         QObject::tr("%1 to %2").arg(asText(report.clock(incident.t)), asText(report.clock(incident.endT)))},
        {QObject::tr("Size"), asText(incidentSize(report, incident))},
        {QObject::tr("Place"), positionText(report.bake->level->frame, incident.pos)}};
    std::vector<std::string> others;
    for (const VehicleId other : incident.others) {
        if (report.facts.names.contains(other)) {
            others.push_back(report.facts.names[other]);
        }
    }
    if (!others.empty()) {
        rows.push_back({QObject::tr("With"), asText(joined(others, ", "))});
    }
    return Rows::of(rows);
}

Rows vehicleFactRows(const RunReport& report, VehicleId vehicle, const std::optional<Whereabouts>& now)
{
    std::vector<Row> rows;
    if (now) {
        const Frame frame = report.bake->level->frame;
        const Sample& sample = now->sample;
        rows = {{QObject::tr("State"), codeText(rideStateName(sample.state))},
                {QObject::tr("Speed"), speedText(sample.speedMps)},
                {QObject::tr("Limit"), speedText(now->reading.limitMps)},
                {QObject::tr("Lane error"), errorText(now->reading.errorM)},
                {QObject::tr("Is at"), positionText(frame, sample.pos)},
                {report.facts.evidence.edges ? QObject::tr("Believes it is at") : QObject::tr("Matched to"),
                 positionText(frame, now->reading.believed)},
                {QObject::tr("Road"), asText(report.roadOf(sample.edge))},
                {QObject::tr("Edge"), QString::number(sample.edge.index())}};
    } else {
        rows = {{QObject::tr("State"), QObject::tr("Not in the run just now")}};
    }
    if (report.vehicles.contains(vehicle)) {
        const ReviewFigures& figures = report.vehicles[vehicle];
        rows.push_back({QObject::tr("Worst lane error"), errorText(figures.lane.maxM)});
        rows.push_back({QObject::tr("Incidents"), countText(figures.incidents)});
    }
    return Rows::of(rows);
}

QVariantList figureList(const Reviewed& reviewed)
{
    QVariantList figures;
    if (!reviewed.first || !reviewed.first->reviewed) {
        return figures;
    }
    const bool compared = reviewed.second && reviewed.second->reviewed;
    for (const FigureRow& row :
         figureRows(reviewed.first->report, compared ? &reviewed.second->report : nullptr)) {
        figures.append(QVariantMap{{"name", asText(row.name)},
                                   {"first", asText(row.first)},
                                   {"second", asText(row.second)},
                                   {"lead", static_cast<int>(row.lead)}});
    }
    return figures;
}

Rows heatKeyRows()
{
    std::vector<Row> rows{
        {.title = QObject::tr("Not driven"), .icon = "swatch", .colour = Colour{undrivenRgb}}};
    for (const HeatClass& heat : heatClasses) {
        rows.insert(rows.begin(),
                    {.title = asText(heat.label), .icon = "swatch", .colour = Colour{heat.rgb}});
    }
    return Rows::of(rows);
}

Rows stateKeyRows()
{
    using enum RideState;
    std::vector<Row> rows;
    for (const RideState state : {Idle, ToPickup, Waiting, Riding, Arrived}) {
        rows.push_back(
            {.title = codeText(rideStateName(state)), .icon = "swatch", .colour = stripColour(state)});
    }
    return Rows::of(rows);
}

Rows joltKeyRows()
{
    constexpr std::array<const char*, joltNames.size()> icons{"swatch", "diamond", "dot"};
    std::vector<Row> rows;
    rows.reserve(icons.size());
    for (std::size_t kind = 0; kind < icons.size(); ++kind) {
        rows.push_back({.title = asText(joltNames.at(kind)),
                        .icon = icons.at(kind),
                        .colour = joltColour(static_cast<JoltKind>(kind))});
    }
    return Rows::of(rows);
}

Colour joltColour(JoltKind kind)
{
    return std::array{style::lastResort, style::lane, style::offNetwork}.at(static_cast<std::size_t>(kind));
}

Colour stripColour(RideState state)
{
    return state == RideState::Idle ? style::ground.towards(style::cab(state), 0.25) : style::cab(state);
}

} // namespace kerbside::editor
