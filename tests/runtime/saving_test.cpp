// A fleet's memory: that a step takes none, and that all of it is saved and restored.
#include "core/runtime/base/random.h"
#include "tests/runtime/game.h"
#include "tests/support/allocations/allocations.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

void appendTo(void* text, const char* rows, std::size_t size)
{
    static_cast<std::string*>(text)->append(rows, size);
}

std::string saved(const KbFleet* fleet)
{
    std::string bytes(kb_fleet_save(fleet, nullptr, 0), '\0');
    kb_fleet_save(fleet, bytes.data(), bytes.size());
    return bytes;
}

FleetHandle restored(const KbTown* town, const std::string& bytes, KbError* error = nullptr)
{
    return {kb_fleet_restore(town, bytes.data(), bytes.size(), error), kb_fleet_free};
}

std::shared_ptr<const Bake> busyTown(std::uint64_t seed)
{
    Town town = randomTown(seed);
    town.set("fleet.buses", "1");
    town.set("fleet.patrols", "1");
    town.set("fleet.requestsPerCabHour", "20");
    town.set("fleet.dayProfile", "1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2,1,2");
    town.set("fleet.patienceS", "150");
    town.set("clock.rate", "120");
    town.set("fare.bands", "14:00-20:00=1.5");
    town.set("fare.surgeStepPercent", "10");
    return town.baked();
}

/// One of the things that a host may do to a fleet.
void meddle(Game& game, Random& random)
{
    const auto any = [&random](int count) {
        return static_cast<int>(random.below(static_cast<std::size_t>(count)));
    };
    const KbTownInfo town = kb_town_info(game.town());
    KbQuote quote;
    switch (any(8)) {
    case 0:
        kb_fleet_remove_vehicle(game.fleet(), any(20));
        break;
    case 1:
        kb_fleet_add_vehicle(game.fleet(), KB_ROLE_CAB, nullptr);
        break;
    case 2:
        kb_fleet_set_road_closed(game.fleet(), any(town.roads), any(2) == 0);
        break;
    case 3:
        if (kb_fleet_quote(game.fleet(), any(town.places), any(town.places), &quote)) {
            kb_fleet_book(game.fleet(), &quote);
        }
        break;
    default:
        game.dropCarAheadOf(any(20), any(3));
    }
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aStepAllocatesNothing()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            const std::size_t atFirst = allocations();
            Game game(busyTown(seed), {.cabs = 40, .seed = seed});
            QVERIFY(allocations() > atFirst);
            std::size_t traced = 0;
            kb_fleet_trace(
                game.fleet(),
                [](void* sum, const char*, std::size_t size) { *static_cast<std::size_t*>(sum) += size; },
                &traced, true);
            Random random(seed);
            for (int round = 0; round < 30; ++round) {
                meddle(game, random);
                const std::size_t before = allocations();
                kb_fleet_advance(game.fleet(), 20);
                QCOMPARE(allocations() - before, 0);
            }
            QVERIFY(traced > 1'000'000);
        }
    }

    void aRestoredFleetGoesOnIdentically()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Game game(busyTown(seed), {.cabs = 20, .seed = seed});
            Random random(seed);
            for (int round = 0; round < 25; ++round) {
                meddle(game, random);
                const std::string bytes = saved(game.fleet());
                const FleetHandle copy = restored(game.town(), bytes);
                QVERIFY(copy && saved(copy.get()) == bytes);
                const double seconds = random.between(5, 25);
                std::array<std::string, 2> traces;
                for (KbFleet* fleet : {game.fleet(), copy.get()}) {
                    kb_fleet_advance(fleet, 0.1);
                    kb_fleet_trace(fleet, appendTo, &traces.at(fleet == copy.get() ? 1 : 0), false);
                    kb_fleet_advance(fleet, seconds);
                    kb_fleet_trace(fleet, nullptr, nullptr, false);
                }
                QVERIFY2(traces[0].size() > 10'000 && traces[0] == traces[1],
                         qPrintable(shown(seed) + " " + shown(round)));
                QVERIFY(saved(game.fleet()) == saved(copy.get()));
            }
        }
    }

    void aSaveThatIsDamagedOrOfAnotherTownIsRefused()
    {
        Game game(twoBlocks().baked(), {.cabs = 3});
        game.play(20);
        const std::string bytes = saved(game.fleet());
        KbError error;
        for (std::size_t at = 0; at < bytes.size(); at += 7) {
            std::string damaged = bytes;
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << (at % 8)));
            QVERIFY(!restored(game.town(), damaged));
            QVERIFY(!restored(game.town(), bytes.substr(0, at)));
        }
        QVERIFY(!restored(game.town(), bytes + "x", &error));
        CHECK_CONTAINS(std::string(error.message), "damaged");
        QVERIFY(!restored(loadedTown(townBytes(*twoBlocks(7).baked())).get(), bytes, &error));
        CHECK_CONTAINS(std::string(error.message), "another town");
        std::string little(10, 'x');
        QCOMPARE(kb_fleet_save(game.fleet(), little.data(), little.size()), bytes.size());
        QCOMPARE(little, "xxxxxxxxxx");
    }

    void twoTownsAndTheirFleetsShareNothing()
    {
        const auto traceOf = [](std::uint64_t seed, KbFleet* other) {
            TownHandle town = loadedTown(townBytes(*busyTown(seed)));
            const FleetHandle fleet(kb_fleet_create(town.get(), {.cabs = 5}, nullptr), kb_fleet_free);
            town.reset();
            std::string trace;
            kb_fleet_trace(fleet.get(), appendTo, &trace, false);
            for (int step = 0; step < 600; ++step) {
                kb_fleet_step(fleet.get());
                if (other != nullptr) {
                    kb_fleet_step(other);
                }
            }
            return trace;
        };
        const Game other(busyTown(2), {.cabs = 5});
        QVERIFY(traceOf(1, other.fleet()) == traceOf(1, nullptr));
        QVERIFY(traceOf(1, nullptr) != traceOf(2, nullptr));
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "saving_test.moc"
