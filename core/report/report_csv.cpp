#include "core/report/report_csv.h"

#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/format/quoting.h"

#include <map>

namespace kerbside {
namespace {

constexpr int timeDecimals = 3;
constexpr int errorDecimals = 4;
constexpr const char* figureColumns =
    "samples,drivenM,laneMedianM,laneP99M,laneMaxM,waypointMedianM,waypointP99M,waypointMaxM,incidents\n";

std::string line(const std::vector<std::string>& cells)
{
    return joined(cells, ",") + "\n";
}

std::string figureCells(const ReviewFigures& figures)
{
    std::vector<std::string> cells{std::to_string(figures.samples), decimal(figures.drivenM, 1)};
    for (const LaneErrorFigures& error : {figures.lane, figures.waypoint}) {
        for (const double metres : {error.medianM, error.p99M, error.maxM}) {
            cells.push_back(decimal(metres, errorDecimals));
        }
    }
    cells.push_back(std::to_string(figures.incidents));
    return joined(cells, ",");
}

std::string nameCell(const RunReport& report, VehicleId vehicle)
{
    return vehicle ? csvText(report.facts.names[vehicle]) : "";
}

} // namespace

std::string incidentsCsv(const RunReport& report)
{
    const Frame frame = report.bake->level->frame;
    const int decimals = positionDecimals(frame) - 1;
    std::string csv = "kind,vehicle,t,endT,x,y,z,edge,road,size,unit,message,cause,fix\n";
    for (const Incident& incident : report.incidents) {
        const Vec3 pos = fromInternal(frame, incident.pos);
        csv += line({csvText(incident.kind), nameCell(report, incident.vehicle),
                     decimal(incident.t, timeDecimals), decimal(incident.endT, timeDecimals),
                     decimal(pos.x, decimals), decimal(pos.y, decimals), decimal(pos.z, decimals),
                     incident.edge ? std::to_string(incident.edge.index()) : "",
                     csvText(report.roadOf(incident.edge)), decimal(incident.size, 3), csvText(incident.unit),
                     csvText(incident.message), csvText(incident.cause), csvText(incident.fix)});
    }
    return csv;
}

std::string edgesCsv(const RunReport& report)
{
    std::string csv = std::string("edge,road,") + figureColumns;
    for (const EdgeId edge : report.worstEdges()) {
        csv += line(
            {std::to_string(edge.index()), csvText(report.roadOf(edge)), figureCells(report.edges[edge])});
    }
    return csv;
}

std::string vehiclesCsv(const RunReport& report)
{
    std::string csv = std::string("vehicle,") + figureColumns;
    for (const VehicleId vehicle : report.worstVehicles()) {
        csv += line({nameCell(report, vehicle), figureCells(report.vehicles[vehicle])});
    }
    return csv;
}

std::string ridesCsv(const RunReport& report)
{
    const auto place = [&report](PlaceId id) {
        return id ? csvText(placeLabel(report.bake->level->places[id])) : "";
    };
    const auto moment = [](std::optional<double> t) { return t ? decimal(*t, timeDecimals) : ""; };
    std::string csv = "vehicle,from,to,requestedS,pickedUpS,completedS,lengthM,quote,charge,waitS,gaveUp\n";
    for (const Ride& ride : report.facts.rides) {
        csv +=
            line({nameCell(report, ride.vehicle), place(ride.from), place(ride.to), moment(ride.requestedAt),
                  moment(ride.pickedUpAt), moment(ride.completedAt), decimal(ride.travel.lengthM(), 1),
                  std::to_string(ride.quote), ride.charge ? std::to_string(*ride.charge) : "",
                  moment(ride.waitS()), ride.gaveUp ? "true" : "false"});
    }
    return csv;
}

std::string seriesCsv(const RunSeries& series)
{
    std::vector<std::pair<std::string, const TimeSeries*>> measures{
        {"laneErrorM", &series.laneErrorM},
        {"heightM", &series.heightM},
        {series.vehicle ? "speedMph" : "speedPercentOfLimit", &series.speed}};
    if (series.vehicle) {
        measures.emplace_back("limitMph", &series.limit);
    }
    std::vector<std::string> header{"t"};
    std::map<double, std::vector<std::string>> rows;
    for (const auto& [name, values] : measures) {
        for (const Extent& extent : values->extents()) {
            std::vector<std::string>& cells = rows[extent.t];
            cells.resize(1 + 2 * measures.size());
            cells[header.size()] = decimal(extent.low, errorDecimals);
            cells[header.size() + 1] = decimal(extent.high, errorDecimals);
        }
        header.insert(header.end(), {name + "Min", name + "Max"});
    }
    std::string csv = line(header);
    for (auto& [t, cells] : rows) {
        cells.front() = decimal(t, timeDecimals);
        csv += line(cells);
    }
    return csv;
}

} // namespace kerbside
