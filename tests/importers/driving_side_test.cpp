#include "tests/importers/osm_xml.h"

#include "core/project/project.h"
#include "importers/common/driving_side.h"
#include "tests/support/checks.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 berlin{13.4, 52.52};
/// In Thailand, a few hundred metres from the Mekong and so from Laos.
constexpr Vec2 nongKhai{102.742, 17.878};

std::string nodeNear(int id, Vec2 degrees, Vec2 steps)
{
    const Vec2 pos = degrees + steps * 0.0002;
    return fmt::format(R"(<node id="{}" lon="{:.7f}" lat="{:.7f}"/>)", id, pos.x, pos.y);
}

/// A street, and clockwise roundabouts that are each drawn in three pieces. A negative count runs
/// anticlockwise.
Level mapAt(Vec2 degrees, int roundabouts = 0, const std::string& more = "")
{
    std::string body = nodeNear(1, degrees, {-9, 0}) + nodeNear(2, degrees, {-3, 0}) + way(1, {1, 2}) + more;
    for (int ring = 0; ring < std::abs(roundabouts); ++ring) {
        const int first = 10 * (ring + 1);
        for (int corner = 0; corner < 3; ++corner) {
            const Vec2 steps = Vec2{3.0 * ring, 0} + direction(corner * (roundabouts > 0 ? -2.1 : 2.1));
            body += nodeNear(first + corner, degrees, steps) + way(first + corner,
                                                                   {first + corner, first + (corner + 1) % 3},
                                                                   "highway=primary|junction=roundabout");
        }
    }
    return imported(file(body));
}

Side sideOf(const Level& level, const Project& project = {})
{
    return resolveSettings(level, project).rules.driveOn;
}

} // namespace

class DrivingSideTest : public QObject {
    Q_OBJECT

private slots:
    void townsEitherSideOfABorderDiffer()
    {
        using Towns = std::map<std::string, Vec2>;
        const Towns left{{"Dover", {1.31, 51.127}},       {"Nong Khai", nongKhai},
                         {"Mukdahan", {104.723, 16.543}}, {"Sheung Shui", {114.128, 22.503}},
                         {"Macau", {113.543, 22.195}},    {"Moyale, Kenya", {39.056, 3.52}},
                         {"Lethem", {-59.795, 3.38}},     {"Apia", {-171.76, -13.835}},
                         {"Maseru", {27.49, -29.31}},     {"Tokyo", {139.7, 35.68}},
                         {"Taveuni", {-179.99, -16.79}},  {"Charlotte Amalie", {-64.93, 18.34}}};
        const Towns right{{"Calais", {1.856, 50.955}},      {"Vientiane", {102.61, 17.965}},
                          {"Savannakhet", {104.75, 16.56}}, {"Shenzhen", {114.118, 22.54}},
                          {"Zhuhai", {113.55, 22.225}},     {"Moyale, Ethiopia", {39.052, 3.55}},
                          {"Bonfim", {-59.833, 3.36}},      {"Pago Pago", {-170.7, -14.275}},
                          {"Gibraltar", {-5.353, 36.14}},   {"Monaco", {7.42, 43.735}},
                          {"New York", {-73.99, 40.72}},    {"Busan", {129.07, 35.18}}};
        for (const auto& [town, degrees] : left) {
            QVERIFY2(drivingSideAt(degrees) == Side::Left, town.c_str());
        }
        for (const auto& [town, degrees] : right) {
            QVERIFY2(drivingSideAt(degrees) == Side::Right, town.c_str());
        }
    }

    void aMapTakesTheSideOfWhereItIsAndSaysSo()
    {
        const Level level = importedFixture("osm/berlin.osm");
        QCOMPARE(sideOf(level), Side::Right);
        CHECK_CONTAINS(problemsText(level, "driving-side"),
                       "latitude 52.52, so its traffic is taken to drive on the right");
    }

    void soDoGeoJsonAndTablesInDegrees()
    {
        QCOMPARE(
            sideOf(imported(R"({"type": "LineString", "coordinates": [[13.4, 52.52], [13.41, 52.52]]})")),
            Side::Right);
        QCOMPARE(sideOf(imported("road,longitude,latitude\nA,13.4,52.52\nA,13.41,52.52\n")), Side::Right);
    }

    void oneRoundaboutDecidesNearABorder()
    {
        QCOMPARE(sideOf(mapAt(nongKhai)), Side::Left);
        QCOMPARE(sideOf(mapAt(nongKhai, 1)), Side::Left);
        QCOMPARE(sideOf(mapAt(nongKhai, -1)), Side::Right);
        CHECK_CONTAINS(problemsText(mapAt(nongKhai, -1), "driving-side"),
                       "1 roundabout running anticlockwise");
    }

    void inlandItTakesSeveral()
    {
        QCOMPARE(sideOf(mapAt(berlin, 1)), Side::Right);
        QCOMPARE(sideOf(mapAt(berlin, 2)), Side::Left);
    }

    void aMadeUpMapHasOnlyItsRoundabouts()
    {
        QVERIFY(!mapAt({0, 0}).inferredSide);
        QCOMPARE(sideOf(mapAt({0, 0}, -1)), Side::Right);
    }

    void aTagOrASettingOverrulesTheInference()
    {
        const std::string left = relation(1, "", "type=boundary|driving_side=left");
        const Level stated = mapAt(berlin, 0, left);
        QCOMPARE(sideOf(stated), Side::Left);
        QCOMPARE(problemsText(stated, "driving-side"), "");
        QCOMPARE(sideOf(mapAt(berlin, 0, left + relation(2, "", "type=boundary|driving_side=right"))),
                 Side::Right);
        QCOMPARE(sideOf(imported(file(row() + way(1, {1, 5}, "highway=primary|driving_side=right")))),
                 Side::Right);
        QCOMPARE(sideOf(mapAt(berlin), {.settings = {{"rules.driveOn", "left"}}}), Side::Left);
    }
};

QTEST_GUILESS_MAIN(DrivingSideTest)
#include "driving_side_test.moc"
