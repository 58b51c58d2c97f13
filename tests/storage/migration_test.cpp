#include "app/storage/project_file.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"

#include <QTemporaryDir>

using namespace kerbside;
using namespace kerbside::test;

namespace {

SavedWork fixture(const QString& name)
{
    return openWork({sourcePath("tests/storage/fixtures/" + name)});
}

Side sideOf(const Work& work)
{
    return resolveSettings(*readLevels(work), work.project).rules.driveOn;
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void version1IsWrittenAsVersion2()
    {
        const SavedWork old = fixture("version_1.kerbside");
        const SavedWork current = fixture("version_2.kerbside");
        QVERIFY(old.work == current.work);
        QCOMPARE(projectBytes(old.work, old.path), current.bytes);
    }

    void aMapFromVersion1KeepsItsSideHoweverOftenItIsSaved()
    {
        const QTemporaryDir folder;
        Work work = fixture("version_1_map.kerbside").work;
        for (int save = 0; save < 3; ++save) {
            QCOMPARE(sideOf(work), Side::Left);
            work.project.settings["fare.minimum"] = std::to_string(save);
            work = openWork({saveWork(work, folder.filePath("map.kerbside")).path}).work;
        }
        work.project.settings["rules.driveOn"] = "right";
        QCOMPARE(sideOf(work), Side::Right);
    }

    void aNewProjectOnTheSameMapTakesTheMapsSide()
    {
        const QTemporaryDir folder;
        const Work work{fixture("version_1_map.kerbside").work.levels};
        const SavedWork saved = saveWork(work, folder.filePath("new.kerbside"));
        QVERIFY(!saved.bytes.contains("fromFormat1"));
        QCOMPARE(sideOf(openWork({saved.path}).work), Side::Right);
    }

    void editsMadeOnSunkenRoadsComeUpWithThem()
    {
        const Work work = fixture("version_1_map.kerbside").work;
        const auto baked = bake(readLevels(work), work.project);
        QCOMPARE(problemsWith(*baked, "orphaned-edit").size(), 0U);
        // Yard Lane is welded on, and the drawn road meets a street at each end, which leaves three dead
        // ends.
        QCOMPARE(problemsWith(*baked, "island").size(), 0U);
        QCOMPARE(baked->stops->served, 4U);
        QCOMPARE(std::ranges::count(baked->graph->junctions, 1, &Junction::arms), 3);
        QCOMPARE(std::ranges::count(baked->graph->closedTurns, ClosedTurn::Why::Edit, &ClosedTurn::why), 1);
        QCOMPARE(baked->stops->stands.size(), 1U);
        QCOMPARE(baked->stops->noStopping.size(), 1U);
        CHECK_NEAR(verdictOf(*baked, "n9").stop->pos, Vec3(-120, -1.8, 0), 0.05);
        CHECK_NEAR(verdictOf(*baked, "edit-06").stop->pos, Vec3(50, 1.8, 0), 0.05);
        QCOMPARE(baked->level->places[placeCalled(*baked, "The Crown")].address, "12 Station Road");
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
