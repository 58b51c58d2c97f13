#include "app/editor/workspaces/fares/fare_charts.h"

#include "app/editor/base/round_step.h"
#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"
#include "app/editor/drawing/mesh.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/fares/guard.h"
#include "core/runtime/base/random.h"

namespace kerbside::editor {
namespace {

constexpr std::size_t binCount = 36;
/// More would only pile up, and slow the slider.
constexpr std::size_t mostDots = 2000;

/// The scatter chart's series, from the bottom up: the baseline, the tariff, and its journeys at the minimum.
/// The groups of a split follow.
constexpr std::array<Colour, 3> dotColours{style::note.faded(0.5), Colour{0x5aa9ff, 0.75},
                                           style::warning.faded(0.75)};

QString money(const FareSettings& settings, Money amount)
{
    return asText(settings.show(amount));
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

std::vector<ChartMark> barsOf(const FareHistogram& bins, const std::vector<double>& counts, double top,
                              const FareSettings& settings)
{
    std::vector<ChartMark> bars;
    const double span = 1 / static_cast<double>(bins.counts.size());
    for (Money from = bins.firstBin; const double count : counts) {
        const QString label =
            FareCharts::tr("%1 to %2: %3")
                .arg(money(settings, from), money(settings, from + bins.binWidth - 1),
                     asText(counted(static_cast<std::size_t>(std::llround(count)), "journey")));
        bars.push_back({static_cast<double>(bars.size()) * span, label, span, count / top});
        from += bins.binWidth;
    }
    return bars;
}

} // namespace

FareCharts::FareCharts()
{
    m_dots.draw = [this](const View& view, Mesh& mesh) {
        for (std::size_t series = 0; series < m_scatter.lines().size(); ++series) {
            const Colour colour = series < dotColours.size()
                                      ? dotColours.at(series)
                                      : groupColour(series - dotColours.size()).faded(0.8);
            for (const Vec2 point : m_scatter.lines()[series]) {
                mesh.dot({point.x * view.sizePx.x, point.y * view.sizePx.y}, {colour, 0, 1.7});
            }
        }
    };
    m_stacks.draw = [this](const View& view, Mesh& mesh) { drawStacks(view, mesh); };
}

void FareCharts::setSplit(int split)
{
    m_split = static_cast<FareSplit>(std::clamp(split, 0, static_cast<int>(FareSplit::Class)));
    if (m_journeys) {
        refresh();
    }
}

void FareCharts::show(const JourneyList& journeys, const Pricing& pricing, const Tariff& steady)
{
    if (journeys == m_journeys && pricing == m_pricing && steady == m_steadyTariff) {
        return;
    }
    if (journeys != m_journeys) {
        m_journeys = journeys;
        m_steady = m_before = std::nullopt;
        m_longestM = 0;
        for (const Journey& journey : *journeys) {
            m_longestM = std::max(m_longestM, journey.travel.lengthM());
        }
    }
    m_pricing = pricing;
    m_steadyTariff = steady;
    refresh();
}

void FareCharts::recount(std::optional<Counted>& counted, const std::optional<Tariff>& tariff) const
{
    if (!tariff) {
        counted.reset();
    } else if (const Pricing wanted = m_pricing.with(*tariff); !counted || counted->pricing != wanted) {
        counted = {wanted, wanted == m_pricing && *tariff == m_steadyTariff
                               ? m_now
                               : FareCounts(wanted, *m_journeys)};
    }
}

void FareCharts::refresh()
{
    const FareSettings& settings = m_pricing.settings();
    // Under the hand, more fares than this would not be priced within a frame. On release they all are.
    constexpr std::size_t mostUnderHand = 500'000;
    const bool isSliding = settings.tariff != m_steadyTariff;
    const std::size_t stride =
        isSliding ? m_journeys->size() * m_pricing.cases().size() / mostUnderHand + 1 : 1;
    const FareGroups groups = splitFares(m_pricing, *m_journeys, m_split, stride);
    m_now = FareCounts::merged(groups.counts);
    recount(m_steady, m_steadyTariff);
    recount(m_before, settings.baseline);
    const Spread spread = m_now.spread();
    const auto before = m_before ? std::optional(m_before->counts.spread()) : std::nullopt;
    m_figures.show(figureRows(spread, before, settings));
    const std::vector<Problem> problems = guardFares(spread, settings);
    m_warning = problems.empty() ? QString() : asText(problems.back().message);

    const Money target = settings.targetMean.value_or(spread.mean);
    const Spread held = m_steady.value().counts.spread();
    const Money lowest = std::min({spread.min, target, before.value_or(spread).min, held.min});
    const Money highest = std::max({spread.max, target, before.value_or(spread).max, held.max, lowest + 100});
    showHistogram(spread, lowest, highest);
    showGroups(groups);
    showScatter(highest);
    emit changed();
}

void FareCharts::showHistogram(const Spread& spread, Money lowest, Money highest)
{
    const FareSettings& settings = m_pricing.settings();
    m_bins = fareBins(lowest, highest, binCount);
    const std::vector<double> now = m_now.inBins(m_bins);
    const std::vector<double> old = m_before ? m_before->counts.inBins(m_bins) : now;
    const auto low = static_cast<double>(m_bins.firstBin);
    const double range = static_cast<double>(m_bins.binWidth) * static_cast<double>(now.size());
    const auto marker = [&](const QString& name, Money fare) {
        return ChartMark{(static_cast<double>(fare) - low) / range, name + ' ' + money(settings, fare)};
    };
    Plot plot{.xTicks = ticks(low, low + range, roundStep(range / 6),
                              [&](double fare) { return money(settings, std::llround(fare)); })};
    m_top = riseTo(std::max(std::ranges::max(now), std::ranges::max(old)), 1, plot);
    if (!m_journeys->empty()) {
        plot.bars = barsOf(m_bins, now, m_top, settings);
        plot.markers = {marker(tr("Mean"), spread.mean), marker(tr("Median"), spread.median)};
        if (settings.targetMean) {
            plot.markers.push_back(marker(tr("Target"), *settings.targetMean));
        }
    }
    // With bands, classes or zones, the journeys at the minimum have several fares.
    const bool hasOneFloor = m_pricing.cases().size() == 1 && m_pricing.rules().zoning->zones.empty();
    std::vector<ChartMark> floor;
    if (spread.onFloor > 0 && hasOneFloor && m_split == FareSplit::None) {
        const ChartMark& bar = plot.bars.at(m_bins.binOf(spread.min));
        floor.push_back({bar.at, {}, bar.span, static_cast<double>(spread.onFloor) / m_top});
    }
    m_histogram.show(plot);
    m_floor.show(floor);
    m_baseline.show(m_before && !m_journeys->empty() ? barsOf(m_bins, old, m_top, settings)
                                                     : std::vector<ChartMark>());
}

void FareCharts::showGroups(const FareGroups& groups)
{
    m_stacked.clear();
    std::vector<Row> rows;
    for (std::size_t group = 0; group < groups.names.size() && m_split != FareSplit::None; ++group) {
        const FareCounts& counts = groups.counts[group];
        m_stacked.push_back(counts.inBins(m_bins));
        rows.push_back({.title = capitalised(asText(groups.names[group])),
                        .value = counts.journeys() > 0
                                     ? tr("%1 · %2%")
                                           .arg(money(m_pricing.settings(), counts.spread().mean),
                                                numberText(100 * counts.journeys() / m_now.journeys(), 0))
                                     : tr("no rides"),
                        .icon = "swatch",
                        .colour = groupColour(group)});
    }
    m_groups.show(Rows::of(rows));
    emit m_stacks.changed();
}

void FareCharts::drawStacks(const View& view, Mesh& mesh) const
{
    const double widthPx = view.sizePx.x / static_cast<double>(m_bins.counts.size());
    for (std::size_t bin = 0; bin < m_bins.counts.size(); ++bin) {
        const double left = widthPx * static_cast<double>(bin);
        double bottom = 0;
        for (std::size_t group = 0; group < m_stacked.size(); ++group) {
            const double top = bottom + m_stacked[group][bin] / m_top * view.sizePx.y;
            const double right = left + widthPx - 1;
            mesh.triangles({{left, bottom}, {right, bottom}, {right, top}, {left, top}}, {0, 1, 2, 0, 2, 3},
                           groupColour(group), 0);
            bottom = top;
        }
    }
}

void FareCharts::showScatter(Money highest)
{
    const FareSettings& settings = m_pricing.settings();
    const double metresPerUnit = settings.distanceUnit == DistanceUnit::Miles ? metresPerMile : 1000;
    const double longest = std::max(0.1, m_longestM / metresPerUnit);
    const double step = roundStep(longest / 5);
    const double right = std::ceil(longest / step) * step;
    Plot plot{.xTicks = ticks(0, right, step, [](double length) { return QString::number(length); })};
    const auto major = static_cast<double>(m_pricing.rules().money.minorUnitsInMajor());
    const double top = major * riseTo(static_cast<double>(highest) / major, 1 / major, plot);
    plot.lines.resize(m_journeys->empty() ? 0 : dotColours.size() + m_stacked.size());
    // Each dot is one journey in one case, and the cases come up as often as they do in rides.
    Random random(1);
    for (std::size_t i = 0; i < m_journeys->size(); i += m_journeys->size() / mostDots + 1) {
        const Journey& journey = (*m_journeys)[i];
        auto one = m_pricing.cases().begin();
        for (double draw = random.fraction(); draw >= one->share && one + 1 != m_pricing.cases().end();
             ++one) {
            draw -= one->share;
        }
        const Tariff& tariff = m_pricing.rules().classes[one->cabClass].tariff;
        const std::size_t plain = fareFor(tariff, journey.travel) == tariff.minimum ? 2 : 1;
        const std::size_t series =
            m_stacked.empty() ? plain : dotColours.size() + fareGroupOf(m_pricing, journey, *one, m_split);
        const double x = journey.travel.lengthM() / metresPerUnit / right;
        plot.lines[series].push_back({x, static_cast<double>(m_pricing.fare(journey, *one)) / top});
        if (m_before) {
            plot.lines[0].push_back({x, static_cast<double>(m_before->pricing.fare(journey, *one)) / top});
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
