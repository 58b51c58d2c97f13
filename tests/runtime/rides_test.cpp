// A player's ride through the C interface.
#include "core/trips/quote.h"
#include "tests/runtime/game.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

class RidesTest : public QObject {
    Q_OBJECT

private slots:
    void aRideGoesFromItsQuoteToItsCharge()
    {
        Game game(twoBlocks().baked(), emptyFleet);
        game.addCab({300, 101.4});
        KbQuote quote;
        QVERIFY(kb_fleet_quote(game.fleet(), game.place("west"), game.place("EAST"), &quote));
        CHECK_NEAR(quote.length_m, 340, 0.1);
        // 350 and 306 for the distance come to less than the minimum, with 13 for the time.
        QCOMPARE(quote.fare, 750);
        std::array<KbVec3, 200> route{};
        const std::size_t points = kb_fleet_quote_route(game.fleet(), &quote, route.data(), route.size());
        CHECK_NEAR(route[0].x, 30, 0.01);
        CHECK_NEAR(route.at(points - 1).x, 370, 0.01);

        const int ride = kb_fleet_book(game.fleet(), &quote);
        QCOMPARE(game.ride(ride).state, KB_RIDE_QUEUED);
        QVERIFY(game.ride(ride).arrives_in_s < 0);
        QVERIFY(!kb_fleet_board(game.fleet(), ride));
        game.step();
        QCOMPARE(game.ride(ride).vehicle, 0);
        QCOMPARE(game.vehicle(0).ride, ride);
        const double promisedS = game.ride(ride).arrives_in_s;
        QVERIFY(game.playUntil([&] { return game.ride(ride).state == KB_RIDE_WAITING; }, 200));
        // The estimate leaves out speeding up and slowing down.
        QVERIFY(game.time() > promisedS && game.time() < promisedS * 1.4);

        game.play(60);
        QCOMPARE(game.vehicle(0).state, KB_VEHICLE_WAITING);
        QVERIFY(!kb_fleet_alight(game.fleet(), ride));
        QVERIFY(kb_fleet_board(game.fleet(), ride));
        QVERIFY(!kb_fleet_cancel(game.fleet(), ride));
        game.play(120);
        QCOMPARE(game.ride(ride).state, KB_RIDE_ARRIVED);
        QVERIFY(kb_fleet_alight(game.fleet(), ride));
        KbRide gone;
        QVERIFY(!kb_fleet_ride(game.fleet(), ride, &gone));
        game.play(1);
        QCOMPARE(game.vehicle(0).state, KB_VEHICLE_IDLE);

        std::vector<KbEventKind> kinds;
        for (const KbEvent& event : game.events) {
            QVERIFY(event.booked && event.ride == ride);
            kinds.push_back(event.kind);
        }
        QCOMPARE(kinds, (std::vector{KB_EVENT_RIDE_REQUESTED, KB_EVENT_CAB_ASSIGNED, KB_EVENT_CAB_ARRIVED,
                                     KB_EVENT_RIDE_STARTED, KB_EVENT_RIDE_ENDED}));
        QCOMPARE(game.events.back().charge, 750);
    }

    void everyQuoteIsTheEditorsToThePenny()
    {
        Town town = randomTown(4);
        town.set("fare.minimum", "0");
        town.set("fare.bands", "11:00-13:00=1.333");
        town.set("fare.roundTo", "5");
        town.project.zones = {{"a", "East", {{150, -5000}, {5000, -5000}, {5000, 5000}, {150, 5000}}, 125},
                              {"b", "All", {{-9000, -9000}, {9000, -9000}, {9000, 9000}, {-9000, 9000}}, 10}};
        town.project.fixedFares = {{"f", "b", "b", 777}};
        Game game(town.baked(), emptyFleet);
        Router router(*game.bake().graph, *game.bake().routing);
        int compared = 0;
        const int places = std::min(kb_town_info(game.town()).places, 25);
        for (int pair = 0; pair < places * places; ++pair) {
            const Quote ours =
                quoteJourney(game.bake(), router, PlaceId(pair / places), PlaceId(pair % places));
            KbQuote theirs;
            const bool isQuoted = kb_fleet_quote(game.fleet(), pair / places, pair % places, &theirs);
            QCOMPARE(isQuoted, ours.route && ours.route->from != ours.route->to);
            if (isQuoted) {
                QCOMPARE(theirs.fare, ours.fare);
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void aNightFareIsShownLineByLineAndChargedByDay()
    {
        Town town = twoBlocks();
        town.set("fare.bands", "22:00-06:00=1.5");
        town.set("fare.currency", "€");
        town.set("fare.symbolPlace", "after-spaced");
        Game game(town.baked(), emptyFleet);
        game.addCab({12, 1.4});
        QVERIFY(!kb_fleet_set_clock(game.fleet(), {NAN, 1}) && !kb_fleet_set_clock(game.fleet(), {0, -1}));
        game.play(1);
        QVERIFY(kb_fleet_set_clock(game.fleet(), {22 * 3600, 3600}));
        KbQuote quote;
        QVERIFY(kb_fleet_quote(game.fleet(), game.place("West"), game.place("East"), &quote));
        game.play(12);
        CHECK_NEAR(kb_fleet_clock(game.fleet()).time_of_day_s, 10 * 3600, 200);

        std::array<KbFareLine, KB_MOST_FARE_LINES> lines{};
        const KbFareLine& last =
            lines.at(kb_fleet_quote_lines(game.fleet(), &quote, lines.data(), lines.size()) - 1);
        QVERIFY(last.kind == KB_FARE_BAND && last.amount == 375);
        QCOMPARE(std::string(last.label), "22:00-06:00 rate ×1.5");
        QVERIFY(game.takeRide(kb_fleet_book(game.fleet(), &quote), 400));
        std::array<char, 16> text{};
        QCOMPARE(kb_town_format_money(game.town(), game.events.back().charge, text.data(), 9), 9U);
        QCOMPARE(text[0], 0);
        kb_town_format_money(game.town(), game.events.back().charge, text.data(), text.size());
        QCOMPARE(std::string(text.data()), "11.25 €");
    }

    void aClassIsQuotedOnlyWhereTheFleetHasSuchACab()
    {
        Town town = twoBlocks();
        town.set("fare.classes", "patrol: minimum=2000");
        town.set("fleet.mix", "patrol=50, van=25");
        constexpr int van = 1;
        constexpr int patrol = 3;
        KbQuote quote;
        const auto quotes = [&quote](const Game& game, int type) {
            return kb_fleet_quote_class(game.fleet(), game.place("West"), game.place("East"), type, &quote);
        };
        QVERIFY(!quotes(Game(town.baked(), emptyFleet), patrol));
        Game game(town.baked(), {.cabs = 4, .no_passengers = true});
        QVERIFY(!quotes(game, van) && !quotes(game, 9) && !quotes(game, -1) && quotes(game, patrol));
        QCOMPARE(quote.fare, 2000);
        const int ride = kb_fleet_book(game.fleet(), &quote);
        game.step();
        QCOMPARE(game.vehicle(game.ride(ride).vehicle).type, patrol);
    }

    void aRideCanBeCancelledUntilThePassengerIsIn()
    {
        Game game(twoBlocks().baked(), emptyFleet);
        const int queued = game.book("West", "East");
        QVERIFY(kb_fleet_cancel(game.fleet(), queued));
        QVERIFY(!kb_fleet_cancel(game.fleet(), queued));
        game.addCab({12, 1.4});
        const int ride = game.book("West", "East");
        QVERIFY(game.playUntil([&] { return game.ride(ride).state == KB_RIDE_WAITING; }, 60));
        QVERIFY(kb_fleet_cancel(game.fleet(), ride));
        game.play(10);
        QVERIFY(game.vehicle(0).position.x > 50);
        QCOMPARE(game.count(KB_EVENT_RIDE_CANCELLED), 2);
        QCOMPARE(game.count(KB_EVENT_RIDE_ENDED), 0);
    }

    void whatIsNoPlaceOrNoRideIsRefused()
    {
        Town town = twoBlocks();
        town.door("Moon", {5000, 5000});
        Game game(town.baked(), emptyFleet);
        KbQuote quote;
        for (const int to : {game.place("West"), game.place("Moon"), game.place("Mars"), 5, -7}) {
            QVERIFY(!kb_fleet_quote(game.fleet(), game.place("West"), to, &quote));
            quote = {game.place("West"), to, 100};
            QCOMPARE(kb_fleet_book(game.fleet(), &quote), KB_NONE);
        }
        for (const int ride : {int{KB_NONE}, 0, 99}) {
            QVERIFY(!kb_fleet_board(game.fleet(), ride) && !kb_fleet_cancel(game.fleet(), ride) &&
                    !kb_fleet_alight(game.fleet(), ride));
        }
        QCOMPARE(kb_town_nearest_place(game.town(), {4000, 4000, 0}), game.place("East"));
    }

    void aHostThatNeverTakesEventsGetsTheLatest()
    {
        Town town = twoBlocks();
        town.set("fleet.requestsPerCabHour", "3600");
        Game game(town.baked(), {.cabs = 2});
        kb_fleet_advance(game.fleet(), 600);
        game.step();
        QVERIFY(game.events.size() < 300);
        QVERIFY(game.events.back().time_s > 598);
    }
};

QTEST_GUILESS_MAIN(RidesTest)
#include "rides_test.moc"
