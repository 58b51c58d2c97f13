#include "app/editor/workspaces/fleet/demand_view.h"

#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kerbside::editor {
namespace {

constexpr int hoursInDay = 24;
/// A bar of full height has this weight, and an even day's bars stand at half of it.
constexpr double fullWeight = 20;

} // namespace

DemandView::DemandView(Document& document, MapCanvas& canvas, const QObject* owner)
    : m_document(document), m_hours(hoursInDay, 0.5), m_rate(document, {"fleet.requestsPerHour"}),
      m_settings(document, {"fleet.patienceS", "fleet.landmarkPercent", "clock."})
{
    canvas.add(
        LayerDepth::Overlays, [this](const SceneSnapshot& scene, Mesh& mesh) { draw(scene, mesh); }, owner);
    connect(this, &DemandView::shownChanged, &canvas, &MapCanvas::changed);
    connect(&document, &Document::townChanged, this, &DemandView::refresh);
}

void DemandView::refresh()
{
    const FleetSettings& fleet = m_document.town()->bake->settings.fleet;
    m_ofTown = fleet.requestsPerHour.has_value();
    m_hours.fill(0.5);
    if (!fleet.dayProfile.empty()) {
        // Weights that were drawn here come back at the heights that they were drawn at.
        const double most = std::ranges::max(fleet.dayProfile);
        const double top = most > fullWeight / 4 && most <= fullWeight ? fullWeight : most;
        std::ranges::transform(fleet.dayProfile, m_hours.begin(),
                               [top](double weight) { return weight / top; });
    }
    emit changed();
}

void DemandView::drawHour(int hour, double height)
{
    m_hours[std::clamp(hour, 0, hoursInDay - 1)] =
        std::round(std::clamp(height, 0.0, 1.0) * fullWeight) / fullWeight;
    emit changed();
}

void DemandView::commit()
{
    std::vector<double> weights(hoursInDay);
    std::ranges::transform(m_hours, weights.begin(),
                           [](double height) { return std::round(height * fullWeight * 100) / 100; });
    if (std::ranges::max(weights) > 0) {
        m_settings.set("fleet.dayProfile", asText(dayProfileText(weights)));
    } else if (m_document.hasTown()) {
        refresh();
    }
}

void DemandView::useWorkingDay()
{
    m_settings.set("fleet.dayProfile",
                   "5, 3, 2, 1, 1, 3, 7, 15, 20, 13, 9, 9, 10, 10, 9, 11, 15, 19, 16, 12, 10, 10, 11, 9");
}

QString DemandView::describeHour(int hour) const
{
    const double sum = std::accumulate(m_hours.begin(), m_hours.end(), 0.0);
    if (!m_document.hasTown() || hour < 0 || hour >= hoursInDay || sum == 0) {
        return {};
    }
    const FleetSettings& fleet = m_document.town()->bake->settings.fleet;
    const double rate =
        fleet.requestsPerHour.value_or(fleet.requestsPerCabHour) * m_hours[hour] * hoursInDay / sum;
    return (m_ofTown ? tr("%1: %2 requests an hour") : tr("%1: %2 requests for each cab"))
        .arg(asText(timeOfDayText(60 * hour)), numberText(rate, rate < 10 ? 1 : 0));
}

void DemandView::draw(const SceneSnapshot& scene, Mesh& mesh) const
{
    if (!m_shown) {
        return;
    }
    // A circle's area follows its place's demand.
    constexpr double usualPx = 6;
    constexpr double mostPx = 48;
    for (const Place& place : scene.town->level().places) {
        if (place.demand != 1 || place.landmark) {
            const Colour colour = place.demand > 0 ? groupColour(place.demand == 1 ? 0 : 1) : style::error;
            const double radiusPx = std::clamp(usualPx * std::sqrt(place.demand), 3.0, mostPx);
            mesh.dot(place.pos.xy(), {colour.faded(0.5), 0, radiusPx});
        }
    }
}

} // namespace kerbside::editor
