// A town that is exported as a level file opens again as the same town.
#include "app/storage/project_file.h"
#include "core/base/input_error.h"
#include "core/editing/house_rows.h"
#include "core/editing/outline_editing.h"
#include "core/editing/road_drawing.h"
#include "core/editing/road_editing.h"
#include "core/editing/stop_editing.h"
#include "core/export/export.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

using namespace kerbside;
using namespace kerbside::test;

namespace {

std::shared_ptr<const Bake> baked(const Work& work)
{
    return bake(readLevels(work), work.project);
}

Export levelExport(Work work)
{
    work.project.settings["export.target"] = "level";
    return makeExport(*baked(work), work.project, {});
}

std::shared_ptr<const Bake> openedAgain(const Export& made)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(QString::fromStdString(made.files.front().name)));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QByteArray::fromStdString(made.files.front().bytes)) < 0) {
        throw std::runtime_error("cannot write the level");
    }
    file.close();
    return baked({{file.fileName()}});
}

void compareTowns(const Bake& again, const Bake& first)
{
    QCOMPARE(again.graph->edges.size(), first.graph->edges.size());
    QCOMPARE(again.graph->turns.size(), first.graph->turns.size());
    QCOMPARE(again.level->areas.size(), first.level->areas.size());
    QCOMPARE(again.level->lines.size(), first.level->lines.size());
    QCOMPARE(again.level->obstacles.size(), first.level->obstacles.size());
    QCOMPARE(again.level->bounds.size(), first.level->bounds.size());
    QCOMPARE(again.problems.size(), first.problems.size());
    QCOMPARE(again.fares.mean, first.fares.mean);
    QCOMPARE(again.addressCount(), first.addressCount());
    for (const PlaceId id : first.level->places.ids()) {
        QCOMPARE(again.level->places[id].address, first.level->places[id].address);
        CHECK_NEAR(again.stops->verdicts[id].stop.value().pos, first.stops->verdicts[id].stop.value().pos,
                   0.01);
    }
}

/// Started empty, and driving on the right.
Work village()
{
    Work work;
    Project& project = work.project;
    project.settings = {{"rules.driveOn", "right"}, {"fare.base", "310"}};
    drawRoad(project, *baked(work), {{-200, 0}, {200, 0}});
    drawRoad(project, *baked(work), {{-150, 0}, {0, 120}, {150, 0}}, RoadShape::Curved);
    drawRoad(project, *baked(work), {{0, 0}, {14, 0}}, RoadShape::Roundabout);
    changeRoad(project, *baked(work), {RoadId(1)},
               {.flow = Flow::Along,
                .speedMph = 15,
                .eitherKerb = true,
                .name = "\"Bow\" Ävenue\\",
                .lanes = {{2, 0}}});
    layHouses(project, *baked(work), {RoadId(1), {Side::Left, Side::Right}});
    drawMapEdge(project, {{-300, -100}, {300, -100}, {0, 400}});
    return work;
}

} // namespace

class LevelExportTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawnTownComesBackTheSame()
    {
        const Export made = levelExport(village());
        QVERIFY(made.warnings.empty());
        const auto again = openedAgain(made);
        QCOMPARE(again->settings.rules.driveOn, Side::Right);
        QCOMPARE(again->settings.exports.target, ExportTarget::Json);
        QVERIFY(again->addressCount() > 40);
        compareTowns(*again, *baked(village()));
    }

    void theSampleTownComesBackTheSameInItsOwnFrame()
    {
        const Work sample{{sourcePath("packaging/samples/town.level.json")}};
        const auto again = openedAgain(levelExport(sample));
        QCOMPARE(again->level->frame, baked(sample)->level->frame);
        compareTowns(*again, *baked(sample));
    }

    void whatALevelCannotHoldIsNamed()
    {
        Work work = village();
        disableStop(work.project, *baked(work), PlaceId(0));
        QCOMPARE(levelExport(work).warnings.at(0), "The level file leaves out 1 pinned or disabled stop.");
        QVERIFY_THROWS_EXCEPTION(InputError, levelExport({}));
    }

    void aProjectWithNoLevelIsSavedWhole()
    {
        const Work work = village();
        QVERIFY(workFromBytes(projectBytes(work, {}), {}) == work);
    }

    void aBadBuildingOrEdgeIsRefusedWithItsPlace()
    {
        const auto refusal = [](const char* members) -> std::string {
            try {
                workFromBytes(QByteArray(R"({"format": "kerbside-project", "version": 2, "levels": [], )") +
                                  members + "}",
                              "town.kerbside");
            } catch (const InputError& error) {
                return error.what();
            }
            return "";
        };
        CHECK_CONTAINS(refusal(R"("buildings": [{"id": "a", "heightM": 5, "outline": []}])"),
                       "town.kerbside: buildings[0]: an outline needs three corners");
        CHECK_CONTAINS(refusal(R"("bounds": [[0, 0], [90, 90], [90, 0], [0, 50]])"),
                       "bounds: an outline must not cross itself");
        CHECK_CONTAINS(
            refusal(R"("edits": [{"id": "a", "edit": "drawn-road", "lanes": [1.5, 1], "points": []}])"),
            "edits[0].lanes[0]: expected a whole number");
    }
};

QTEST_GUILESS_MAIN(LevelExportTest)
#include "level_export_test.moc"
