#include "app/editor/workspaces/fares/fare_charts.h"

#include "app/editor/base/round_step.h"
#include "app/editor/base/wording.h"
#include "app/editor/drawing/mesh.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/fares/guard.h"

namespace kerbside::editor {
namespace {

constexpr std::size_t binCount = 36;
/// More would only pile up, and slow the slider.
constexpr std::size_t mostDots = 2000;

/// The scatter chart's series, from the bottom up: the baseline, the tariff, and its journeys at the minimum.
constexpr std::array<Colour, 3> dotColours{style::note.faded(0.5), Colour{0x5aa9ff, 0.75},
                                           style::warning.faded(0.75)};

QString money(const FareSettings& settings, Money amount)
{
    return asText(formatMoney(amount, settings.currency));
}

Rows figureRows(const Spread& now, const std::optional<Spread>& before, const FareSettings& settings)
{
    std::vector<Row> rows;
    for (const auto& [title, figure] : {std::pair(FareCharts::tr("Cheapest"), &Spread::min),
                                        std::pair(FareCharts::tr("Median"), &Spread::median),
                                        std::pair(FareCharts::tr("Mean"), &Spread::mean),
                                        std::pair(FareCharts::tr("Dearest"), &Spread::max)}) {
        const QString was = before ? money(settings, (*before).*figure) + QStringLiteral(" → ") : QString();
        rows.push_back({title, now.pairs == 0 ? QStringLiteral("–") : was + money(settings, now.*figure)});
    }
    const QString was = before ? countText(before->onFloor) + QStringLiteral(" → ") : QString();
    rows.push_back({FareCharts::tr("At the minimum"),
                    was + FareCharts::tr("%1 of %2").arg(countText(now.onFloor), countText(now.pairs))});
    return Rows::of(rows);
}

std::vector<ChartMark> barsOf(const FareHistogram& bins, double top, const FareSettings& settings)
{
    std::vector<ChartMark> bars;
    const double span = 1 / static_cast<double>(bins.counts.size());
    for (Money from = bins.firstBin; const std::size_t count : bins.counts) {
        const QString label = FareCharts::tr("%1 to %2: %3")
                                  .arg(money(settings, from), money(settings, from + bins.binWidth - 1),
                                       asText(counted(count, "journey")));
        bars.push_back(
            {static_cast<double>(bars.size()) * span, label, span, static_cast<double>(count) / top});
        from += bins.binWidth;
    }
    return bars;
}

} // namespace

Colour fareColour(Money fare, MoneyRange range)
{
    constexpr std::array<Colour, 5> scale{{{0x5a3d9a}, {0x3b6fa8}, {0x21a08f}, {0x6ece58}, {0xfde725}}};
    const double share = static_cast<double>(fare - range.lowest) /
                         static_cast<double>(std::max<Money>(range.highest - range.lowest, 1));
    const double at = std::clamp(share, 0.0, 0.9999) * (scale.size() - 1);
    const auto step = static_cast<std::size_t>(at);
    return scale.at(step).towards(scale.at(step + 1), at - std::floor(at));
}

FareCharts::FareCharts()
{
    m_dots.draw = [this](const View& view, Mesh& mesh) {
        for (std::size_t series = 0; series < m_scatter.lines().size(); ++series) {
            for (const Vec2 point : m_scatter.lines()[series]) {
                mesh.dot({point.x * view.sizePx.x, point.y * view.sizePx.y}, {dotColours.at(series), 0, 1.7});
            }
        }
    };
}

void FareCharts::count(const JourneyList& journeys, const FareSettings& settings, const Tariff& steady)
{
    if (journeys != m_journeys) {
        m_journeys = journeys;
        m_now = m_steady = m_before = std::nullopt;
        m_longestM = 0;
        for (const Journey& journey : *journeys) {
            m_longestM = std::max(m_longestM, journey.travel.lengthM());
        }
    }
    const auto update = [&journeys](std::optional<FareCounts>& counts, const std::optional<Tariff>& tariff) {
        if (!tariff) {
            counts.reset();
        } else if (!counts || counts->tariff() != *tariff) {
            counts.emplace(*tariff, *journeys);
        }
    };
    update(m_now, settings.tariff);
    update(m_steady, steady);
    update(m_before, settings.baseline);
}

void FareCharts::show(const JourneyList& journeys, const FareSettings& settings, const Tariff& steady)
{
    if (journeys == m_journeys && settings == m_settings && m_steady && steady == m_steady->tariff()) {
        return;
    }
    m_settings = settings;
    count(journeys, settings, steady);
    const Spread spread = m_now->spread();
    const auto before = m_before ? std::optional(m_before->spread()) : std::nullopt;
    m_figures.show(figureRows(spread, before, settings));
    const std::vector<Problem> problems = guardFares(spread, settings);
    m_warning = problems.empty() ? QString() : asText(problems.back().message);

    const Money target = settings.targetMean.value_or(spread.mean);
    const Spread held = m_steady->spread();
    const Money lowest = std::min({spread.min, target, before.value_or(spread).min, held.min});
    const Money highest = std::max({spread.max, target, before.value_or(spread).max, held.max, lowest + 100});
    const FareHistogram empty = fareBins(lowest, highest, binCount);
    const FareHistogram oldBins = m_before ? m_before->addedTo(empty) : empty;
    m_bins = m_now->addedTo(empty);
    const auto low = static_cast<double>(empty.firstBin);
    const double range = static_cast<double>(empty.binWidth) * static_cast<double>(empty.counts.size());
    const auto marker = [&](const QString& name, Money fare) {
        return ChartMark{(static_cast<double>(fare) - low) / range, name + ' ' + money(settings, fare)};
    };

    Plot plot{.xTicks = ticks(low, low + range, roundStep(range / 6),
                              [&](double fare) { return money(settings, std::llround(fare)); })};
    const double top = riseTo(
        static_cast<double>(std::max(std::ranges::max(m_bins.counts), std::ranges::max(oldBins.counts))), 1,
        plot);
    std::vector<ChartMark> floor;
    if (!journeys->empty()) {
        plot.bars = barsOf(m_bins, top, settings);
        plot.markers = {marker(tr("Mean"), spread.mean), marker(tr("Median"), spread.median)};
        if (settings.targetMean) {
            plot.markers.push_back(marker(tr("Target"), target));
        }
    }
    if (spread.onFloor > 0) {
        const ChartMark& bar =
            plot.bars.at(static_cast<std::size_t>((spread.min - empty.firstBin) / empty.binWidth));
        floor.push_back({bar.at, {}, bar.span, static_cast<double>(spread.onFloor) / top});
    }
    m_histogram.show(plot);
    m_floor.show(floor);
    m_baseline.show(before && !journeys->empty() ? barsOf(oldBins, top, settings) : std::vector<ChartMark>());
    showScatter(*journeys, settings, highest);
    emit changed();
}

void FareCharts::showScatter(const std::vector<Journey>& journeys, const FareSettings& settings,
                             Money highest)
{
    const double metresPerUnit = settings.distanceUnit == DistanceUnit::Miles ? metresPerMile : 1000;
    const double longest = std::max(0.1, m_longestM / metresPerUnit);
    const double step = roundStep(longest / 5);
    const double right = std::ceil(longest / step) * step;
    Plot plot{.xTicks = ticks(0, right, step, [](double length) { return QString::number(length); })};
    const double top = 100 * riseTo(static_cast<double>(highest) / 100, 0.01, plot);
    plot.lines.resize(journeys.empty() ? 0 : dotColours.size());
    for (std::size_t i = 0; i < journeys.size(); i += journeys.size() / mostDots + 1) {
        const Travel travel = journeys[i].travel;
        const double x = travel.lengthM() / metresPerUnit / right;
        const Money fare = fareFor(settings.tariff, travel);
        plot.lines[fare == settings.tariff.minimum ? 2 : 1].push_back({x, static_cast<double>(fare) / top});
        if (settings.baseline) {
            plot.lines[0].push_back({x, static_cast<double>(fareFor(*settings.baseline, travel)) / top});
        }
    }
    m_scatter.show(plot);
    emit m_dots.changed();
}

MoneyRange FareCharts::rangeOfBar(int bar) const
{
    const Money from = m_bins.firstBin + bar * m_bins.binWidth;
    return {from, from + m_bins.binWidth - 1};
}

} // namespace kerbside::editor
