#include "core/report/run_figures.h"

#include "core/format/json_writer.h"
#include "core/run/waits.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

enum class Better { Neither, Less, More };

struct Figure {
    std::string name;
    std::string text;
    double value = 0;
    Better better = Better::Neither;
    /// It grows with the length of a run and the size of its fleet.
    bool isCount = false;
};

constexpr const char* noFigure = "–";

Figure counting(std::string name, std::size_t count, Better better = Better::Neither)
{
    return {std::move(name), std::to_string(count), static_cast<double>(count), better, true};
}

void addRides(std::vector<Figure>& figures, const RunReport& report)
{
    std::size_t completed = 0;
    std::vector<Money> charges;
    for (const Ride& ride : report.facts.rides) {
        completed += ride.completedAt ? 1 : 0;
        if (ride.charge) {
            charges.push_back(*ride.charge);
        }
    }
    figures.push_back(counting("Rides requested", report.facts.rides.size()));
    figures.push_back(counting("Rides completed", completed, Better::More));
    figures.push_back(counting("Rides given up", ridesGivenUp(report.facts.rides), Better::Less));
    const WaitFigures waits = waitFigures(waitsOf(report.facts.rides));
    for (const auto& [name, waitS] : {std::pair("Mean wait", waits.meanS), {"90% wait under", waits.p90S}}) {
        figures.push_back({name, waits.count > 0 ? clockFace(waitS) : noFigure, waitS, Better::Less});
    }
    figures.push_back({"Mean fare", charges.empty()
                                        ? noFigure
                                        : report.bake->settings.fare.show(spreadOf(charges, 0).mean)});
}

std::vector<Figure> figuresOf(const RunReport& report)
{
    const auto error = [&report](const char* name, double metres) {
        return Figure{name, report.fleet.samples > 0 ? fmt::format("{:.3f} m", metres) : noFigure, metres,
                      Better::Less};
    };
    std::vector<Figure> figures{counting("Vehicles", report.facts.names.size()),
                                {"Time", clockFace(report.span.seconds())},
                                {"Driven", fmt::format("{:.1f} km", report.fleet.drivenM / 1000)},
                                error("Median lane error", report.fleet.lane.medianM),
                                error("99th percentile", report.fleet.lane.p99M),
                                error("Worst lane error", report.fleet.lane.maxM),
                                error("Median to waypoint", report.fleet.waypoint.medianM)};
    addRides(figures, report);
    for (const auto& [name, kind] : {std::pair("Harsh braking", JoltKind::HarshBraking),
                                     {"Lurches", JoltKind::Lurch},
                                     {"Bumps", JoltKind::Bump}}) {
        figures.push_back(counting(name, report.series.comfort.count(kind), Better::Less));
    }
    figures.push_back(counting("Incidents", report.incidents.size(), Better::Less));
    return figures;
}

Figure incidentsOfKind(const RunReport& report, const std::string& kind)
{
    const auto count = std::ranges::count(report.incidents, kind, &Incident::kind);
    return counting(incidentTitle(kind), static_cast<std::size_t>(count), Better::Less);
}

FigureRow::Lead leadOf(const Figure& first, const Figure& second)
{
    if (first.better == Better::Neither || first.text == second.text || first.text == noFigure ||
        second.text == noFigure) {
        return FigureRow::Lead::Neither;
    }
    return (first.value < second.value) == (first.better == Better::Less) ? FigureRow::Lead::First
                                                                          : FigureRow::Lead::Second;
}

} // namespace

std::vector<FigureRow> figureRows(const RunReport& first, const RunReport* second)
{
    const RunReport& other = second != nullptr ? *second : first;
    std::vector<Figure> ours = figuresOf(first);
    std::vector<Figure> theirs = figuresOf(other);
    for (const std::string_view kind : incidentKinds) {
        const Figure our = incidentsOfKind(first, std::string(kind));
        const Figure their = incidentsOfKind(other, std::string(kind));
        if (our.value + their.value > 0) {
            ours.push_back(our);
            theirs.push_back(their);
        }
    }
    const bool sameSize = first.facts.names.size() == other.facts.names.size() &&
                          std::abs(first.span.seconds() - other.span.seconds()) <= first.span.seconds() / 20;
    std::vector<FigureRow> rows;
    rows.reserve(ours.size());
    for (std::size_t index = 0; index < ours.size(); ++index) {
        rows.push_back({ours[index].name, ours[index].text, second != nullptr ? theirs[index].text : "",
                        ours[index].isCount && !sameSize ? FigureRow::Lead::Neither
                                                         : leadOf(ours[index], theirs[index])});
    }
    return rows;
}

std::string incidentTitle(const std::string& kind)
{
    std::string title = kind;
    std::ranges::replace(title, '-', ' ');
    if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') {
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
    }
    return title;
}

std::string incidentSize(const RunReport& report, const Incident& incident)
{
    if (incident.unit == "minor units") {
        return report.bake->settings.fare.show(std::llround(incident.size));
    }
    return decimal(incident.size, incident.unit == "m" ? 2 : 1) + (incident.unit == "%" ? "" : " ") +
           incident.unit;
}

std::uint32_t heatRgb(double errorM)
{
    const auto holds = [errorM](const HeatClass& heat) { return errorM < heat.underM; };
    return std::find_if(heatClasses.begin(), heatClasses.end() - 1, holds)->rgb;
}

Table<StretchId, std::uint32_t> heatMap(const RunReport& report)
{
    const Graph& graph = *report.bake->graph;
    Table<StretchId, std::uint32_t> colours;
    for (const Stretch& stretch : graph.stretches) {
        std::optional<double> worstM;
        for (const EdgeId edge : stretch.insideJunction() ? graph.junctions[stretch.from].out
                                                          : std::vector{stretch.forward, stretch.backward}) {
            if (report.edges.contains(edge) && report.edges[edge].samples > 0) {
                worstM = std::max(worstM.value_or(0), report.edges[edge].lane.maxM);
            }
        }
        colours.add(worstM ? heatRgb(*worstM) : undrivenRgb);
    }
    return colours;
}

} // namespace kerbside
