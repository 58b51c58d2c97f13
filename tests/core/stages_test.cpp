// A bake shares with the previous one exactly those stages whose inputs are unchanged.
#include "core/editing/stop_editing.h"
#include "core/export/graph_json.h"
#include "core/project/setting_list.h"
#include "tests/support/checks.h"
#include "tests/support/random_edits.h"
#include "tests/support/town.h"

#include <QTest>

using namespace kerbside;
using namespace kerbside::test;

namespace {

/// The names of the stages that were run again, the two deferred ones last.
QStringList remadeStages(const Bake& before, const Bake& after)
{
    QStringList names;
    for (const StageTime& time : after.timings) {
        if (!time.reused) {
            names.append(QString::fromStdString(time.stage));
        }
    }
    if (groundOf(before) != groundOf(after)) {
        names.append("ground");
    }
    if (conflictsOf(before) != conflictsOf(after)) {
        names.append("conflicts");
    }
    return names;
}

std::string everythingIn(const Bake& bake)
{
    std::string text = graphJson(bake) + std::to_string(bake.fares.mean);
    for (const Problem& problem : bake.problems) {
        text += problem.message;
    }
    return text;
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void aSettingRunsOnlyTheStagesThatReadIt_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QStringList>("remade");
        QTest::newRow("fare.base") << "5000" << QStringList();
        QTest::newRow("fleet.headwayS") << "2" << QStringList();
        QTest::newRow("fleet.gapM") << "4" << QStringList{"conflicts"};
        QTest::newRow("probe.radiusM") << "0.3" << QStringList{"hazards", "conflicts"};
        QTest::newRow("routing.tableEdges")
            << "0" << QStringList{"routing", "journeys", "services", "conflicts"};
        QTest::newRow("stops.kerbGapM") << "0.2" << QStringList{"stops", "pins", "services", "conflicts"};
        QTest::newRow("rules.driveOn")
            << "right" << QStringList{"edits",   "graph",    "routing",  "stops",  "pins",     "journeys",
                                      "hazards", "vehicles", "services", "ground", "conflicts"};
    }

    void aSettingRunsOnlyTheStagesThatReadIt()
    {
        QFETCH(QString, value);
        QFETCH(QStringList, remade);
        const auto first = gridTown(3).baked();
        const auto second =
            bake(first->source, {{{QTest::currentDataTag(), value.toStdString()}}}, first.get());
        QCOMPARE(remadeStages(*first, *second), remade);
    }

    void aDisabledStopLeavesTheGraphAndTheOtherStopsAlone()
    {
        Town town = gridTown(3);
        const auto first = town.baked();
        disableStop(town.project, *first, PlaceId(0));
        const auto second = bake(first->source, town.project, first.get());
        QCOMPARE(remadeStages(*first, *second), QStringList({"pins", "journeys", "services", "conflicts"}));
    }

    void aCopyOfABakeWithOtherSettingsGetsItsOwnConflicts()
    {
        const auto first = gridTown(3).baked();
        Bake copy = *first;
        QVERIFY(conflictsOf(copy) == conflictsOf(*first));
        copy.settings.cab.widthM += 0.5;
        QVERIFY(conflictsOf(copy) != conflictsOf(*first));
        copy.stages = nullptr;
        QVERIFY(groundOf(copy) != nullptr);
    }

    void aChainOfRebakesEqualsAFreshBake()
    {
        const std::vector<std::pair<std::string, std::string>> changes{{"stops.maxWalkM", "15"},
                                                                       {"stops.maxHeightM", "1"},
                                                                       {"cab.widthM", "2.1"},
                                                                       {"probe.swerveM", "1"}};
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Town town = randomTown(seed);
            Random random(seed);
            auto last = town.baked();
            for (std::size_t step = 0; step < 12; ++step) {
                if (step % 3 == 2) {
                    town.project.settings.insert(changes[step / 3]);
                } else {
                    editAtRandom(town.project, *last, random);
                }
                last = bake(last->source, town.project, last.get());
                QVERIFY2(everythingIn(*last) == everythingIn(*town.baked()),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

QTEST_APPLESS_MAIN(StagesTest)
#include "stages_test.moc"
