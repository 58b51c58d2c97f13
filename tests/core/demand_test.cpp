// The town's requests: how many, when and where, what they are quoted, and how long they wait.
#include "core/booking/booking.h"
#include "core/run/waits.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>
#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

Town townWith(const SettingValues& settings)
{
    Town town = gridTown(3);
    town.project.settings = settings;
    town.project.settings.emplace("fleet.requestsPerHour", "60");
    return town;
}

void runTo(Simulation& fleet, double t)
{
    while (fleet.time() < t) {
        fleet.step();
        fleet.takeSamples();
    }
}

Table<RideId, Ride> ridesIn(const Town& town, std::size_t cabs, double seconds)
{
    Simulation fleet(town.baked(), {.cabs = cabs});
    runTo(fleet, seconds);
    return fleet.rides();
}

} // namespace

class DemandTest : public QObject {
    Q_OBJECT

private slots:
    void moreCabsBringNoMoreCustomers()
    {
        const auto few = ridesIn(townWith({}), 2, 3599.9);
        const auto many = ridesIn(townWith({}), 8, 3599.9);
        QCOMPARE(few.size(), 60U);
        QVERIFY(std::ranges::equal(few, many, [](const Ride& one, const Ride& other) {
            return one.from == other.from && one.to == other.to && one.requestedAt == other.requestedAt;
        }));
        QVERIFY(waitFigures(waitsOf(many)).meanS < waitFigures(waitsOf(few)).meanS);
        QVERIFY(ridesIn(townWith({{"fleet.requestsPerHour", "0"}}), 2, 600).empty());
    }

    void requestsFollowTheTownsDay()
    {
        // A day takes an hour, from midnight, and its last quarter is three times as busy as its first.
        const auto rides =
            ridesIn(townWith({{"fleet.requestsPerHour", "400"},
                              {"clock.start", "00:00"},
                              {"clock.rate", "24"},
                              {"fleet.dayProfile", "1,1,1,1,1,1, 0,0,0,0,0,0, 0,0,0,0,0,0, 3,3,3,3,3,3"}}),
                    1, 3599);
        const auto between = [&rides](double fromS, double toS) {
            return static_cast<double>(std::ranges::count_if(rides, [=](const Ride& ride) {
                return ride.requestedAt >= fromS && ride.requestedAt < toS;
            }));
        };
        CHECK_NEAR(between(0, 3600), 400, 2);
        CHECK_NEAR(between(0, 901), 100, 25);
        QCOMPARE(between(901, 2699), 0);
    }

    void aPlacesDemandIsItsShareOfRides()
    {
        Town town = townWith({{"fleet.requestsPerHour", "3600"}});
        const auto others = static_cast<double>(town.level.places.size() - 2);
        town.level.places[PlaceId(0)].demand = 0;
        town.level.places[PlaceId(1)].demand = others;
        const auto rides = ridesIn(town, 1, 600);
        QCOMPARE(std::ranges::count(rides, PlaceId(0), &Ride::from) +
                     std::ranges::count(rides, PlaceId(0), &Ride::to),
                 0);
        CHECK_NEAR(static_cast<double>(std::ranges::count(rides, PlaceId(1), &Ride::from)) /
                       static_cast<double>(rides.size()),
                   0.5, 0.06);
    }

    void aPassengerGivesUpAtTheirPatienceAndNotBefore()
    {
        const auto rides =
            ridesIn(townWith({{"fleet.requestsPerHour", "200"}, {"fleet.patienceS", "60"}}), 2, 1200);
        QVERIFY(ridesGivenUp(rides) > 10 && waitsOf(rides).size() > 3);
        for (const Ride& ride : rides) {
            QVERIFY(ride.waitS().value_or(0) <= 60.1);
            QVERIFY(!ride.gaveUp || (ride.cancelled && !ride.charge && ride.requestedAt < 1140));
            QVERIFY(ride.requestedAt > 1139 || ride.gaveUp || ride.cabArrivedAt);
        }
    }

    void aPlayersDelayIsNoPartOfTheWait()
    {
        const auto bake = townWith({{"fleet.requestsPerHour", "0"}, {"fleet.patienceS", "1"}}).baked();
        Simulation fleet(bake, {.cabs = 1});
        Booking phone(bake, fleet);
        QVERIFY(phone.stand(bake->level->places[PlaceId(0)].pos.xy()) && phone.quote(PlaceId(7)) &&
                phone.book());
        runTo(fleet, 600);
        phone.update();
        QVERIFY(phone.board());
        QVERIFY(fleet.rides()[RideId(0)].waitS().value() < 200);
    }

    void aQuoteStandsWhateverTheClockDoes()
    {
        const auto bake =
            townWith(
                {{"fleet.requestsPerHour", "0"}, {"clock.start", "21:59"}, {"fare.bands", "22:00-06:00=2"}})
                .baked();
        Simulation fleet(bake, {.cabs = 1});
        Booking phone(bake, fleet);
        QVERIFY(phone.stand(bake->level->places[PlaceId(0)].pos.xy()) && phone.quote(PlaceId(7)));
        const BookingScreen byDay = phone.screen();
        runTo(fleet, 61);
        phone.update();
        QVERIFY(phone.screen().offers != byDay.offers);
        QVERIFY(phone.book());
        for (int minute = 2; minute < 12 && phone.state() != RideState::Arrived; ++minute) {
            runTo(fleet, 60.0 * minute);
            phone.update();
            phone.board();
        }
        QCOMPARE(byDay.wallet - phone.screen().wallet, byDay.quote.value().fare);
    }

    void theSurgeRisesWithTheQueueToItsCap()
    {
        const auto rides = ridesIn(townWith({{"fleet.requestsPerHour", "600"},
                                             {"fare.surgeStepPercent", "10"},
                                             {"fare.surgeCapPercent", "150"}}),
                                   1, 400);
        std::set<std::int32_t> surges;
        for (const Ride& ride : rides) {
            surges.insert(ride.price.occasion.surgePercent);
            QCOMPARE(ride.charge.value_or(ride.quote), ride.price.fare());
        }
        QCOMPARE(surges, (std::set{100, 110, 120, 130, 140, 150}));
    }

    void aRideOfAClassIsCarriedByACabOfThatClass()
    {
        Simulation fleet(
            townWith({{"fare.classes", "patrol: extraPercent=100"}, {"fleet.mix", "patrol=50"}}).baked(),
            {.cabs = 6});
        runTo(fleet, 3000);
        std::size_t ofClass = 0;
        for (const Ride& ride : fleet.rides()) {
            if (ride.vehicle && ride.price.occasion.type != cabType) {
                QVERIFY(fleet.cab(ride.vehicle).type == ride.price.occasion.type);
                QCOMPARE(ride.price.base, 500);
                ++ofClass;
            }
        }
        QVERIFY(ofClass > fleet.rides().size() / 3 && ofClass < fleet.rides().size() * 2 / 3);
    }
};

QTEST_GUILESS_MAIN(DemandTest)
#include "demand_test.moc"
