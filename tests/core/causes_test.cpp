// What cuts a road off, and the fixes that are offered for problems, singly and together.
#include "core/editing/fixes.h"
#include "core/editing/junction_editing.h"
#include "core/editing/road_editing.h"
#include "core/level/rings.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Two-way roads 6 m wide, from (0, 0) to (200, 200).
Town square()
{
    Town town;
    town.road({{0, 0}, {200, 0}}, "South Street");
    town.road({{200, 0}, {200, 200}}, "East Street");
    town.road({{200, 200}, {0, 200}}, "North Street");
    town.road({{0, 200}, {0, 0}}, "West Street");
    town.door("1 South Street", {50, 6});
    town.door("2 South Street", {70, 6});
    town.set("roads.residential.widthM", "6");
    town.set("fare.minimum", "0");
    return town;
}

Problem only(const Town& town, const std::string& code)
{
    const std::vector<Problem> found = problemsWith(*town.baked(), code);
    return found.size() == 1 ? found.front() : Problem{.message = std::to_string(found.size()) + " problems"};
}

std::string labels(const std::vector<Fix>& fixes)
{
    std::string all;
    for (const Fix& fix : fixes) {
        all += (all.empty() ? "" : ", ") + fix.label;
    }
    return all;
}

std::size_t errors(const Town& town)
{
    return town.baked()->problemCount(Severity::Error);
}

std::vector<Fix> fixesForEvery(const Bake& bake, const std::string& code)
{
    std::vector<const Problem*> problems;
    for (const Problem& problem : bake.problems) {
        if (problem.code == code) {
            problems.push_back(&problem);
        }
    }
    return fixesFor(bake, problems);
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private slots:
    void aGapIsShownAndWelded()
    {
        Town town = square();
        town.road({{100, -6}, {100, -150}}, "Spur");
        town.door("9 Spur", {106, -120});
        town.door("1 North Street", {50, 206});
        town.door("2 North Street", {70, 206});
        const Problem island = only(town, "island");
        QCOMPARE(island.cause, "gap");
        CHECK_CONTAINS(island.message, "The end of Spur stops 3.0 m short of South Street.");
        CHECK_NEAR(island.causeAt.value().front(), (Vec3{100, -6, 0}), 0.01);
        CHECK_NEAR(island.causeAt.value().back(), (Vec3{100, 0, 0}), 0.01);
        QCOMPARE(only(town, "unserved").cause, "gap");

        // The door leads to the same fix as its road.
        town.fix("unserved");
        QCOMPARE(errors(town), 0U);
        QVERIFY(town.project.edits.at(0).as<Weld>() != nullptr);
    }

    void aGapIsFoundWhereTheServedRoadHasTheLooseEnd()
    {
        Town town = square();
        town.road({{100, 0}, {100, -94}}, "Spur");
        town.road({{50, -100}, {150, -100}}, "Terrace");
        CHECK_CONTAINS(only(town, "island").message, "The end of Spur stops 3.0 m short of Terrace.");
        town.fix("island");
        QCOMPARE(errors(town), 0U);
    }

    void aStepNamesItsHeightAndIsSloped()
    {
        Town town = square();
        town.road({{100, 0, 3}, {100, -150, 3}}, "Spur");
        const Problem island = only(town, "island");
        QCOMPARE(island.cause, "step");
        CHECK_CONTAINS(island.message, "The end of Spur is 3.0 m above South Street.");
        town.fix("island", "Slope the end down 3.0 m");
        const auto fixed = town.baked();
        QCOMPARE(fixed->problemCount(Severity::Error), 0U);
        QVERIFY(problemsWith(*fixed, "orphaned-edit").empty());
        QCOMPARE(endHeightsM(*fixed, {RoadId(4)}), (std::array{0.0, 3.0}));
    }

    void aBannedTurnIsNamed()
    {
        Town town = square();
        town.oneWay({{100, 0}, {100, 200}}, "Cut");
        const auto open = town.baked();
        const EdgeId cut = laneAt(*open, {100, 100}, {0, 1}).edge;
        for (const TurnId turn : open->graph->edges[cut].entries) {
            setTurnAllowed(town.project, *open, open->graph->turns[turn].from, cut, false);
        }
        CHECK_CONTAINS(only(town, "island").message, "The turn from South Street into Cut is banned.");
        town.fix("island", "Allow the turn");
        QCOMPARE(errors(town), 0U);
    }

    void aClosedRoadAndABarrierAreNamed()
    {
        Town town = square();
        town.road({{100, 0}, {100, -50}}, "Gate Lane").shut = true;
        town.road({{50, -50}, {150, -50}}, "Yard");
        CHECK_CONTAINS(only(town, "island").message, "It leads off Gate Lane, which is closed to cabs.");

        Town gated = square();
        gated.road({{100, -5}, {100, -50}}, "Mews").points.front().closedOff = true;
        QCOMPARE(only(gated, "island").cause, "barrier");
    }

    void theFirstFixIsNeverDrastic()
    {
        Town town = square();
        town.oneWay({{100, 0}, {100, -100}}, "Blind");
        const auto baked = town.baked();
        QCOMPARE(labels(fixesFor(*baked, only(town, "trap"))), "Leave it unused, Make it two-way, Close it");

        std::size_t offered = 0;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto random = randomTown(seed).baked();
            for (const Problem& problem : random->problems) {
                const std::vector<Fix> fixes = fixesFor(*random, problem);
                offered += fixes.size();
                QVERIFY2(fixes.empty() || !fixes.front().drastic, problem.message.c_str());
            }
        }
        QVERIFY(offered > 20);
    }

    void sharedAddressesAreRenumberedTogether()
    {
        Town town = square();
        town.door("1A South Street", {90, 6});
        for (const double x : {120.0, 160.0}) {
            town.door(std::to_string(x), {x, 6}).address = "1 South Street";
        }
        const auto baked = town.baked();
        const std::vector<Fix> fixes = fixesForEvery(*baked, "duplicate-address");
        QCOMPARE(labels(fixes), "Renumber them with letters, Delete these doors");
        fixes.front().make(town.project);
        const auto fixed = town.baked();
        QCOMPARE(fixed->level->places[PlaceId(3)].address, "1B South Street");
        QCOMPARE(fixed->level->places[PlaceId(4)].address, "1C South Street");
    }

    void aFixThatSuitsOnlySomeSaysHowMany()
    {
        Town town = square();
        town.road({{100, -6}, {100, -150}}, "Spur");
        town.road({{500, 0}, {600, 0}}, "Far Road");
        const auto baked = town.baked();
        QCOMPARE(labels(fixesForEvery(*baked, "island")),
                 "Weld the gaps (1 of 2), Leave them unused, Close them");
    }

    void aSwerveIsLimitedToWhatFits()
    {
        Town town = square();
        Road& quay = town.road({{100, 0}, {100, -150}}, "Quay");
        for (RoadPoint& point : quay.points) {
            point.dropM = 4;
        }
        CHECK_CONTAINS(problemsWith(*town.baked(), "swerve-drop").back().message,
                       "A cab could fall off Quay.");
        const auto baked = town.baked();
        fixesForEvery(*baked, "swerve-drop").at(0).make(town.project);
        QVERIFY(problemsWith(*town.baked(), "swerve-drop").empty());
        CHECK_NEAR(town.baked()->settings.probe.swerveM, 1.5 - town.baked()->settings.cab.widthM / 2, 0.06);
    }

    void roadsThatStopShortOfAnExtractsBoxAreOneFix()
    {
        Town town = square();
        town.level.origin = GeoOrigin{-3, 51};
        town.level.bounds = {{-100, -100}, {300, -100}, {300, 300}, {-100, 300}};
        town.oneWay({{100, 0}, {100, -60}}, "Out");
        town.oneWay({{250, 100}, {200, 100}}, "In");
        // It faces the box too, but across another road.
        town.oneWay({{0, 100}, {60, 100}}, "Blind");
        town.oneWay({{150, 200}, {150, 150}}, "Bridge").roadClass = RoadClass::Main;
        // Only the one-way road was cut. The close beside its end is whole.
        town.oneWay({{0, 50}, {-40, 50}}, "Corner");
        town.road({{-40, 50}, {-40, 90}}, "Close");
        QCOMPARE(errors(town), 5U);
        town.fix("island", "Mark the edge of the map");
        QVERIFY(!ringCrossesItself(town.project.bounds));
        QCOMPARE(problemsWith(*town.baked(), "map-edge").size(), 4U);
        CHECK_CONTAINS(only(town, "trap").message, "Blind");

        // A game's level is as its designer made it, so nothing is guessed.
        town.level.origin.reset();
        town.project.bounds.clear();
        QCOMPARE(only(town, "island").cause, "one-way");
    }

    void aWholeRimOfCutRoadsIsTheEdgeUnlessOneIsDrawn()
    {
        Town town = square();
        town.level.origin = GeoOrigin{-3, 51};
        town.oneWay({{0, 100}, {60, 100}}, "Blind");
        for (const double at : {40.0, 80.0, 120.0, 160.0}) {
            town.oneWay({{at, 0}, {at, -60}});
            town.oneWay({{at, 260}, {at, 200}});
        }
        town.road({{200, 100}, {150, 100}});
        QCOMPARE(problemsWith(*town.baked(), "map-edge").size(), 8U);
        CHECK_CONTAINS(only(town, "trap").message, "Blind");

        town.project.bounds = {{-100, -100}, {300, -100}, {300, 300}, {-100, 300}};
        QCOMPARE(errors(town), 9U);
    }

    void aSmallTownsMinimumFareIsLowered()
    {
        Town town = gridTown(3);
        town.set("fare.minimum", "5000");
        town.fix("fare-floor");
        QVERIFY(problemsWith(*town.baked(), "fare-floor").empty());
        QVERIFY(town.baked()->settings.fare.tariff.minimum > 0);
    }

    void noMessageShowsAnId()
    {
        Town town = square();
        town.road({{500, 0}, {600, 0}}).id = "w126352399";
        town.level.obstacles.push_back({"obstacle-cf1bc704", {100, 1.5, 0}, 0.3, 1});
        CHECK_CONTAINS(only(town, "island").message, "100 m of an unnamed street");
        CHECK_CONTAINS(only(town, "obstacle-in-lane").message, "An obstacle stands");
    }
};

QTEST_GUILESS_MAIN(CausesTest)
#include "causes_test.moc"
