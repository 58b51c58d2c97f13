#include "tests/importers/files.h"

#include "core/bake.h"
#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string vectorText(Vec3 metres)
{
    return fmt::format("(X={:.6f},Y={:.6f},Z={:.6f})", metres.x * 100, metres.y * -100, metres.z * 100);
}

std::string actorText(const std::string& name, const std::string& body, const std::vector<std::string>& tags)
{
    std::string text = fmt::format(
        "Begin Actor Name=\"{}\"\nBegin Object Name=Root\n{}\nEnd Object\nRootComponent=Root\n", name, body);
    for (std::size_t index = 0; index < tags.size(); ++index) {
        text += fmt::format("Tags({})=\"{}\"\n", index, tags[index]);
    }
    return text + "End Actor\n";
}

std::string roadText(const Road& road)
{
    std::string points;
    const std::size_t count = road.points.size();
    for (std::size_t index = 0; index < count; ++index) {
        const RoadPoint& point = road.points[index];
        const RoadPoint& next = road.points[(index + 1) % count];
        const Vec3 behind = road.points[(index + count - 1) % count].pos;
        points +=
            fmt::format("{}(InVal={},OutVal={},ArriveTangent={},LeaveTangent={}{})", index > 0 ? "," : "",
                        index, vectorText(point.pos), vectorText(point.arrive.value_or(point.pos - behind)),
                        vectorText(point.leave.value_or(next.pos - point.pos)),
                        point.leave || next.arrive ? ",InterpMode=CIM_CurveBreak" : "");
    }
    std::vector<std::string> tags{"Road:" + road.name, fmt::format("Class:{}", roadClassName(road.roadClass)),
                                  fmt::format("OneWay:{}", road.oneWay),
                                  fmt::format("Roundabout:{}", road.roundabout)};
    if (road.widthM) {
        tags.push_back(fmt::format("Width:{}", *road.widthM * 100));
    }
    if (road.speedMps) {
        tags.push_back(fmt::format("Speed:{}", toKph(*road.speedMps)));
    }
    return actorText(
        road.id, fmt::format("SplineCurves=(Position=(Points=({})))\nbClosedLoop={}", points, road.closed),
        tags);
}

std::string asT3d(const Level& level)
{
    std::string text = "Begin Map\n";
    for (const Road& road : level.roads) {
        text += roadText(road);
    }
    for (const Place& place : level.places) {
        std::vector<std::string> tags{"Name:" + place.name, fmt::format("Landmark:{}", place.landmark)};
        if (!place.address.empty()) {
            tags.push_back("Address:" + place.address);
        }
        text += actorText(place.id, "RelativeLocation=" + vectorText(place.pos), tags);
    }
    return text + "End Map\n";
}

std::shared_ptr<const Bake> baked(Level level, const SettingValues& settings = {})
{
    Project project;
    project.settings = settings;
    return bake(std::make_shared<const Level>(std::move(level)), project);
}

} // namespace

class TownsTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleTownGivesTheSameStopsAndFaresFromT3d()
    {
        Level town = importedFiles({sourcePath("packaging/samples/town.level.json").toStdString()});
        // The T3D is of its roads and doors alone.
        town.areas.clear();
        town.lines.clear();
        town.junctions.clear();
        for (Road& road : town.roads) {
            road.lanesForward = road.lanesBackward = 0;
        }
        const auto fromJson = baked(town);
        const auto fromT3d = baked(imported(asUtf16(asT3d(town))), town.settings);
        QCOMPARE(fromT3d->stops->served, town.places.size());
        for (const PlaceId place : town.places.ids()) {
            CHECK_NEAR(fromT3d->stops->verdicts[place].stop->pos, fromJson->stops->verdicts[place].stop->pos,
                       0.01);
        }
        QCOMPARE(fromT3d->fares.pairs, fromJson->fares.pairs);
        QCOMPARE(fromT3d->fares.mean, fromJson->fares.mean);
        QCOMPARE(fromT3d->fares.max, fromJson->fares.max);
    }

    void everyRealFileOpensOrSaysThatItHasNoRoads()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        int opened = 0;
        for (QDirIterator files(realLevelPath(""), {"*.tscn", "*.xodr", "*.geojson"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++opened) {
            const QString path = files.next();
            CHECK_CONTAINS(refusalOfFiles({path.toStdString()}),
                           path.contains("schools") ? "no roads, only 31 places" : "accepted");
        }
        QVERIFY(opened > 20);
    }

    void realNetworksAreConnected()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        for (const char* file : {"xodr/carla_Town01.xodr", "xodr/carla_Town03.xodr",
                                 "godot/roadgen3/demo/intersections/intersection_demo.tscn",
                                 "godot/roadgen4/road_demos/intersections/intersection_demo.tscn"}) {
            const auto town = baked(importedReal(file));
            for (const Problem& problem : town->problems) {
                QVERIFY2(problem.code != "island" && problem.code != "trap",
                         (file + (": " + problem.message)).c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TownsTest)
#include "towns_test.moc"
