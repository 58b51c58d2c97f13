#include "tests/importers/files.h"

#include "core/base/units.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::string line(const std::string& properties, const std::string& topKeys = "")
{
    return R"({"type": "Feature", )" + topKeys + R"("id": "a", "properties": {)" + properties +
           R"(}, "geometry": {"type": "LineString", "coordinates": [[1000, 0], [1400, 300, 2]]}})";
}

} // namespace

class GeoJsonTest : public QObject {
    Q_OBJECT

private slots:
    void otherTagsMeanWhatTheyDoInOpenStreetMap()
    {
        const Level level = importedFixture("map.geojson");
        const Road& high = roadCalled(level, "High Street");
        QVERIFY(high.oneWay && high.roadClass == RoadClass::Main);
        QCOMPARE(*high.speedMps, fromMph(20));
        CHECK_NEAR(high.points[0].pos, (Vec3{111.32, 0, 0}), 0.01);
        CHECK_CONTAINS(level.credit, "OpenStreetMap");
        CHECK_CONTAINS(whySkipped(level, "river"), "not tagged");
        CHECK_CONTAINS(whySkipped(level, "nowhere"), "no geometry");
    }

    void highwaysJoinOnlyAtSharedVertices()
    {
        const Level level = importedFixture("map.geojson");
        QCOMPARE(roadCalled(level, "2").points[0].node, roadCalled(level, "1").points[1].node);
        QCOMPARE(roadCalled(level, "2.2").joining, Joining::ByNode);
    }

    void pointsAndAddressedOutlinesArePlaces()
    {
        const Level level = importedFixture("map.geojson");
        CHECK_NEAR(placeCalled(level, "school").pos, (Vec3{22.26, 11.06, 0}), 0.01);
        CHECK_NEAR(placeCalled(level, "12 High Street").pos, (Vec3{-55.66, 11.06, 0}), 0.01);
    }

    void propertiesUseTheTagVocabulary()
    {
        const Road road = roadCalled(
            imported(line(R"("NAME": "Mill Lane", "one_way": true, "Width": 450, "speed": "12mph")"),
                     {{"import.frame", "unreal"}, {"import.unitM", "0.1"}}),
            "Mill Lane");
        QVERIFY(road.oneWay && road.joining == Joining::ByShape);
        QCOMPARE(*road.widthM, 45.0);
        CHECK_NEAR(road.points[1].pos, (Vec3{140, -30, 0.2}), 1e-9);
    }

    void coordinatesThatAreNotDegreesMustBeExplained()
    {
        CHECK_CONTAINS(refusal(line("")), "a: 1000, 0 is not a longitude and a latitude");
        const Level grid =
            imported(line("", R"("crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::27700"}},)"));
        CHECK_NEAR(roadCalled(grid, "a").points[1].pos, (Vec3{1400, 300, 2}), 1e-9);
        const Level web = imported(line("", R"("crs": {"properties": {"name": "EPSG:3857"}},)"));
        CHECK_NEAR(roadCalled(web, "a").points[1].pos.x, 200.0, 0.01);
    }

    void badGeometryIsRefusedWithItsPath()
    {
        CHECK_CONTAINS(refusal(replaced(line(""), "[1000, 0]", "[1000]")),
                       "geometry.coordinates[0]: expected a position");
    }
};

QTEST_GUILESS_MAIN(GeoJsonTest)
#include "geojson_test.moc"
