// Time bands, zones, classes, rounding, the lines of a quote, and money as text.
#include "core/base/input_error.h"
#include "core/editing/outline_editing.h"
#include "core/fares/fare_counts.h"
#include "core/project/setting_list.h"
#include "core/runtime/base/random.h"
#include "core/trips/quote.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <numeric>

using namespace kerbside;
using namespace kerbside::test;

namespace {

DrawnZone zoneAround(const std::string& name, double x, double halfWidthM, int surcharge)
{
    return {name,
            name,
            {{x - halfWidthM, -20}, {x + halfWidthM, -20}, {x + halfWidthM, 20}, {x - halfWidthM, 20}},
            surcharge};
}

/// A kilometre at 10 m/s from Home to Work, which is 1283 and a third by the usual tariff.
Town street()
{
    Town town;
    town.road({{0, 0}, {1200, 0}}).speedMps = 10;
    town.door("Home", {100, 6}).landmark = true;
    town.door("Shop", {150, 6});
    town.door("Work", {1100, 6}).landmark = true;
    return town;
}

Quote quoteIn(const Town& town, const char* to, const std::optional<Occasion>& occasion = {})
{
    const auto bake = town.baked();
    Router router(*bake->graph, *bake->routing);
    return quoteJourney(*bake, router, placeCalled(*bake, "Home"), placeCalled(*bake, to), occasion);
}

bool takes(const char* key, const char* value)
{
    Settings settings = defaultSettings();
    return settingWithKey(key)->write(settings, value);
}

std::string shown(Money amount, const SettingValues& values)
{
    return resolveSettings({}, {.settings = values}).fare.show(amount);
}

} // namespace

class FareRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theFormulaIsExactAndItsLinesAddUp()
    {
        __extension__ using Wide = __int128;
        Random random(1);
        for (int round = 0; round < 20'000; ++round) {
            const auto upTo = [&](std::size_t usual, std::size_t most) {
                return static_cast<std::int32_t>(random.below((round % 4 == 0 ? most : usual) + 1));
            };
            const auto money = [&upTo] { return upTo(900, mostMoney); };
            const Tariff tariff{money(), money(), money(), money(), money()};
            const Travel travel{upTo(600'000, 360'000'000), upTo(3'000'000, 1'000'000'000)};
            const Zoning zoning{.zones = Table<ZoneId, FareZone>(1, {"Zone", money()}),
                                .places = Table<PlaceId, ZoneId>(1, ZoneId(0))};
            const FareRules rules{.classes = {{"cab", cabType, tariff}},
                                  .bands = {{0, 0, upTo(2000, 10'000)}},
                                  .zoning = std::make_shared<const Zoning>(zoning),
                                  .roundTo = 1 + upTo(50, 1000)};
            const Price price =
                rules.price(PlaceId(0), PlaceId(1), travel, {.surgePercent = 100 + upTo(100, 900)});

            const Wide parts = 3'000'000;
            const Wide meter = (tariff.base + tariff.booking) * parts +
                               Wide{3} * tariff.perKm * travel.millimetres +
                               Wide{50} * tariff.perMinute * travel.milliseconds;
            const Wide whole =
                (std::max(meter, tariff.minimum * parts) + zoning.zones[ZoneId(0)].surcharge * parts) *
                price.band.perMille * price.occasion.surgePercent;
            const Wide step = parts * 100'000 * rules.roundTo;
            QCOMPARE(price.fare(), static_cast<Money>((2 * whole + step) / (2 * step) * rules.roundTo));
            const std::vector<FareLine> lines = fareLines(price, zoning);
            QCOMPARE(std::transform_reduce(lines.begin(), lines.end(), Money{0}, std::plus(),
                                           std::mem_fn(&FareLine::amount)),
                     price.fare());
        }
    }

    void aBandMultipliesTheWholeFareBeforeItIsRounded()
    {
        Town town = street();
        town.set("fare.bands", "22:00-06:00=1.5, 7:30-9:30=3");
        QCOMPARE(quoteIn(town, "Work").fare, 1283);
        for (const auto& [minute, fare] :
             {std::pair(1319, 1283), {1320, 1925}, {0, 1925}, {359, 1925}, {360, 1283}, {450, 3850}}) {
            QCOMPARE(quoteIn(town, "Work", Occasion{minute}).fare, fare);
        }
        town.set("clock.start", "23:00");
        QCOMPARE(quoteIn(town, "Shop").fare, 1125);
        town.set("fare.roundTo", "50");
        QCOMPARE(quoteIn(town, "Work").fare, 1950);
    }

    void aSurchargeIsChargedOnceAndAFixedFareReplacesEverything()
    {
        Town town = street();
        town.project.zones = {zoneAround("Old Town", 100, 80, 100), zoneAround("Station", 1100, 20, 250)};
        QCOMPARE(quoteIn(town, "Shop").fare, 750 + 100);
        const std::vector<FareLine> lines = fareLines(quoteIn(town, "Work").price, *town.baked()->zoning);
        QCOMPARE(lines.back().label, "Station surcharge");
        QCOMPARE(quoteIn(town, "Work").fare, 1283 + 100 + 250);

        town.project.zones.push_back(zoneAround("Market", 150, 10, 30));
        QCOMPARE(quoteIn(town, "Shop").fare, 750 + 100 + 30);

        setFixedFare(town.project, {.one = "Station", .other = "Old Town", .fare = 999});
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 setFixedFare(town.project, {.one = "Old Town", .other = "Station"}));
        town.set("fare.bands", "00:00-24:00=2");
        town.set("fare.roundTo", "50");
        QCOMPARE(quoteIn(town, "Work").fare, 999);
        deleteZone(town.project, "Station");
        QVERIFY(town.project.fixedFares.empty());
    }

    void aClassFollowsTheCabsTariffButForWhatItStates()
    {
        Town town = street();
        town.set("fare.classes", "van: extraPercent=50, booking=0; limousine");
        // 375 + 1350 + 50.
        QCOMPARE(quoteIn(town, "Work", Occasion{.type = VehicleTypeId(1)}).fare, 1775);
        CHECK_CONTAINS(problemsWith(*town.baked(), "fare-class").at(0).message, "limousine");
    }

    void aZoneWithNoDoorIsReported()
    {
        Town town = street();
        town.project.zones = {zoneAround("Fields", 600, 20, 100)};
        CHECK_CONTAINS(problemsWith(*town.baked(), "empty-zone").at(0).message, "Fields");
    }

    void theMeanWeighsEachBandAndClassByItsRides()
    {
        const std::vector<Journey> journeys{{.travel = {0, 1'000'000}}};
        SettingValues values{{"fare.bands", "18:00-00:00=2"}};
        const auto counts = [&] {
            return FareCounts({resolveSettings({}, {.settings = values}), nullptr}, journeys);
        };
        CHECK_NEAR(counts().mean(), 1250 * 1.25, 1e-6);
        QCOMPARE(counts().spread().pairs, 1U);
        values["fleet.dayProfile"] = "0,0,0,0,0,0,0,0,0,0,0,0, 1,0,0,0,0,0,3,0,0,0,0,0";
        CHECK_NEAR(counts().mean(), 1250 * 1.75, 1e-6);
        values.insert({{"fare.classes", "van: extraPercent=100"}, {"fleet.mix", "van=10, bus=5"}});
        CHECK_NEAR(counts().mean(), 1250 * 1.75 * 1.1, 1e-6);
        const FareGroups groups =
            splitFares({resolveSettings({}, {.settings = values}), nullptr}, journeys, FareSplit::Class);
        QCOMPARE(groups.names.at(1), "van");
        CHECK_NEAR(groups.counts.at(1).journeys(), 0.1, 1e-9);
    }

    void rulesThatCouldBeReadTwoWaysAreRefused()
    {
        for (const char* bands :
             {"22:00-06:00=1.5, 05:00-07:00=2", "0:00-0:00=2, 9:00-10:00=2", "22-06=1.5", "22:00-06:00",
              "22:00-25:00=2", "22:00-06:00=1.2345", "22:00-06:00=11", "22:00-06:00=1,5", "22:5-23:00=2"}) {
            QVERIFY2(!takes("fare.bands", bands), bands);
        }
        QVERIFY(takes("fare.bands", " 22:00 – 06:00 = 1.5,06:00-22:00=0.9 "));
        for (const char* classes : {"cab: base=1", "van; van", "van: fare=3", "van base=3", "van: base=-1"}) {
            QVERIFY2(!takes("fare.classes", classes), classes);
        }
        QVERIFY(!takes("fleet.dayProfile", "1, 2, 3") && !takes("clock.start", "noon") &&
                !takes("fare.roundTo", "0"));
    }

    void moneyIsWrittenAsItsCurrencyIs()
    {
        QCOMPARE(shown(123'456, {}), "£1234.56");
        QCOMPARE(shown(1086, {{"fare.currency", "¥"}}), "¥1086");
        QCOMPARE(shown(1086, {{"fare.currency", "¥"}, {"fare.decimals", "2"}}), "¥10.86");
        QCOMPARE(shown(-123'456'789, {{"fare.currency", "€"},
                                      {"fare.symbolPlace", "after-spaced"},
                                      {"fare.separators", "1.234,56"}}),
                 "-1.234.567,89 €");
        QCOMPARE(
            shown(5,
                  {{"fare.currency", "KD"}, {"fare.symbolPlace", "before-spaced"}, {"fare.decimals", "3"}}),
            "KD 0.005");
        QCOMPARE(
            shown(100'000,
                  {{"fare.currency", "円"}, {"fare.symbolPlace", "after"}, {"fare.separators", "1,234.56"}}),
            "100,000円");
    }
};

QTEST_GUILESS_MAIN(FareRulesTest)
#include "fare_rules_test.moc"
