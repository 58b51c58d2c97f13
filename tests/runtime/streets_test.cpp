// Signals, lanes and other traffic, as a game sees them through the C interface.
#include "tests/runtime/game.h"
#include "tests/support/checks.h"

#include <set>

using namespace kerbside;
using namespace kerbside::test;

namespace {

Vec2 planOf(KbVec3 vector)
{
    return {vector.x, vector.y};
}

Town signalledGrid()
{
    Town town = gridTown(5);
    town.level.junctions.push_back({{200, 200, 0}, Control::Signals});
    return town;
}

} // namespace

class StreetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachHeadStandsOffTheRoadAndFacesItsTraffic()
    {
        const Game game(signalledGrid().baked(), emptyFleet);
        QCOMPARE(kb_town_info(game.town()).signal_heads, 8);
        KbSignalHead head{};
        for (int index = 0; kb_town_signal_head(game.town(), index, &head); ++index) {
            const Vec2 out = planOf(head.position) - Vec2{200, 200};
            QVERIFY(out.dot(planOf(head.facing)) > 2.8 && std::abs(out.cross(planOf(head.facing))) > 2.8);
            QVERIFY(out.length() < 12);
        }
        KbLight light{};
        QVERIFY(!kb_fleet_signal(game.fleet(), 8, &light) && !kb_fleet_signal(game.fleet(), KB_NONE, &light));
    }

    void theChangesKeepAGamesLightsRight()
    {
        Game game(signalledGrid().baked(), {.cabs = 10});
        std::map<int, KbLight> lamps;
        int changes = 0;
        while (game.time() < 119) {
            game.step();
            KbLight light{};
            for (int head = 0; kb_fleet_next_signal_change(game.fleet(), &head, &light); ++changes) {
                lamps[head] = light;
            }
            for (int head = 0; kb_fleet_signal(game.fleet(), head, &light); ++head) {
                QCOMPARE(lamps.at(head), light);
            }
        }
        // Each of the eight heads shows three lights in each of two cycles.
        CHECK_NEAR(changes, 8.0 * 3 * 2 + 4, 4);
    }

    void aCabIndicatesTowardsTheLaneThatItMovesInto()
    {
        Town town = twoBlocks(14);
        Road& south = *std::ranges::find(town.level.roads, "South Street", &Road::name);
        south.lanesForward = south.lanesBackward = 2;
        Game game(town.baked(), emptyFleet);
        game.setObstacle(1, carAt({120, 5.25, 0}, {1, 0}));
        const int cab = game.addCab({15, 5.25, 0});
        game.book("East", "Top");
        QVERIFY(game.playUntil([&] { return game.vehicle(cab).position.y < 4.5; }, 60));
        QVERIFY(game.vehicle(cab).right_indicator && !game.vehicle(cab).left_indicator);
        QVERIFY(game.playUntil([&] { return game.vehicle(cab).position.x > 150; }, 60));
        QVERIFY(game.leastGapM > 0.2);
    }

    void otherCarsKeepNearTheViewerAndNeverComeOrGoInView()
    {
        Town town = gridTown(9);
        town.set("traffic.cars", "20");
        Game game(town.baked(), {.cabs = 1});
        std::map<std::string, Vec2> before;
        std::set<std::string> names;
        // It walks along the south side at 3 m/s, looking east.
        for (Vec2 eye; game.time() < 260; eye.x = 3 * game.time()) {
            const KbViewer viewer{{eye.x, -6, 2}, {1, 0, 0}, 250, 150, 90};
            QVERIFY(kb_fleet_set_viewer(game.fleet(), &viewer));
            kb_fleet_step(game.fleet());
            std::map<std::string, Vec2> now;
            KbVehicle car{};
            for (int slot = 1; slot < kb_fleet_vehicle_slots(game.fleet()); ++slot) {
                if (kb_fleet_vehicle(game.fleet(), slot, &car)) {
                    now[car.name] = planOf(car.position) - planOf(viewer.position);
                    names.insert(car.name);
                }
            }
            for (const auto& [one, other] : {std::pair(&now, &before), std::pair(&before, &now)}) {
                for (const auto& [name, at] : *one) {
                    const bool isInView = at.length() < 30 || (at.length() < 150 && at.x > std::abs(at.y));
                    QVERIFY2(game.time() < 0.1 || other->contains(name) || !isInView, name.c_str());
                }
            }
            before = now;
        }
        QVERIFY(names.size() > 40 && before.size() > 15);
        QVERIFY(std::ranges::all_of(before, [](const auto& car) { return car.second.length() < 320; }));
        const KbViewer nowhere{{NAN, 0, 0}, {1, 0, 0}, 250, 150, 90};
        QVERIFY(!kb_fleet_set_viewer(game.fleet(), &nowhere));
    }

    void aRestoredFleetKeepsItsLanesLightsAndCars()
    {
        Town town = withLanesAndSignals(gridTown(5), 1);
        town.set("traffic.cars", "30");
        town.set("traffic.mix", "van=30");
        town.set("signals.actuated", "true");
        Game game(town.baked(), {.cabs = 10});
        const auto saved = [](const KbFleet* fleet) {
            std::string bytes(kb_fleet_save(fleet, nullptr, 0), '\0');
            kb_fleet_save(fleet, bytes.data(), bytes.size());
            return bytes;
        };
        for (int round = 0; round < 4; ++round) {
            const std::string bytes = saved(game.fleet());
            const FleetHandle copy(kb_fleet_restore(game.town(), bytes.data(), bytes.size(), nullptr),
                                   kb_fleet_free);
            QVERIFY(copy);
            for (int step = 0; step < 900; ++step) {
                kb_fleet_step(game.fleet());
                kb_fleet_step(copy.get());
            }
            QVERIFY(saved(copy.get()) == saved(game.fleet()));
        }
    }
};

QTEST_GUILESS_MAIN(StreetsTest)
#include "streets_test.moc"
