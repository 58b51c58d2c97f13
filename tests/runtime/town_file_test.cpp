// The town's file: what it carries, and what the loader refuses.
#include "core/base/parallel.h"
#include "core/project/setting_list.h"
#include "core/runtime/base/checksum.h"
#include "core/runtime/base/random.h"
#include "core/runtime/network/lane_id.h"
#include "core/runtime/town/packed_waypoints.h"
#include "core/runtime/town/town_generated.h"
#include "tests/runtime/game.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <QFile>
#include <cstring>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// The same file with a checksum that fits its contents again.
std::string resealed(std::string bytes, std::uint32_t version = 3)
{
    const auto* body = schema::GetTownFile(bytes.data())->town();
    flatbuffers::FlatBufferBuilder file;
    file.ForceVectorAlignment(body->size(), 1, 8);
    const auto copy = file.CreateVector(body->data(), body->size());
    schema::FinishTownFileBuffer(
        file, schema::CreateTownFile(file, version, checksumOf({body->data(), body->size()}), copy));
    return {reinterpret_cast<const char*>(file.GetBufferPointer()), file.GetSize()};
}

std::string refusalOf(const std::string& bytes)
{
    std::string refusal;
    return loadedTown(bytes, &refusal) ? "" : refusal;
}

} // namespace

class TownFileTest : public QObject {
    Q_OBJECT

private slots:
    void aTownCarriesItsPlacesRoadsAndLanes()
    {
        Town town = twoBlocks();
        town.level.credit = "© somebody";
        town.level.places[PlaceId(1)].name = "Café \"Zoë\"";
        const auto baked = town.baked();
        const TownHandle loaded = loadedTown(townBytes(*baked), nullptr, KB_FRAME_GODOT);
        const KbTownInfo info = kb_town_info(loaded.get());
        QCOMPARE(info.credit, "© somebody");
        QCOMPARE(info.currency, "£");
        QCOMPARE(info.places, 4);
        QCOMPARE(info.roads, 6);
        QCOMPARE(static_cast<std::size_t>(info.lanes),
                 baked->graph->edges.size() + baked->graph->turns.size());
        QVERIFY(info.drives_on_left);

        KbPlace place;
        QVERIFY(kb_town_place(loaded.get(), kb_town_find_place(loaded.get(), "café \"zoë\""), &place));
        QCOMPARE(place.address, "Middle");
        // North is Godot's -z. The lane is 1.4 m from the middle of the street, and the nudge is 0.4 m.
        CHECK_NEAR(place.door.z, -8, 1e-9);
        CHECK_NEAR(place.stop.z, -1.8, 1e-6);
        CHECK_NEAR(place.kerb.z, -2.8, 1e-6);
        CHECK_NEAR(place.stop_forward.x, 1, 1e-6);

        KbLane lane;
        KbLanePoint point;
        QVERIFY(kb_town_lane(loaded.get(), 0, &lane) && lane.served && !lane.is_turn);
        QVERIFY(kb_town_lane_point(loaded.get(), 0, lane.points - 1, &point));
        CHECK_NEAR(point.road_width, 5.6, 1e-6);
        QVERIFY(!kb_town_lane_point(loaded.get(), 0, lane.points, &point));
        QVERIFY(!kb_town_lane(loaded.get(), info.lanes, &lane) &&
                !kb_town_lane(loaded.get(), KB_NONE, &lane));
        QVERIFY(!kb_town_place(loaded.get(), 4, &place));
    }

    void theBytesAreTheSameOnAnyNumberOfThreads()
    {
        std::string onOne;
        withThreads(1, [&] { onOne = townBytes(*randomTown(3).baked()); });
        QVERIFY(onOne == townBytes(*randomTown(3).baked()));
    }

    void packedWaypointsComeBackAsTheyWere()
    {
        const auto baked = withLanesAndSignals(randomTown(4), 4).baked();
        const Lanes lanes(*baked->graph);
        const auto exactly = [](const Waypoint& point) {
            return std::tie(point.alongM, point.afterS, point.heading, point.curvature, point.speedMps,
                            point.widthM, point.kerbM, point.reverse);
        };
        std::vector<std::uint8_t> bytes;
        std::vector<Waypoint> unpacked;
        for (const LaneId lane : lanes.ids()) {
            const std::vector<Waypoint>& points = lanes[lane].waypoints;
            runtime::packWaypoints(points, bytes);
            QVERIFY(runtime::unpackWaypoints(bytes, unpacked));
            QVERIFY(std::ranges::equal(points, unpacked, {}, exactly, exactly));
            for (std::size_t i = 0; i < points.size(); ++i) {
                QVERIFY((points[i].pos - unpacked[i].pos).length() < runtime::packedGrainM);
            }
        }
        // The first waypoint's position is cut short.
        QVERIFY(!runtime::unpackWaypoints(std::span(bytes).first(3), unpacked));
    }

    void aFileOfEachVersionDrives_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"version_1", "version_2", "version_3"}) {
            QTest::newRow(name) << name;
        }
    }

    void aFileOfEachVersionDrives()
    {
        QFETCH(QString, name);
        QFile file(sourcePath("tests/runtime/fixtures/" + name + ".kerbtown"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const TownHandle town = loadedTown(file.readAll().toStdString());
        QVERIFY(town);
        const FleetHandle fleet(kb_fleet_create(town.get(), {.cabs = 2}, nullptr), kb_fleet_free);
        kb_fleet_advance(fleet.get(), 300);
        std::int64_t takings = 0;
        for (KbEvent event; kb_fleet_next_event(fleet.get(), &event);) {
            takings += event.charge;
        }
        // The two passengers who wait at the start each pay the minimum.
        QCOMPARE(takings, 1500);
    }

    void whatIsNoTownOrANewerOneIsRefusedWithAReason()
    {
        const std::string bytes = townBytes(*twoBlocks().baked());
        for (const std::string& foreign :
             {std::string(), std::string("KTWN"), std::string(R"({"format": "kerbside-level"})"),
              std::string(4096, '\0')}) {
            CHECK_CONTAINS(refusalOf(foreign), "not a Kerbside town");
        }
        QVERIFY(kb_town_load(nullptr, 100, KB_FRAME_LEVEL, nullptr) == nullptr);
        CHECK_CONTAINS(refusalOf(bytes.substr(0, bytes.size() / 2)), "cut short");
        CHECK_CONTAINS(refusalOf(resealed(bytes, 4)),
                       "of version 4, and this runtime reads versions up to 3");
        QCOMPARE(refusalOf(resealed(bytes)), "");
    }

    void aTownLoadsFromAnyAddress()
    {
        const std::string shifted = "x" + townBytes(*twoBlocks().baked());
        QVERIFY(
            TownHandle(kb_town_load(&shifted[1], shifted.size() - 1, KB_FRAME_LEVEL, nullptr), kb_town_free));
    }

    void aFlippedBitIsRefused()
    {
        const std::string bytes = townBytes(*twoBlocks().baked());
        const auto* body = schema::GetTownFile(bytes.data())->town();
        const auto bodyAt =
            static_cast<std::size_t>(reinterpret_cast<const char*>(body->data()) - bytes.data());
        Random random(1);
        for (int flip = 0; flip < 500; ++flip) {
            std::string damaged = bytes;
            char& byte = damaged[bodyAt + random.below(body->size())];
            byte = static_cast<char>(byte ^ (1 << random.below(8)));
            CHECK_CONTAINS(refusalOf(damaged), "damaged");
        }
    }

    void aListOfStructsThatIsOutOfLineIsRefused()
    {
        QFile file(sourcePath("tests/runtime/fixtures/version_2.kerbtown"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        std::string bytes = file.readAll().toStdString();
        const auto* town =
            flatbuffers::GetRoot<schema::Town>(schema::GetTownFile(bytes.data())->town()->data());
        const auto* lane = reinterpret_cast<const flatbuffers::Table*>(town->turns()->Get(0)->lane());
        // Its list of waypoints is made to start four bytes on, and to hold one.
        auto* offset = const_cast<std::uint8_t*>(lane->GetAddressOf(schema::Lane::VT_WAYPOINTS));
        const auto moved = flatbuffers::ReadScalar<std::uint32_t>(offset) + 4;
        flatbuffers::WriteScalar(offset, moved);
        flatbuffers::WriteScalar(offset + moved, std::uint32_t{1});
        CHECK_CONTAINS(refusalOf(resealed(bytes)), "a list's position");
    }

    void aTownThatIsWrongButWholeIsRefusedOrDrivenSafely()
    {
        const std::string bytes = townBytes(*twoBlocks().baked());
        constexpr std::size_t envelope = 64;
        Random random(2);
        int refused = 0;
        constexpr int trials = 600;
        for (int trial = 0; trial < trials; ++trial) {
            std::string wrong = bytes;
            for (int change = 0; change < 3; ++change) {
                const std::array<std::uint32_t, 5> words{0, 0xffffffffU, 0x7fc00000U, 1,
                                                         static_cast<std::uint32_t>(random.next())};
                std::memcpy(&wrong[(envelope + random.below(bytes.size() - envelope)) / 4 * 4],
                            &words.at(random.below(words.size())), 4);
            }
            const TownHandle town = loadedTown(resealed(wrong));
            refused += town ? 0 : 1;
            if (const FleetHandle fleet(kb_fleet_create(town.get(), {.cabs = 6}, nullptr), kb_fleet_free);
                fleet) {
                kb_fleet_advance(fleet.get(), 20);
            }
        }
        QVERIFY(refused > trials / 4 && refused < trials);
    }

    void everyValueThatTheEditorAllowsCanBeLoaded()
    {
        int tried = 0;
        for (const SettingSpec& spec : allSettings()) {
            const auto isIn = [&spec](std::string_view group) { return spec.key.starts_with(group); };
            if (spec.lowest == spec.highest ||
                !(isIn("fleet.") || isIn("cab.") || isIn("probe.") || isIn("trace.") || isIn("fare."))) {
                continue;
            }
            for (const double value : {spec.lowest, spec.highest}) {
                Town town = twoBlocks();
                town.set(spec.key, QString::number(value, 'f', 3).replace(".000", "").toStdString());
                town.set(spec.key == "cab.wheelbaseM" ? "cab.turningRadiusM" : "cab.wheelbaseM",
                         spec.key == "cab.wheelbaseM" ? "8" : "1.5");
                QVERIFY2(refusalOf(townBytes(*town.baked())).empty(), spec.key.c_str());
                ++tried;
            }
        }
        QVERIFY(tried > 40);
    }
};

QTEST_GUILESS_MAIN(TownFileTest)
#include "town_file_test.moc"
