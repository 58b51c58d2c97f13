// The fare formula, the spread and the choice of journeys.
#include "core/fares/fare_counts.h"
#include "core/runtime/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <algorithm>
#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Tariff usual{.base = 250, .booking = 100, .perKm = 900, .perMinute = 20, .minimum = 750};

Town withLandmarks(Town town, std::size_t count)
{
    for (std::size_t i = 0; i < count; ++i) {
        town.level.places[PlaceId(i)].landmark = true;
    }
    return town;
}

std::set<std::string> sampleIds(const Bake& bake)
{
    std::set<std::string> ids;
    for (const PlaceId place : bake.journeys->places) {
        ids.insert(bake.level->places[place].id);
    }
    return ids;
}

} // namespace

class FaresTest : public QObject {
    Q_OBJECT

private slots:
    void theFareIsTheSumOfItsPartsOrTheMinimum()
    {
        QCOMPARE(fareFor(usual, {120'000, 1'000'000}), 250 + 100 + 900 + 40);
        QCOMPARE(fareFor(usual, {10'000, 60'000}), 750);
        QCOMPARE(fareFor(usual, {}), 750);
    }

    void theFareIsRoundedOnce()
    {
        // 0.4 for distance and 0.4 for time would each round to nothing.
        QCOMPARE(fareFor({.perKm = 1, .perMinute = 1}, {24'000, 400'000}), 1);
        QCOMPARE(fareFor({.perKm = 1}, {0, 499'999}), 0);
        QCOMPARE(fareFor({.perKm = 1}, {0, 500'000}), 1);
    }

    void theDearestTariffOverTheLongestJourneyDoesNotOverflow()
    {
        // A thousand kilometres in a hundred hours.
        QCOMPARE(fareFor({.perKm = 10'000'000, .perMinute = 10'000'000}, {360'000'000, 1'000'000'000}),
                 70'000'000'000);
    }

    void moneyIsShownInMajorUnits()
    {
        QCOMPARE(formatMoney(1100, "£"), "£11.00");
        QCOMPARE(formatMoney(-5, "$"), "-$0.05");
    }

    void theSpreadHasTheUsualFigures()
    {
        const Spread spread = spreadOf({2000, 750, 1001, 750}, 750);
        QCOMPARE(spread.pairs, 4U);
        QCOMPARE(spread.min, 750);
        QCOMPARE(spread.median, 876);
        QCOMPARE(spread.mean, 1125);
        QCOMPARE(spread.max, 2000);
        QCOMPARE(spread.onFloor, 2U);
        QCOMPARE(spreadOf({900, 700, 800}, 0).median, 800);
        QCOMPARE(spreadOf({}, 750).pairs, 0U);
    }

    void countingFaresGivesWhatListingThemDoes()
    {
        Random random(1);
        const auto upTo = [&random](std::size_t most) { return static_cast<Money>(random.below(most + 1)); };
        const auto figuresOf = [](const Spread& s) {
            return std::tuple(s.pairs, s.min, s.median, s.mean, s.max, s.onFloor, s.typical.lowest,
                              s.typical.highest);
        };
        for (std::size_t round = 0; round < 200; ++round) {
            std::vector<Journey> journeys(round);
            for (Journey& journey : journeys) {
                journey.travel = {upTo(300'000), upTo(2'000'000)};
            }
            const Tariff tariff{upTo(300), upTo(100), upTo(round % 4 == 0 ? 100'000 : 300), upTo(30),
                                upTo(700)};
            const std::vector<Money> fares = priceJourneys(tariff, journeys);
            const Spread listed = spreadOf(fares, tariff.minimum);
            const FareCounts counts(Pricing().with(tariff), journeys);
            QVERIFY(figuresOf(counts.spread()) == figuresOf(listed));
            FareHistogram bins = fareBins(listed.min, listed.max, 20);
            const std::vector<double> counted = counts.inBins(bins);
            for (const Money fare : fares) {
                bins.add(fare);
            }
            QCOMPARE(counted, std::vector<double>(bins.counts.begin(), bins.counts.end()));
        }
    }

    void histogramBinsAreRoundAndHoldEveryFare()
    {
        FareHistogram histogram = fareBins(750, 2010, 16);
        QCOMPARE(histogram.binWidth, 100);
        QCOMPARE(histogram.firstBin, 700);
        QCOMPARE(histogram.counts.size(), 14U);
        for (const Money fare : {10, 799, 800, 2010, 9000}) {
            histogram.add(fare);
        }
        QCOMPARE(histogram.counts.front(), 2U);
        QCOMPARE(histogram.counts[1], 1U);
        QCOMPARE(histogram.counts.back(), 2U);
    }

    void aJourneyIsPricedFromStopToStop()
    {
        Town town;
        town.road({{0, 0}, {1200, 0}}).speedMps = 10;
        town.door("a", {100, 6}).landmark = true;
        town.door("b", {1100, 6}).landmark = true;
        const auto baked = town.baked();
        QCOMPARE(baked->fares.pairs, 2U);
        // A kilometre in 100 s. The way back turns at both ends.
        QCOMPARE(baked->fares.min, 250 + 100 + 900 + 33);
        QVERIFY(baked->fares.max > baked->fares.min + 300);
    }

    void upToFortyLandmarksAreAllPaired()
    {
        const auto baked = withLandmarks(gridTown(5), 40).baked();
        QCOMPARE(baked->fares.pairs, 40U * 39U);
        QVERIFY(!baked->journeys->sampled());
    }

    void moreLandmarksAreSampledWhateverTheirOrder()
    {
        Town town = withLandmarks(gridTown(5), 80);
        const auto baked = town.baked();
        QCOMPARE(baked->fares.pairs, 40U * 39U);
        QCOMPARE(baked->journeys->describe(),
                 "1560 journeys between a repeatable sample of 40 of the 80 served landmarks");
        std::ranges::reverse(town.level.places);
        QVERIFY(sampleIds(*town.baked()) == sampleIds(*baked));
    }

    void addressesStandInForFewerThanTwoLandmarks()
    {
        const auto baked = withLandmarks(gridTown(2), 1).baked();
        QCOMPARE(baked->journeys->describe(), "56 journeys between all 8 served addresses");
    }
};

QTEST_GUILESS_MAIN(FaresTest)
#include "fares_test.moc"
