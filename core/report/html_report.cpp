#include "core/report/html_report.h"

#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "core/report/causes.h"
#include "core/report/run_figures.h"
#include "core/report/svg.h"

#include <fmt/core.h>

#include <algorithm>

namespace kerbside {
namespace {

/// Beyond these a page is slow to open and of no more use. It says how many it leaves out.
constexpr std::size_t mostIncidents = 1000;
constexpr std::size_t mostRanked = 15;

constexpr std::string_view pageHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 1100px; margin: 0 auto; padding: 24px; background: #14171c; color: #dfe3ea;
       font: 14px/1.45 Inter, system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0 0 16px; font-size: 24px; }
a { color: #5aa9ff; }
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 8px; }
dl div { padding: 10px 12px; border-radius: 4px; background: #1f232a; }
dd { margin: 0; font-size: 18px; font-weight: 600; }
h2 { margin: 32px 0 10px; font-size: 16px; }
p, li, .dim, th { color: #99a2b0; }
svg { display: block; max-width: 100%; height: auto; border-radius: 4px; }
table { width: 100%; border-collapse: collapse; background: #1f232a; font-variant-numeric: tabular-nums; }
th, td { padding: 6px 12px; border-bottom: 1px solid #2a2f38; text-align: left; vertical-align: top; }
th { font-weight: 500; }
tr:target { background: #24384f; }
.figures { max-width: 640px; }
.figures td + td, .figures th + th, .ranked td + td, .ranked th + th { text-align: right; }
.origin td:first-child { width: 140px; color: #99a2b0; }
.origin tr:last-child td + td { font-family: monospace; user-select: all; }
.cause { display: flex; flex-wrap: wrap; gap: 0 20px; margin-top: 20px; padding: 12px; background: #1f232a; }
.cause > div { flex: 1 1 300px; }
h3 { margin: 0; font-size: 15px; }
summary { padding: 6px 12px; background: #1f232a; color: #5aa9ff; cursor: pointer; }
.short { white-space: nowrap; }
.better { color: #35b896; font-weight: 600; }
.key span { margin-right: 16px; white-space: nowrap; }
.key i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 5px; }
</style>
)";

std::string element(const char* tag, const std::string& text, const char* style = nullptr)
{
    return style == nullptr ? fmt::format("<{0}>{1}</{0}>", tag, markupText(text))
                            : fmt::format("<{0} class=\"{2}\">{1}</{0}>", tag, markupText(text), style);
}

std::string row(const char* tag, const std::vector<std::string>& cells)
{
    std::string html = "<tr>";
    for (const std::string& cell : cells) {
        html += element(tag, cell);
    }
    return html + "</tr>\n";
}

std::string figuresHtml(const RunReport& report)
{
    std::string html = "<dl>";
    for (const FigureRow& figure : figureRows(report)) {
        html += "<div>" + element("dt", figure.name, "dim") + element("dd", figure.first) + "</div>";
    }
    return html + "</dl>\n";
}

std::string comparisonHtml(const RunReport& report, const RunReport& second)
{
    std::string html = "<table class=\"figures\">" + row("th", {"", report.facts.title, second.facts.title});
    for (const FigureRow& figure : figureRows(report, &second)) {
        const auto cell = [&figure](const std::string& text, FigureRow::Lead side) {
            return element("td", text, figure.lead == side ? "better" : nullptr);
        };
        html += "<tr>" + element("td", figure.name, "dim") + cell(figure.first, FigureRow::Lead::First) +
                cell(figure.second, FigureRow::Lead::Second) + "</tr>\n";
    }
    return html + "</table>\n";
}

std::string mapHtml(const RunReport& report)
{
    const auto key = [](std::uint32_t rgb, std::string_view label) {
        return fmt::format("<span><i style=\"background: #{:06x}\"></i>{}</span> ", rgb, label);
    };
    std::string html =
        "<h2>Worst lane error on each road</h2>\n" + mapSvg(report, mostIncidents) + "<p class=\"key\">";
    for (const HeatClass& heat : heatClasses) {
        html += key(heat.rgb, heat.label);
    }
    html += key(undrivenRgb, "Not driven") + key(0xffffff, "Incident") + "</p>\n";
    return report.bake->level->credit.empty() ? html : html + element("p", report.bake->level->credit);
}

std::string placeText(const RunReport& report, const Incident& incident)
{
    const Frame frame = report.bake->level->frame;
    const Vec3 pos = fromInternal(frame, incident.pos);
    const int decimals = metresPerUnit(frame) < 1 ? 0 : 1;
    return fmt::format("{}, {}, {} {}", decimal(pos.x, decimals), decimal(pos.y, decimals),
                       decimal(pos.z, decimals), unitName(frame));
}

std::string originHtml(const RunReport& report, const RunFiles& files)
{
    std::string html = "<table class=\"origin\">";
    for (const NamedText& fact : provenanceOf(report, files)) {
        html += row("td", {fact.name, fact.text});
    }
    return html + "</table>\n";
}

/// Those among the run's first `mostIncidents`, folded away.
std::string incidentsHtml(const RunReport& report, const Cause& cause)
{
    std::string rows;
    std::size_t listed = 0;
    for (const Incident* incident : cause.incidents) {
        const auto index = static_cast<std::size_t>(incident - report.incidents.data());
        if (index >= mostIncidents) {
            break;
        }
        ++listed;
        rows += fmt::format(R"(<tr id="incident-{0}"><td class="dim short">{0}</td>)", index + 1) +
                element("td", report.clock(incident->t), "short") +
                element("td", incidentTitle(incident->kind), "short") +
                element("td", incidentSize(report, *incident), "short") +
                element("td", placeText(report, *incident), "dim short") + element("td", incident->message) +
                "</tr>\n";
    }
    const std::string summary = listed == cause.incidents.size()
                                    ? "List " + counted(listed, "incident")
                                    : fmt::format("List the first {} of {}", listed, cause.incidents.size());
    return listed == 0 ? std::string()
                       : "<details>" + element("summary", summary) + "<table>" +
                             row("th", {"No.", "Time", "Kind", "Size", "Where", "What happened"}) + rows +
                             "</table></details>\n";
}

std::string causesHtml(const RunReport& report, const PlayRun& play)
{
    const std::vector<Cause> causes = causesOf(report.incidents);
    if (causes.empty()) {
        return "<h2 id=\"incidents\">Incidents</h2>\n<p>None.</p>\n";
    }
    std::vector<const Incident*> worst(causes.size());
    std::ranges::transform(causes, worst.begin(), &Cause::worst);
    const std::vector<std::string> pictures = momentSvgs(report, worst, play);
    std::string html =
        fmt::format("<h2 id=\"incidents\">{}, with {}</h2>\n", counted(report.incidents.size(), "incident"),
                    counted(causes.size(), "cause"));
    html +=
        "<p>Each picture shows a cause's worst moment. The vehicle is orange and its track is white. Green "
        "is where it believed it was.</p>\n";
    for (std::size_t index = 0; index < causes.size(); ++index) {
        const Cause& cause = causes[index];
        const Incident& incident = *cause.worst;
        html +=
            "<section class=\"cause\">" + pictures[index] + "<div>" + element("h3", incident.cause) +
            element("p", countsByKind(cause.incidents) + ", by " + counted(cause.vehicleCount(), "vehicle")) +
            element("div", "Usual fix: " + incident.fix) +
            element("p", fmt::format("Worst, at {}: {}", report.clock(incident.worstT), incident.message)) +
            element("p", fmt::format("It began at {}, at {}, on edge {}.", report.clock(incident.t),
                                     placeText(report, incident), incident.edge.index())) +
            "</div></section>\n" + incidentsHtml(report, cause);
    }
    return html;
}

/// The first few of `worstFirst`.
template <class IdType, class NameOf>
std::string rankedHtml(const std::string& what, const std::vector<IdType>& worstFirst,
                       const Table<IdType, ReviewFigures>& figures, const NameOf& nameOf)
{
    const auto metres = [](double value) { return fmt::format("{:.3f} m", value); };
    const std::size_t shown = std::min(mostRanked, worstFirst.size());
    std::string html = fmt::format("<h2>Worst {}s <span class=\"dim\">{} of {}</span></h2>\n", what, shown,
                                   worstFirst.size());
    html += "<table class=\"ranked\">" +
            row("th", {incidentTitle(what), "Median lane error", "99th percentile", "Worst", "Incidents"});
    for (const IdType id : std::span(worstFirst).first(shown)) {
        const ReviewFigures& own = figures[id];
        html += row("td", {nameOf(id), metres(own.lane.medianM), metres(own.lane.p99M), metres(own.lane.maxM),
                           std::to_string(own.incidents)});
    }
    return html + "</table>\n";
}

} // namespace

std::string htmlReport(const RunReport& report, const RunFiles& files, const PlayRun& play,
                       const RunReport* second)
{
    const std::string title = "Review of " + report.facts.title;
    std::string html = std::string(pageHead) + element("title", title) + "\n</head>\n<body>\n" +
                       element("h1", title) + originHtml(report, files);
    for (const std::string& note : report.facts.notes) {
        html += element("p", note);
    }
    ChartSheet sheet{report, report.series, report.span};
    if (second != nullptr) {
        sheet.second = {&second->series, report.span.fromT - second->span.fromT};
        sheet.secondTitle = second->facts.title;
        sheet.span.toT = std::max(sheet.span.toT, second->span.toT + sheet.second.shiftS);
    }
    html += second != nullptr ? comparisonHtml(report, *second) : figuresHtml(report);
    html += causesHtml(report, play) + mapHtml(report) + "<h2>Charts</h2>\n" + chartsSvg(sheet);
    html += rankedHtml("edge", report.worstEdges(), report.edges, [&report](EdgeId edge) {
        return fmt::format("{} (edge {})", report.roadOf(edge), edge.index());
    });
    html += rankedHtml("vehicle", report.worstVehicles(), report.vehicles,
                       [&report](VehicleId vehicle) { return report.facts.names[vehicle]; });
    return html + "</body>\n</html>\n";
}

} // namespace kerbside
