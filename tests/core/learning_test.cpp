// Learning from a log: lining it up with the roads, and calibrating the game's driver to it.
#include "core/fleet/simulation.h"
#include "core/learning/alignment.h"
#include "core/learning/calibration.h"
#include "core/runtime/base/angles.h"
#include "core/runtime/base/random.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

struct Game {
    /// At 5 Hz, with a noise of 0.1 m, 1 degree and 0.1 m/s.
    Game(Town town, const SettingValues& driver, std::size_t cabs, double seconds) : plain(town.baked())
    {
        town.project.settings = driver;
        town.set("driver.profile", "waypoint");
        town.set("trace.everyS", "0.2");
        Simulation simulation(town.baked(), {.cabs = cabs});
        while (simulation.time() < seconds) {
            simulation.step();
        }
        names = simulation.names();
        samples = simulation.takeSamples();
        Random random(1);
        const auto noise = [&random](double deviation) {
            return deviation * std::numbers::sqrt3 * random.between(-1, 1);
        };
        for (Sample& sample : samples) {
            sample.pos = sample.pos + Vec3{noise(0.1), noise(0.1), 0};
            sample.heading += noise(fromDegrees(1));
            sample.speedMps += noise(0.1);
            sample.turn = {};
        }
    }

    Calibration calibrated(Evidence evidence = {}) const
    {
        return calibrate(plain, names, evidence, [this](const TakeSamples& take) { take(samples); });
    }

    /// Of the log as another frame would have it, with every vehicle `leftM` off its lane.
    Alignment aligned(const Similarity& change, double leftM = 0, bool withEdges = false) const
    {
        LoggedTracks tracks(names.size());
        for (const Sample& sample : samples) {
            const Vec3 pos = sample.pos + atHeight(direction(sample.heading).left() * leftM, 0);
            tracks[sample.vehicle.index()].push_back(
                {sample.t, change(pos), withEdges ? sample.edge : EdgeId()});
        }
        return findAlignment(*plain->graph, LaneFinder(*plain->graph), tracks, 1);
    }

    std::shared_ptr<const Bake> plain;
    VehicleNames names;
    std::vector<Sample> samples;
};

/// Blocks of uneven sizes, so that it fits itself in only one way.
Town unevenTown()
{
    Town town;
    for (const double x : {0.0, 90.0, 230.0, 420.0}) {
        town.road({{x, 0, 0}, {x, 310, 0}});
    }
    for (const double y : {0.0, 120.0, 310.0}) {
        town.road({{0, y, 0}, {420, y, 0}});
        for (const double x : {40.0, 160.0, 330.0}) {
            town.door(std::to_string(town.level.places.size() + 1) + " Street", {x, y + 7, 0});
        }
    }
    return town;
}

std::string faultsOf(const Calibration& calibration)
{
    std::string found;
    for (const DriverFinding& fault : calibration.faults) {
        found += fault.verdict == DriverFinding::Verdict::Found ? fault.key + "=" + fault.value : "";
    }
    return found;
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void anyOriginRotationAndScaleIsUndone()
    {
        const Game game(unevenTown(), {}, 6, 400);
        Random random(7);
        for (int trial = 0; trial < 12; ++trial) {
            const Similarity change{
                direction(random.between(-pi, pi)) * std::pow(10, random.between(-2, 2)),
                {random.between(-5000, 5000), random.between(-5000, 5000), random.between(-50, 50)}};
            const Alignment found = game.aligned(change, 0, trial % 3 == 0);
            QCOMPARE(found.outcome, Alignment::Outcome::Found);
            for (const Vec3 corner : {Vec3{0, 0, 0}, Vec3{420, 310, 0}}) {
                CHECK_NEAR(found.fit.change(change(corner)), corner, 0.1);
            }
        }
    }

    void aFleetThatIsOffItsLanesStaysOff()
    {
        const Game game(unevenTown(), {}, 6, 400);
        QCOMPARE(game.aligned({}).outcome, Alignment::Outcome::NotNeeded);
        QCOMPARE(game.aligned({}, 2).outcome, Alignment::Outcome::NotNeeded);
        const Similarity change{direction(0.5), {30, -12, 0}};
        const Alignment found = game.aligned(change, -1.5);
        QCOMPARE(found.outcome, Alignment::Outcome::Found);
        CHECK_NEAR(found.fit.change(change(Vec2{420, 310})), (Vec2{420, 310}), 0.1);
        CHECK_NEAR(found.fit.leftM, -1.5, 0.1);
        CHECK_CONTAINS(alignmentInWords(found.fit, Frame::Metres),
                       "1.5 m that the whole fleet keeps to the right");
    }

    void aRegularGridIsAmbiguousWithoutEdges()
    {
        const Game game(gridTown(4), {}, 8, 400);
        const Similarity change{direction(0.6), {900, 40, 0}};
        QCOMPARE(game.aligned(change).outcome, Alignment::Outcome::Ambiguous);
        QCOMPARE(game.aligned(change, 0, true).outcome, Alignment::Outcome::Found);
    }

    void anotherTownsLogDoesNotFit()
    {
        Game game(randomTown(3), {}, 6, 400);
        game.plain = unevenTown().baked();
        QCOMPARE(game.aligned({}).outcome, Alignment::Outcome::NoFit);
    }

    void knownNumbersAreFoundWithinATenth_data()
    {
        QTest::addColumn<double>("turnRate");
        QTest::addColumn<double>("acceleration");
        QTest::addColumn<double>("radius");
        QTest::newRow("usual") << 70.0 << 2.0 << 2.6;
        QTest::newRow("lumbering") << 35.0 << 1.0 << 4.5;
        QTest::newRow("nimble") << 90.0 << 3.5 << 1.8;
    }

    void knownNumbersAreFoundWithinATenth()
    {
        QFETCH(double, turnRate);
        QFETCH(double, acceleration);
        QFETCH(double, radius);
        const std::map<std::string, double> known{{"driver.turnRateDegPerS", turnRate},
                                                  {"driver.accelerationMps2", acceleration},
                                                  {"driver.acceptRadiusM", radius}};
        SettingValues driver;
        for (const auto& [key, value] : known) {
            driver[key] = QString::number(value).toStdString();
        }
        const Calibration calibration = Game(unevenTown(), driver, 10, 900).calibrated();
        for (const auto& [key, value] : known) {
            CHECK_NEAR(QString::fromStdString(calibration.settings().at(key)).toDouble(), value, value / 10);
        }
        QCOMPARE(faultsOf(calibration), "");
    }

    void whatALogCannotTellIsLeftOut()
    {
        const Calibration calibration = Game(unevenTown(), {}, 1, 12).calibrated({.heights = false});
        QCOMPARE(calibration.settings(), (SettingValues{{"driver.profile", "waypoint"}}));
        QCOMPARE(calibration.faults[4].reason, "The log has no heights.");
        CHECK_CONTAINS(calibration.numbers[0].reason, "log for longer");
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
