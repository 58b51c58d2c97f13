// Signals, lanes, buses, vehicle types and congestion, worked by mouse and keys.
#include "app/editor/base/map_style.h"
#include "app/editor/workspaces/fleet/fleet_workspace.h"
#include "core/editing/control_editing.h"
#include "core/vehicles/services.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"
#include "tests/ui/hand.h"

using namespace kerbside;
using namespace kerbside::test;

namespace {

constexpr Vec2 east{1, 0};

/// A ring of 400 m by 200 m. The Avenue, with two lanes each way, and Cross Street meet in its middle, at the
/// origin.
void startWithAvenue(Hand& hand)
{
    hand.startWith(
        hand.write("avenue.level.json", R"({"format": "kerbside-level", "version": 1, "frame": "metres",
        "roads": [{"name": "Ring Road", "class": "main", "width": 12, "closed": true, "points": [
                      {"pos": [-200, -100, 0]}, {"pos": [200, -100, 0]}, {"pos": [200, 100, 0]}, {"pos": [-200, 100, 0]}]},
                  {"name": "The Avenue", "class": "main", "width": 14, "lanes": [2, 2],
                   "points": [{"pos": [-200, 0, 0]}, {"pos": [200, 0, 0]}]},
                  {"name": "Cross Street", "width": 8, "points": [{"pos": [0, -100, 0]}, {"pos": [0, 100, 0]}]}],
        "places": [{"name": "West", "pos": [-100, 11, 0]}, {"name": "East", "pos": [100, -11, 0]},
                   {"name": "North", "pos": [8, 50, 0]}, {"name": "South", "pos": [-8, -50, 0]}],
        "busStops": [{"name": "Market Hall", "pos": [-60, 9, 0]}]})"));
}

const Junction& middle(Hand& hand)
{
    return *std::ranges::min_element(hand.bake().graph->junctions, {},
                                     [](const Junction& one) { return one.pos.length(); });
}

const SignalPlan& plan(Hand& hand)
{
    return hand.bake().graph->signalSets[SignalId(0)].plan;
}

void addSignals(Hand& hand)
{
    startWithAvenue(hand);
    hand.press(Qt::Key_K);
    hand.clickAt({0, 0});
}

} // namespace

class StreetsTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickMakesSignalsAndTheDiagramEditsTheirPlan()
    {
        Hand hand;
        addSignals(hand);
        QVERIFY(middle(hand).control == Control::Signals);
        CHECK_CONTAINS(hand.reads("signalsTitle").toStdString(), "The Avenue");
        const SignalPlan generated = plan(hand);

        hand.enter("stage0:green", "41");
        hand.enter("plan:offsetS", "12");
        hand.click("plan:actuated");
        QCOMPARE(std::tuple(plan(hand).stages[0].greenS, plan(hand).offsetS, plan(hand).actuated),
                 std::tuple(41.0, 12.0, true));
        hand.enter("plan:amberS", "soon");
        CHECK_CONTAINS(hand.reads("plan:fault").toStdString(), "number");
        QCOMPARE(hand.steps(), 4);

        hand.click("generatePlan");
        QVERIFY(plan(hand) == generated);
    }

    void theSampleTownHasASignalledCrossroads()
    {
        Hand hand;
        hand.startWith(sourcePath("packaging/samples/town.level.json"));
        const Graph& graph = *hand.bake().graph;
        const Vec2 pos = graph.junctions[graph.signalSets[SignalId(0)].junctions[0]].pos.xy();
        hand.lookAt(pos - Vec2{60, 30}, pos + Vec2{60, 30});
        hand.clickAt(pos);
        hand.click("signalsTab");
        CHECK_CONTAINS(hand.reads("signalsTitle").toStdString(), "High Street");
        hand.editor().fleet()->skipTo(50);
        hand.waitUntilSettled();
        hand.pointAway();
        hand.photograph("signals.png");
    }

    void anUnsafePlanIsRefusedInTheDiagramAndInProblems()
    {
        Hand hand;
        addSignals(hand);
        const SignalPlan generated = plan(hand);
        const int crossing =
            std::countr_zero(generated.stages.back().green & ~generated.stages.front().green);
        hand.click(QString("stage0:group%1").arg(crossing));
        CHECK_CONTAINS(hand.reads("plan:fault").toStdString(), "Unsafe");
        QVERIFY(hand.hasProblem("unsafe-signals") && plan(hand) == generated);
        hand.undo();
        QVERIFY(!hand.sees("plan:fault") && !hand.hasProblem("unsafe-signals"));
    }

    void theInspectorSetsTheControlAndTheMainRoad()
    {
        Hand hand;
        startWithAvenue(hand);
        hand.clickAt({0, 0});
        QCOMPARE(middle(hand).mainRoad.size(), 2U);
        hand.choose("edit:control:choice", "All-stop");
        QVERIFY(middle(hand).control == Control::AllStop);
        hand.choose("edit:control:choice", "Give way");
        hand.click("edit:main0:tick");
        QVERIFY(middle(hand).control == Control::GiveWay && middle(hand).mainRoad.size() != 2);
    }

    void lanesAreLinkedOnTheMap()
    {
        Hand hand;
        startWithAvenue(hand);
        hand.lookAt({-30, -25}, {30, 25});
        hand.press(Qt::Key_Y);
        hand.clickAt({0, 0});
        const auto from = [&] { return laneAt(hand.bake(), {-50, 0}, east).edge; };
        const auto to = [&] { return laneAt(hand.bake(), {0, -50}, {0, -1}).edge; };
        hand.clickAt(hand.bake().graph->edges[from()].lane.waypoints.back().pos.xy());
        hand.clickAt(hand.bake().graph->edges[to()].lane.waypoints.front().pos.xy());
        QVERIFY(laneLinksOf(*hand.bake().graph, from(), to()) == (std::vector<LanePair>{{0, 0}, {1, 0}}));
        hand.undo();
        QVERIFY(laneLinksOf(*hand.bake().graph, from(), to()) == (std::vector<LanePair>{{1, 0}}));
    }

    void aBusRouteIsClickedOutFromStopToStop()
    {
        Hand hand;
        startWithAvenue(hand);
        hand.click("busesTab");
        hand.click("newBusRoute");
        for (const Vec2 kerb : {Vec2{-60, 9}, Vec2{100, 7}, Vec2{80, -106}}) {
            hand.clickAt(kerb);
        }
        hand.enter("edit:routeName:field", "X7");
        hand.enter("edit:routeBuses:field", "2");
        const BusLine& line = hand.bake().services->lines.at(0);
        QCOMPARE(std::tuple(line.name, line.buses, line.calls.size(), line.fault),
                 std::tuple("X7", 2U, 3U, ""));
        QCOMPARE(line.calls[0].name, "Market Hall");
        QCOMPARE(hand.shows("busRoutesRow0", "title"), "X7");
    }

    void aVehicleTypeIsAddedAndSaysWhereItFits()
    {
        Hand hand;
        startWithAvenue(hand);
        hand.click("vehicleTypesTab");
        hand.click("addVehicleType");
        hand.enter("type4:name", "Fire Engine");
        QCOMPARE(hand.reads("type4:fits"), "Everywhere");
        hand.enter("type4:value3", "14");
        QCOMPARE(vehicleTypes(hand.bake().settings)[VehicleTypeId(4)].name, "fire-engine");
        CHECK_CONTAINS(hand.reads("type4:fits").toStdString(), "% of turns");
        hand.enter("type4:value0", "400");
        CHECK_CONTAINS(hand.reads("vehicleRefusal").toStdString(), "must be from 1 to 20");
    }

    void aRunShowsItsLightsAndItsWorstJunction()
    {
        Hand hand;
        addSignals(hand);
        // The tool's badges and the selected junction's turns would hide the stop line.
        hand.press(Qt::Key_Escape);
        hand.press(Qt::Key_Escape);
        hand.press(QKeySequence("Ctrl+3"));
        hand.enter("otherCars:field", "40");
        hand.click("trafficTab");
        hand.lookAt({-30, -25}, {30, 25});
        const Vec2 line =
            hand.bake().graph->edges[laneAt(hand.bake(), {-50, 0}, east).edge].lane.waypoints.back().pos.xy();
        QTRY_COMPARE_WITH_TIMEOUT(hand.colourAt(line), editor::style::light(Light::Green).rgb, patienceMs);
        const QRgb red = editor::style::light(Light::Red).rgb;
        hand.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(hand.colourAt(line) == red, patienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(hand.playhead().t() > 150, patienceMs);
        hand.press(Qt::Key_Space);
        CHECK_CONTAINS(hand.shows("liveJunctionsRow0", "title").toStdString(), "Cross Street");

        hand.press(QKeySequence("Ctrl+4"));
        hand.click("congestionTab");
        CHECK_CONTAINS(hand.shows("worstJunctionsRow0", "detail").toStdString(), "longest queue");
    }
};

QTEST_MAIN(StreetsTest)
#include "streets_test.moc"
