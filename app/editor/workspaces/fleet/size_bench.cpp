#include "app/editor/workspaces/fleet/size_bench.h"

#include "app/editor/base/round_step.h"
#include "app/editor/base/setting_names.h"
#include "app/editor/base/wording.h"
#include "app/editor/drawing/colour_scale.h"
#include "core/base/text.h"
#include "core/fares/pricing.h"

#include <algorithm>
#include <cmath>

namespace kerbside::editor {

SweepChart::SweepChart()
{
    m_marks.draw = [this](const View& view, Mesh& mesh) {
        const auto stretched = [&view](Vec2 point) {
            return Vec2{point.x * view.sizePx.x, point.y * view.sizePx.y};
        };
        for (const Stroke& stroke : m_strokes) {
            stroke.from == stroke.to ? mesh.dot(stretched(stroke.from), stroke.pen)
                                     : mesh.line(stretched(stroke.from), stretched(stroke.to), stroke.pen);
        }
    };
}

void SweepChart::show(const FleetSize& size, const std::vector<Measure>& measures, const Axis& axis)
{
    const double mostCabs = size.sweep.empty() ? 10 : static_cast<double>(size.sweep.back().cabs);
    const double step = roundStep(std::max(mostCabs / 4, 1.0));
    const double right = std::ceil(mostCabs / step) * step;
    double most = axis.limit.value_or(0);
    for (const SizeResult& result : size.sweep) {
        most = std::max(most, (result.*measures.front().spread).most);
    }
    Plot plot{.xTicks = ticks(0, right, step, [](double cabs) { return numberText(cabs, 0); })};
    const double top = axis.unit * riseTo(std::min(most, axis.most) / axis.unit, axis.leastStep, plot);
    const auto at = [&](std::size_t cabs, double value) {
        return Vec2{static_cast<double>(cabs) / right, std::min(value / top, 1.0)};
    };

    m_strokes.clear();
    if (axis.limit && !size.sweep.empty()) {
        m_strokes.push_back(
            {{0, *axis.limit / top}, {1, *axis.limit / top}, {style::error.faded(0.7), 0, 0.5}});
    }
    if (size.cabs) {
        m_strokes.push_back({at(*size.cabs, 0), at(*size.cabs, top), {style::white.faded(0.6), 0, 0.5}});
    }
    plot.lines.resize(size.sweep.empty() ? 0 : measures.size());
    for (std::size_t line = 0; line < plot.lines.size(); ++line) {
        const Colour colour = groupColour(measures.size() - 1 - line);
        for (const SizeResult& result : size.sweep) {
            const SeedSpread& spread = result.*measures[line].spread;
            const Vec2 point = plot.lines[line].emplace_back(at(result.cabs, spread.all));
            m_strokes.push_back(
                {at(result.cabs, spread.least), at(result.cabs, spread.most), {colour.faded(0.4), 0, 2}});
            if (spread.all <= top) {
                m_strokes.push_back({point, point, {colour, 0, 2.5}});
            }
        }
    }
    plot.readout = [sweep = size.sweep, measures, axis, right](double along) {
        const auto nearest = std::ranges::min_element(sweep, {}, [&](const SizeResult& one) {
            return std::abs(static_cast<double>(one.cabs) - along * right);
        });
        if (nearest == sweep.end()) {
            return QString();
        }
        QStringList lines{asText(counted(nearest->cabs, "cab"))};
        for (const Measure& measure : measures) {
            const SeedSpread& spread = (*nearest).*measure.spread;
            lines.append(tr("%1 %2 (%3 to %4)")
                             .arg(measure.name, axis.valueText(spread.all), axis.valueText(spread.least),
                                  axis.valueText(spread.most)));
        }
        return lines.join('\n');
    };
    m_chart.show(plot);
    emit m_marks.changed();
}

SizeBench::SizeBench(Document& document)
    : StudyBench(document, tr("Finds the fewest cabs that keep the mean wait under the target."))
{
    show({});
}

BackgroundJob::Work SizeBench::work()
{
    m_sweptForS = std::max(m_targetS, 1);
    m_soFar = std::make_shared<Mailbox<std::vector<SizeResult>>>();
    return [this, bake = town()->bake, targetS = m_sweptForS, soFar = m_soFar](const Progress& progress) {
        const auto onSweep = [&soFar](const std::vector<SizeResult>& sweep) { soFar->leave(sweep); };
        return [this, size = sizeFleet(*bake, targetS, progress, onSweep)] {
            show(size);
            say(sentence(size.explanation));
        };
    };
}

void SizeBench::catchUp()
{
    if (const std::optional<std::vector<SizeResult>> sweep = m_soFar->take()) {
        show({.sweep = *sweep});
    }
}

bool SizeBench::stillHolds(const Bake& before, const Bake& after) const
{
    // The takings follow the fares.
    return StudyBench::stillHolds(before, after) &&
           Pricing(before.settings, before.zoning).rules() == Pricing(after.settings, after.zoning).rules();
}

void SizeBench::show(const FleetSize& size)
{
    m_size = size;
    const auto percent = [](double value) { return numberText(value, 0) + "%"; };
    const auto seconds = [](double value) { return numberText(value, 0) + " s"; };
    const MoneyFormat money = town() ? town()->bake->settings.fare.money() : MoneyFormat();
    const auto amount = [money](double value) { return asText(moneyAsText(std::llround(value), money)); };
    SweepChart::Axis waits{.leastStep = 10, .valueText = seconds, .limit = m_sweptForS};
    if (!size.sweep.empty()) {
        waits.most = std::max(3 * m_sweptForS, 1.5 * size.sweep.back().p90WaitS.most);
    }
    m_waits.show(size, {{tr("90th percentile"), &SizeResult::p90WaitS}, {tr("Mean"), &SizeResult::meanWaitS}},
                 waits);
    m_givenUp.show(size, {{tr("Given up"), &SizeResult::givenUpPercent}},
                   {.leastStep = 5, .valueText = percent, .limit = mostGivenUpPercent});
    m_utilisation.show(size, {{tr("Hired"), &SizeResult::utilisationPercent}},
                       {.leastStep = 25, .valueText = percent});
    m_takings.show(size, {{tr("Takings"), &SizeResult::takingsPerCabHour}},
                   {.unit = static_cast<double>(money.minorUnitsInMajor()), .valueText = amount});
}

} // namespace kerbside::editor
