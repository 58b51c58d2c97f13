#include "core/review/review.h"

#include "core/review/detectors.h"
#include "core/runtime/base/prefetch.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

namespace kerbside {
namespace {

/// Cars that cross at speed are in each other's way for about three times as long as this.
constexpr double lookEveryS = 0.1;
constexpr double surveyEveryS = 1;

struct Tally {
    void add(const Sample& sample, const LaneReading& reading, double strideM)
    {
        lane.add(reading.errorM);
        waypoint.add(reading.waypointErrorM);
        drivenM += strideM;
        if (reading.errorM > worstM) {
            worstM = reading.errorM;
            worstT = sample.t;
            worstVehicle = sample.vehicle;
        }
    }

    void prefetchFor(const LaneReading& reading) const
    {
        lane.prefetchFor(reading.errorM);
        waypoint.prefetchFor(reading.waypointErrorM);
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

    /// A city's tallies outgrow the processor's cache, so this prefetches the tally of a later sample's edge,
    /// and then the bins that a nearer sample will add to. With the gauge's prefetching, that saves 10% of a
    /// run of 2,000 cabs.
    void tally(std::span<const Sample> samples)
    {
        constexpr std::size_t ahead = 6;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (i + 2 * ahead < samples.size()) {
                const Tally& later = edges[samples[i + 2 * ahead].edge];
                prefetch(&later.lane);
                prefetch(&later.waypoint);
                prefetch(&later.worstM);
                edges[samples[i + ahead].edge].prefetchFor(readings[i + ahead]);
                byVehicle[samples[i + ahead].vehicle].prefetchFor(readings[i + ahead]);
            }
            for (Tally* one : {&fleet, &byVehicle[samples[i].vehicle], &edges[samples[i].edge]}) {
                one->add(samples[i], readings[i], stridesM[i]);
            }
        }
    }

    void take(std::span<const Sample> samples)
    {
        readings.clear();
        stridesM.clear();
        gauge.read(samples, readings);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            stridesM.push_back(watch(samples[i], readings[i]));
        }
        tally(samples);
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
            isPresent[id] = context.tracks[id].isPresentAt(lastT) ? 1 : 0;
            return isPresent[id] == 0;
        });
        // Sorted apart from the tracks, which are too large for the processor's cache.
        eastwards.clear();
        for (const VehicleId id : context.present) {
            eastwards.emplace_back(context.tracks[id].now.pos.x, id);
        }
        std::ranges::sort(eastwards);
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
