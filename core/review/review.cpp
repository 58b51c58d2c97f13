#include "core/review/review.h"

#include "core/review/detectors.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace kerbside {
namespace {

/// Cars that cross at speed are in each other's way for about three times as long as this.
constexpr double lookEveryS = 0.1;
constexpr double surveyEveryS = 1;

/// For a list that was in order a moment ago, and mostly still is.
template <class Item>
void sortAgain(std::vector<Item>& items)
{
    std::size_t movesLeft = 8 * items.size();
    for (std::size_t next = 1; next < items.size(); ++next) {
        for (std::size_t at = next; at > 0 && items[at] < items[at - 1]; --at) {
            std::swap(items[at], items[at - 1]);
            if (--movesLeft == 0) {
                std::ranges::sort(items);
                return;
            }
        }
    }
}

struct Tally {
    void add(const Sample& sample, const LaneReading& reading, double strideM)
    {
        lane.add(reading.errorM);
        waypoint.add(reading.waypointErrorM);
        drivenM += strideM;
        // Of equal errors the earliest stands, in whatever order they come.
        if (reading.errorM > worstM || (reading.errorM == worstM && std::pair(sample.t, sample.vehicle) <
                                                                        std::pair(worstT, worstVehicle))) {
            worstM = reading.errorM;
            worstT = sample.t;
            worstVehicle = sample.vehicle;
        }
    }

    ReviewFigures figures() const
    {
        return {lane.count(), lane.figures(), waypoint.figures(), worstT, worstVehicle, drivenM};
    }

    LaneErrorTally lane{LaneErrorTally::Grain::Coarse};
    LaneErrorTally waypoint{LaneErrorTally::Grain::Coarse};
    double drivenM = 0;
    double worstM = -1;
    double worstT = 0;
    VehicleId worstVehicle;
};

} // namespace

struct Review::Parts {
    Parts(std::shared_ptr<const Bake> town, VehicleNames given, Evidence evidence)
        : bake(std::move(town)),
          names(std::move(given)), context{*bake, *bake->graph, bake->settings.review, evidence},
          gauge(*bake->graph), detectors(makeDetectors(context)), edges(bake->graph->edges.size())
    {
        makeRoomFor(names.size());
    }

    void makeRoomFor(std::size_t count)
    {
        while (isPresent.size() < count) {
            context.tracks.add({});
            context.whereabouts.add({});
            byVehicle.add({});
            if (const VehicleId id = isPresent.add(0); !names.contains(id)) {
                names.add(cabName(id));
            }
        }
    }

    /// Gives the length of the stride that it ends, or zero.
    double watch(const Sample& sample, const LaneReading& reading)
    {
        if (seconds.empty()) {
            firstT = sample.t;
        } else if (sample.t > lastT) {
            lookAtFleet();
        }
        lastT = sample.t;
        context.signalLog.advance(sample.t);
        makeRoomFor(sample.vehicle.index() + 1);
        Track& track = context.tracks[sample.vehicle];
        track.advance(sample, reading);
        context.whereabouts[sample.vehicle] = {sample.pos.xy(), sample.t, sample.t - track.before.t};
        if (std::exchange(isPresent[sample.vehicle], 1) == 0) {
            context.present.push_back(sample.vehicle);
            context.longestM = std::max(context.longestM, context.sizeOf(track).lengthM);
        }
        chart(sample.t, track.reading.errorM);
        for (const auto& detector : detectors) {
            detector->watch(context, track);
        }
        return track.stride ? track.stride->lengthM : 0;
    }

    void orderByVehicle(std::span<const Sample> samples)
    {
        order.resize(samples.size());
        std::iota(order.begin(), order.end(), 0);
        // With one sample or so for each vehicle, there is nothing to gain.
        if (samples.size() < 2 * byVehicle.size()) {
            return;
        }
        std::vector<std::size_t> next(byVehicle.size());
        for (const Sample& sample : samples) {
            next.resize(std::max(next.size(), sample.vehicle.index() + 1));
            ++next[sample.vehicle.index()];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
        for (std::size_t i = 0; i < samples.size(); ++i) {
            order[next[samples[i].vehicle.index()]++] = i;
        }
    }

    /// A large fleet's lanes and tallies outgrow the processor's cache. So the parts that need no other
    /// vehicle take all of one vehicle's samples in a row.
    void take(std::span<const Sample> samples)
    {
        orderByVehicle(samples);
        readings.resize(samples.size());
        stridesM.resize(samples.size());
        for (const std::size_t i : order) {
            readings[i] = gauge.read(samples[i]);
        }
        for (std::size_t i = 0; i < samples.size(); ++i) {
            stridesM[i] = watch(samples[i], readings[i]);
            fleet.add(samples[i], readings[i], stridesM[i]);
        }
        for (const std::size_t i : order) {
            byVehicle[samples[i].vehicle].add(samples[i], readings[i], stridesM[i]);
            edges[samples[i].edge].add(samples[i], readings[i], stridesM[i]);
        }
    }

    void chart(double t, double errorM)
    {
        if (seconds.empty() || t + timeSlackS >= seconds.back().t + 1) {
            seconds.push_back({.t = std::floor(t + timeSlackS)});
            samplesThisSecond = 0;
        }
        LaneErrorSecond& now = seconds.back();
        now.meanM += (errorM - now.meanM) / static_cast<double>(++samplesThisSecond);
        now.maxM = std::max(now.maxM, errorM);
    }

    /// Once every sample of the latest moment is in.
    void lookAtFleet()
    {
        if (lastT + timeSlackS < nextLookT) {
            return;
        }
        nextLookT = lastT + lookEveryS;
        std::erase_if(context.present, [this](VehicleId id) {
            isPresent[id] = context.whereabouts[id].isPresentAt(lastT) ? 1 : 0;
            return isPresent[id] == 0;
        });
        eastwards.clear();
        for (const VehicleId id : context.present) {
            eastwards.emplace_back(context.whereabouts[id].pos.x, id);
        }
        sortAgain(eastwards);
        std::ranges::transform(eastwards, context.present.begin(), &std::pair<double, VehicleId>::second);
        for (const auto& detector : detectors) {
            detector->lookAtFleet(context, lastT);
        }
        if (lastT + timeSlackS >= nextSurveyT) {
            nextSurveyT = lastT + surveyEveryS;
            for (const auto& detector : detectors) {
                detector->surveyFleet(context, lastT);
            }
        }
    }

    std::shared_ptr<const Bake> bake;
    VehicleNames names;
    ReviewContext context;
    LaneGauge gauge;
    std::vector<std::unique_ptr<Detector>> detectors;
    /// 1 for each vehicle in `context.present`.
    Table<VehicleId, std::uint8_t> isPresent;
    Table<VehicleId, Tally> byVehicle;
    Table<EdgeId, Tally> edges;
    Tally fleet{LaneErrorTally(), LaneErrorTally()};
    std::vector<std::pair<double, VehicleId>> eastwards;
    /// For each of the samples that were added last.
    std::vector<LaneReading> readings;
    std::vector<double> stridesM;
    /// Their positions, vehicle by vehicle.
    std::vector<std::size_t> order;
    std::vector<LaneErrorSecond> seconds;
    std::size_t samplesThisSecond = 0;
    double firstT = 0;
    double lastT = 0;
    double nextLookT = std::numeric_limits<double>::lowest();
    double nextSurveyT = std::numeric_limits<double>::lowest();
    bool finished = false;
};

Review::Review(std::shared_ptr<const Bake> bake, VehicleNames names, Evidence evidence)
    : m_parts(std::make_unique<Parts>(std::move(bake), std::move(names), evidence))
{
}

Review::Review(Review&&) noexcept = default;
Review& Review::operator=(Review&&) noexcept = default;
Review::~Review() = default;

void Review::add(std::span<const Sample> samples)
{
    if (m_parts->finished) {
        throw std::logic_error("samples were added to a finished review");
    }
    m_parts->take(samples);
}

void Review::addSignals(std::span<const SignalChange> changes)
{
    m_parts->context.signalLog.add(changes);
}

void Review::addNames(const VehicleNames& names)
{
    for (std::size_t index = m_parts->names.size(); index < names.size(); ++index) {
        m_parts->names.add(names[VehicleId(index)]);
    }
    m_parts->makeRoomFor(names.size());
}

const Congestion& Review::congestion() const
{
    return m_parts->context.congestion;
}

std::span<const LaneReading> Review::readings() const
{
    return m_parts->readings;
}

void Review::finish()
{
    Parts& parts = *m_parts;
    if (std::exchange(parts.finished, true)) {
        return;
    }
    parts.nextLookT = parts.lastT;
    parts.nextSurveyT = parts.lastT;
    parts.lookAtFleet();
    parts.context.incidents.worded(*parts.bake, parts.names);
    parts.context.incidents.sortByTime();
}

const std::vector<Incident>& Review::incidents() const
{
    return m_parts->context.incidents.worded(*m_parts->bake, m_parts->names);
}

ReviewFigures Review::fleetFigures() const
{
    ReviewFigures figures = m_parts->fleet.figures();
    figures.incidents = incidents().size();
    return figures;
}

Table<VehicleId, ReviewFigures> Review::vehicleFigures() const
{
    Table<VehicleId, ReviewFigures> figures;
    for (const Tally& tally : m_parts->byVehicle) {
        figures.add(tally.figures());
    }
    for (const Incident& incident : incidents()) {
        ++figures[incident.vehicle].incidents;
        for (const VehicleId other : incident.others) {
            ++figures[other].incidents;
        }
    }
    return figures;
}

Table<EdgeId, ReviewFigures> Review::edgeFigures() const
{
    Table<EdgeId, ReviewFigures> figures;
    for (const Tally& tally : m_parts->edges) {
        figures.add(tally.figures());
    }
    for (const Incident& incident : incidents()) {
        ++figures[incident.edge].incidents;
    }
    return figures;
}

LaneErrorFigures Review::laneError() const
{
    return m_parts->fleet.lane.figures();
}

const std::vector<LaneErrorSecond>& Review::laneErrorBySecond() const
{
    return m_parts->seconds;
}

const VehicleNames& Review::names() const
{
    return m_parts->names;
}

double Review::seconds() const
{
    return m_parts->lastT - m_parts->firstT;
}

} // namespace kerbside
