// A re-bake works only near an edit, and gives exactly what a fresh bake does.
#include "core/editing/road_editing.h"
#include "core/export/graph_json.h"
#include "core/graph/graph_changes.h"
#include "core/runtime/network/lane_id.h"
#include "core/stops/earlier_verdicts.h"
#include "core/town/town_file.h"
#include "importers/import.h"
#include "tests/support/paths.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// Doors, buildings, posts and a raised road, strewn over a district.
void furnish(Town& town, Vec2 corner, Random& random)
{
    const auto anywhere = [&] { return corner + Vec2{random.between(-30, 300), random.between(-30, 300)}; };
    for (int i = 0; i < 25; ++i) {
        const Vec2 pos = anywhere();
        const std::string id = std::to_string(town.level.places.size());
        town.door(id, atHeight(pos, 0)).street =
            town.level.roads[RoadId(random.below(town.level.roads.size()))].name;
        town.level.areas.push_back(
            {.id = "b" + id, .outline = {pos, pos + Vec2{14, 0}, pos + Vec2{14, 9}, pos + Vec2{0, 9}}});
    }
    town.level.obstacles.push_back(
        {"post" + std::to_string(town.level.obstacles.size()), atHeight(anywhere(), 0), 1, 2});
    town.road({atHeight(corner + Vec2{-40, 130}, 6), atHeight(corner + Vec2{120, 150}, 6)});
}

/// Three random districts in a row, and a block with turn rules, so that much is far from any one edit.
Town districts(std::uint64_t seed)
{
    constexpr double apartM = 700;
    Random random(seed);
    Town town;
    for (int district = 0; district < 3; ++district) {
        const Vec3 shift{apartM * district, 0, 0};
        for (Road road : randomTown(3 * seed + district).level.roads) {
            road.id = road.name = "Street " + std::to_string(town.level.roads.size());
            for (RoadPoint& point : road.points) {
                point.pos = point.pos + shift;
            }
            town.level.roads.add(std::move(road));
        }
        furnish(town, shift.xy(), random);
        town.road({shift + Vec3{45, 140, 0}, shift + Vec3{45, -80, 0}, shift + Vec3{apartM + 60, -70, 0}});
    }
    town.way({{100, -80}, {100, -200}}, "West");
    town.way({{100, -200}, {200, -200}}, "South");
    town.way({{200, -200}, {200, -78}}, "East");
    town.way({{100, -200}, {0, -200}}, "Spur");
    town.way({{200, -200}, {200, -300}}, "Tail");
    town.rule(TurnRule::Kind::Ban, {"West", "Spur"});
    town.rule(TurnRule::Kind::Ban, {"West", "South", "Tail"});
    town.set("fleet.mix", seed % 2 == 0 ? "van=30" : "");
    return withLanesAndSignals(std::move(town), seed);
}

/// The names of the parts that differ.
QStringList differences(const Bake& one, const Bake& other)
{
    const auto problemsOf = [](const Bake& bake) {
        std::vector<std::tuple<std::string, std::optional<Vec3>, RoadId, PlaceId>> all;
        all.reserve(bake.problems.size());
        for (const Problem& problem : bake.problems) {
            all.emplace_back(problem.message, problem.pos, problem.road, problem.place);
        }
        return all;
    };
    const auto sameWalk = [](const Verdict& a, const Verdict& b) {
        return a.walkVia == b.walkVia && a.namedStreet == b.namedStreet &&
               a.refused.has_value() == b.refused.has_value() &&
               (!a.refused || (a.refused->stop.lanePoint == b.refused->stop.lanePoint &&
                               a.refused->refusal == b.refused->refusal));
    };
    const std::vector<std::pair<const char*, bool>> parts{
        {"graph", graphJson(one) == graphJson(other)},
        // It has every waypoint, conflict, signal and stop.
        {"town", townFile(one, {}) == townFile(other, {})},
        {"walks", std::ranges::equal(one.stops->verdicts, other.stops->verdicts, sameWalk)},
        {"problems", problemsOf(one) == problemsOf(other)},
        {"keys", std::ranges::equal(one.graph->keys->lanes.keys(), other.graph->keys->lanes.keys())}};
    QStringList names;
    for (const auto& [name, isSame] : parts) {
        if (!isSame) {
            names.append(name);
        }
    }
    return names;
}

void editAgainAndAgain(const std::shared_ptr<const Level>& level, Project project, std::uint64_t seed,
                       int edits)
{
    Random random(seed);
    auto last = bake(level, project);
    Project earlier = project;
    for (int edit = 0; edit < edits; ++edit) {
        if (edit % 5 == 4) {
            std::swap(project, earlier);
        } else {
            earlier = project;
            editAtRandom(project, *last, random);
        }
        last = bake(level, project, last.get());
        // Conflicts that nobody asks for are next found from those of several bakes before.
        if (edit % 7 != 3) {
            const QStringList differing = differences(*last, *bake(level, project));
            QVERIFY2(
                differing.isEmpty(),
                qPrintable(QString("seed %1, edit %2: %3").arg(seed).arg(edit).arg(differing.join(", "))));
        }
    }
}

} // namespace

class RebakeTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsOfRandomTowns()
    {
        for (std::uint64_t seed = 1; seed <= 5 && !QTest::currentTestFailed(); ++seed) {
            const Town town = districts(seed);
            editAgainAndAgain(std::make_shared<const Level>(town.level), town.project, seed, 25);
        }
    }

    void randomEditsOfTheSampleTown()
    {
        const auto level = std::make_shared<const Level>(
            importLevel({sourcePath("packaging/samples/town.level.json").toStdString()}));
        editAgainAndAgain(level, {}, 1, 20);
    }

    void aWiderRoadChangesOnlyItsOwnCorner()
    {
        Town town = gridTown(8);
        const auto before = town.baked();
        const Edge& edge = before->graph->edges[laneAt(*before, {50, 0}, {1, 0}).edge];
        changeRoad(town.project, *before, {edge.road, edge.stretch}, {.widthM = 9});
        const auto after = bake(before->source, town.project, before.get());

        const GraphChanges changes(*before->graph, *after->graph);
        QVERIFY(!changes.earlier(laneAt(*after, {50, 0}, {1, 0}).edge));
        for (const Box& area : changes.areas()) {
            QVERIFY(area.high.x < 220 && area.high.y < 120);
        }
        const EarlierVerdicts verdicts(*before->stops, *after->stops->search);
        for (const PlaceId place : after->level->places.ids()) {
            const Vec3 door = after->level->places[place].pos;
            QVERIFY(verdicts.standingFor(place) || (door.x < 240 && door.y < 140));
        }
        QVERIFY(!verdicts.standingFor(placeCalled(*after, "1 r0")));
    }

    void otherSettingsChangeEverything()
    {
        Town town = gridTown(3);
        const auto before = town.baked();
        town.set("cab.turningRadiusM", "5");
        const GraphChanges changes(*before->graph, *town.baked()->graph);
        for (const LaneId lane : Lanes(*before->graph).ids()) {
            QVERIFY(!changes.later(lane));
        }
    }
};

QTEST_APPLESS_MAIN(RebakeTest)
#include "rebake_test.moc"
