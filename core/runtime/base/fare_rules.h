// A town's whole tariff: its classes of cab, time bands, zones, surge and rounding.
#pragma once

#include "core/runtime/base/fare.h"
#include "core/runtime/base/money_format.h"
#include "core/runtime/base/price.h"

#include <memory>
#include <string>
#include <vector>

namespace kerbside {

/// A vehicle type that has a tariff.
struct CabClass {
    std::string name;
    VehicleTypeId type = cabType;
    Tariff tariff;

    bool operator==(const CabClass&) const = default;
};

constexpr std::size_t mostZoneNameBytes = 60;

struct FareZone {
    std::string name;
    /// Charged once on a ride that starts in the zone, ends in it, or both.
    Money surcharge = 0;
};

/// It holds in both directions. The two zones may be the same.
struct FixedFare {
    ZoneId one;
    ZoneId other;
    Money fare = 0;
};

struct Zoning {
    Table<ZoneId, FareZone> zones;
    std::vector<FixedFare> fixedFares;
    /// Empty where there are no zones.
    Table<PlaceId, ZoneId> places;

    ZoneId zoneOf(PlaceId place) const { return places.contains(place) ? places[place] : ZoneId(); }
    /// Sets the surcharge and the fixed fare.
    void apply(FareTerms& terms, ZoneId from, ZoneId to) const;
};

/// The most that a time band or the surge may multiply a fare by.
constexpr std::int32_t mostFareFactor = 10;

struct FareRules {
    /// The first is the cab's, which every other type charges too.
    std::vector<CabClass> classes{{"cab"}};
    /// No two overlap.
    std::vector<TimeBand> bands;
    /// Never null.
    std::shared_ptr<const Zoning> zoning = std::make_shared<const Zoning>();
    Money roundTo = 1;
    /// Zero turns the surge off.
    std::int32_t surgeStepPercent = 0;
    std::int32_t surgeCapPercent = 100;
    MoneyFormat money;

    const CabClass& classOf(VehicleTypeId type) const;
    /// Outside every band it is one that changes nothing.
    TimeBand bandAt(std::int32_t minute) const;
    /// One step for each request that waits beyond the cabs that are free, shared among those cabs and one.
    std::int32_t surgePercent(std::size_t requestsWaiting, std::size_t cabsFree) const;

    Price price(PlaceId from, PlaceId to, Travel travel, const Occasion& occasion) const;

    bool operator==(const FareRules&) const = default;
};

/// One line of a quote, as a passenger is shown it.
struct FareLine {
    enum class Kind : std::uint8_t {
        Base,
        Booking,
        Distance,
        Time,
        Minimum,
        Surcharge,
        Band,
        Surge,
        Rounding,
        Fixed
    };

    Kind kind = Kind::Base;
    std::string label;
    Money amount = 0;

    bool operator==(const FareLine&) const = default;
};

/// The amounts that are not zero, in the order in which they apply.
std::vector<FareLine> fareLines(const Price& price, const Zoning& zoning);

/// "22:00-06:00".
std::string bandHoursText(const TimeBand& band);

} // namespace kerbside
