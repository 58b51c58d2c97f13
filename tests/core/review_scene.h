// Vehicles whose tracks are written out by a test, on a street or at a crossroads, for a review to judge.
#pragma once

#include "core/bake.h"
#include "core/review/review.h"
#include "tests/support/town.h"

#include <functional>

namespace kerbside::test {

constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};

/// Where a vehicle is at each moment, or nothing while it is out of the log.
using Script = std::function<std::optional<Sample>(double t)>;

struct Scene {
    std::shared_ptr<const Bake> bake;
    std::vector<Script> scripts;
    double everyS = 0.1;
    std::vector<SignalChange> lights;

    /// On the edge that passes there in that direction.
    Sample at(Vec2 pos, Vec2 forward, double speedMps = 0) const
    {
        return {.pos = atHeight(pos, 0),
                .heading = forward.heading(),
                .speedMps = speedMps,
                .edge = laneAt(*bake, pos, forward).edge,
                .state = RideState::Riding};
    }

    void stand(Vec2 pos, Vec2 forward, RideState state = RideState::Riding, double offsetM = 0)
    {
        Sample sample = at(pos + forward.left() * offsetM, forward);
        sample.state = state;
        sample.offsetM = offsetM;
        scripts.emplace_back([sample](double) { return sample; });
    }

    /// In a straight line, believing in its first edge throughout. `change` makes the fault.
    void drive(Vec2 from, Vec2 forward, double speedMps,
               const std::function<void(Sample&, double)>& change = {})
    {
        scripts.emplace_back([=, first = at(from, forward, speedMps)](double t) {
            Sample sample = first;
            sample.pos = atHeight(from + forward * (speedMps * t), 0);
            if (change) {
                change(sample, t);
            }
            return sample;
        });
    }

    Review reviewed(double seconds) const
    {
        Review review(bake);
        review.addSignals(lights);
        for (int tick = 0; tick * everyS < seconds + 1e-6; ++tick) {
            for (std::size_t i = 0; i < scripts.size(); ++i) {
                if (std::optional<Sample> sample = scripts[i](tick * everyS)) {
                    sample->t = tick * everyS;
                    sample->vehicle = VehicleId(i);
                    review.add({&*sample, 1});
                }
            }
        }
        review.finish();
        return review;
    }

    /// The kinds of its incidents, in order.
    std::string found(double seconds) const
    {
        const Review review = reviewed(seconds);
        std::string kinds;
        for (const Incident& incident : review.incidents()) {
            kinds += (kinds.empty() ? "" : " ") + incident.kind;
        }
        return kinds;
    }

    Incident only(double seconds) const
    {
        const std::vector<Incident> incidents = reviewed(seconds).incidents();
        return incidents.size() == 1 ? incidents.front() : Incident{.kind = "not one: " + found(seconds)};
    }
};

/// 1 km east along y = 0 at 20 mph, so that the eastbound lane is at y = 1.4.
inline Scene street(double widthM = 5.6)
{
    Town town;
    town.road({{0, 0, 0}, {1000, 0, 0}}, "Long Street").widthM = widthM;
    return {town.baked()};
}

inline Scene crossroads(double crossingZ = 0)
{
    Town town;
    town.road({{-500, 0, 0}, {500, 0, 0}});
    town.road({{0, -500, crossingZ}, {0, 500, crossingZ}});
    return {town.baked()};
}

/// One cab at 8 m/s from x = 50, with something wrong from 10 s to 14 s.
inline Scene lapse(const std::function<void(Sample&)>& fault, double seconds = 4)
{
    Scene scene = street();
    scene.drive({50, 1.4}, east, 8, [=](Sample& sample, double t) {
        if (t > 9.99 && t < 9.99 + seconds) {
            fault(sample);
        }
    });
    return scene;
}

} // namespace kerbside::test
