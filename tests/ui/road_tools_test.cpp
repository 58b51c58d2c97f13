// Selecting and editing roads, junctions and links with the mouse and keys.
#include "app/editor/tools/turn_tool.h"
#include "core/base/units.h"
#include "tests/ui/hand.h"

#include <QQuickItem>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

/// A block of four streets, 200 m by 100 m, with Cross Lane through its middle and out to the south. Spur
/// stops 4 m short of North Street, and a flyover crosses South Street.
const char* const block = R"({"format": "kerbside-level", "version": 1, "frame": "metres", "roads": [
 {"id": "south", "name": "South Street", "points": [{"pos": [0, 0, 0]}, {"pos": [200, 0, 0]}]},
 {"id": "north", "name": "North Street", "points": [{"pos": [0, 100, 0]}, {"pos": [200, 100, 0]}]},
 {"id": "west", "name": "West Street", "points": [{"pos": [0, 0, 0]}, {"pos": [0, 100, 0]}]},
 {"id": "east", "name": "East Street", "width": 8, "points": [{"pos": [200, 0, 0]}, {"pos": [200, 100, 0]}]},
 {"id": "cross", "name": "Cross Lane", "points": [{"pos": [100, -40, 0]}, {"pos": [100, 100, 0]}]},
 {"id": "spur", "name": "Spur", "points": [{"pos": [50, 140, 0]}, {"pos": [50, 104, 0]}]},
 {"id": "over", "name": "Flyover", "points": [{"pos": [160, -30, 9]}, {"pos": [160, 30, 9]}]}],
 "places": [{"id": "a", "pos": [30, 8, 0], "address": "1 South Street"}]})";

} // namespace

class RoadToolsTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 southWest{60, 0};
    static constexpr Vec2 southEast{135, 0};
    static constexpr Vec2 crossroads{100, 0};

    std::unique_ptr<Hand> designer;

    const Graph& graph() { return *designer->bake().graph; }

    /// Those whose lanes pass a spot on the ground.
    std::vector<const Edge*> edgesAt(Vec2 spot)
    {
        std::vector<const Edge*> found;
        for (const Edge& edge : graph().edges) {
            if (edge.lane.nearest(spot).distanceM < 3 && edge.lane.waypoints.front().pos.z < 1) {
                found.push_back(&edge);
            }
        }
        return found;
    }

    Waypoint laneAt(Vec2 spot)
    {
        const Lane& lane = edgesAt(spot).at(0)->lane;
        return lane.at(lane.nearest(spot).alongM);
    }

    int armsAt(Vec2 spot)
    {
        const auto there = [spot](const Junction& junction) { return distance(junction.pos.xy(), spot) < 5; };
        const auto found = std::ranges::find_if(graph().junctions, there);
        return found == graph().junctions.end() ? 0 : found->arms;
    }

    std::size_t waysOnEastbound()
    {
        const std::vector<const Edge*> edges = edgesAt(southWest);
        const auto eastbound = [](const Edge* edge) {
            return std::abs(edge->lane.waypoints.back().heading) < 1;
        };
        return (*std::ranges::find_if(edges, eastbound))->exits.size();
    }

    /// Of the eastbound approach to the selected junction.
    Vec2 arrowOf(const QString& turn)
    {
        for (const TurnTool::Arrow& arrow :
             designer->editor().tools()->find<TurnTool>().arrows(designer->view())) {
            if (arrow.pose.forward.x > 0.9 && arrow.turn.name.contains(turn)) {
                return arrow.pose.pos;
            }
        }
        throw std::runtime_error("there is no such arrow");
    }

    std::vector<Vec3> link() { return designer->bake().edits.at(0).as<DrawnRoad>()->points; }

private slots:
    void init()
    {
        designer = std::make_unique<Hand>();
        designer->startWith(designer->write("block.level.json", block));
    }

    void cleanup() { designer.reset(); }

    void aStretchIsMadeOneWayReversedAndTwoWayAgain()
    {
        designer->clickAt(southWest);
        designer->press(Qt::Key_O);
        QCOMPARE(edgesAt(southWest).size(), 1U);
        QCOMPARE(edgesAt(southEast).size(), 2U);
        CHECK_NEAR(direction(laneAt(southWest).heading), (Vec2{1, 0}), 1e-3);
        designer->click("do:reverse");
        CHECK_NEAR(direction(laneAt(southWest).heading), (Vec2{-1, 0}), 1e-3);
        QCOMPARE(edgesAt(southEast).size(), 2U);
        designer->choose("edit:direction:choice", "Two-way");
        QCOMPARE(edgesAt(southWest).size(), 2U);
        QCOMPARE(designer->steps(), 3);
        designer->undo();
        QCOMPARE(designer->shows("edit:direction:choice", "displayText"), "One-way");
    }

    void aClosedStretchStaysSelectableAndOpensOnItsOwn()
    {
        designer->clickAt(southEast);
        designer->press(Qt::Key_O);
        designer->clickAt(southWest);
        designer->press(Qt::Key_X);
        QVERIFY(edgesAt(southWest).empty());
        QCOMPARE(designer->reads("inspectedKind"), "Closed road");
        designer->press(Qt::Key_Escape);
        QVERIFY(qRed(designer->colourAt({75, 1.5})) > qBlue(designer->colourAt({75, 1.5})));
        designer->clickAt({75, 0});
        designer->click("do:reopen");
        QCOMPARE(edgesAt(southWest).size(), 2U);
        QCOMPARE(edgesAt(southEast).size(), 1U);
        QCOMPARE(designer->reads("inspectedKind"), "Road");
    }

    void theWholeRoadTakesNewValuesAndIsReset()
    {
        designer->doubleClickAt(southWest);
        QCOMPARE(designer->reads("inspectedTitle"), "South Street");
        QCOMPARE(designer->reads("inspectedSummary"), "2 stretches");
        designer->choose("edit:class:choice", "Main");
        designer->enter("edit:width:field", "9");
        designer->enter("edit:speed:field", "36 km/h");
        designer->enter("edit:cornerSpeeds:field", "30:5mph");
        for (const Vec2 spot : {southWest, southEast}) {
            const Road& road = designer->bake().level->roads[edgesAt(spot).at(0)->road];
            QVERIFY(road.roadClass == RoadClass::Main);
            CHECK_NEAR(road.cornerSpeeds->capped(20, 25), fromMph(5), 1e-6);
            CHECK_NEAR(laneAt(spot).widthM, 9.0, 1e-4);
            CHECK_NEAR(laneAt(spot).speedMps, 10.0, 0.01);
        }
        designer->enter("edit:width:field", "0");
        QCOMPARE(designer->reads("edit:width:refusal"), "A road's width must be from 1 to 60 m");
        QCOMPARE(designer->steps(), 4);
        designer->click("do:reset");
        QVERIFY(designer->bake().edits.empty());
        QVERIFY(!designer->sees("do:reset"));
    }

    void mixedValuesAreShownAsSuchAndSetInOneStep()
    {
        designer->clickAt({0, 50});
        designer->shiftClickAt({200, 50});
        QCOMPARE(designer->reads("edit:width:field"), "");
        QCOMPARE(designer->shows("edit:width:field", "placeholderText"), "Mixed");
        QCOMPARE(designer->shows("edit:class:choice", "displayText"), "Residential");
        designer->enter("edit:width:field", "7");
        CHECK_NEAR(laneAt({0, 50}).widthM, 7.0, 1e-4);
        CHECK_NEAR(laneAt({200, 50}).widthM, 7.0, 1e-4);
        designer->undo();
        CHECK_NEAR(laneAt({0, 50}).widthM, 5.6, 1e-4);
        CHECK_NEAR(laneAt({200, 50}).widthM, 8.0, 1e-4);
        QCOMPARE(designer->reads("inspectedSummary"), "2 stretches");
    }

    void aHalfTypedValueNeverGoesToTheNextSelection()
    {
        designer->clickAt({0, 50});
        designer->click("edit:speed:field");
        designer->press(Qt::Key_1);
        designer->editor().scene()->selection().inspect(edgesAt(southWest).at(0)->stretch);
        designer->clickAt({50, 50});
        QCOMPARE(designer->steps(), 0);
    }

    void clickingAgainCyclesThroughAFlyover()
    {
        // The flyover joins nothing, so the marker of that problem lies on top, then that of its drop.
        for (const char* title : {"Island", "Swerve drop", "Flyover", "South Street", "Island"}) {
            designer->clickAt({160, 0});
            QCOMPARE(designer->reads("inspectedTitle"), title);
        }
        QCOMPARE(designer->note(), "Click again for Swerve drop");
    }

    void aTurnIsBannedAndAllowedByItsArrow()
    {
        designer->press(Qt::Key_T);
        designer->clickAt(crossroads);
        QCOMPARE(waysOnEastbound(), 3U);
        designer->moveTo(arrowOf("left"));
        QCOMPARE(designer->note(), "Ban the left turn from South Street into Cross Lane");
        designer->clickAt(arrowOf("left"));
        QCOMPARE(waysOnEastbound(), 2U);
        designer->clickAt(arrowOf("U-turn"));
        QCOMPARE(waysOnEastbound(), 3U);
        designer->undo();
        designer->clickAt(arrowOf("left"));
        QVERIFY(designer->bake().edits.empty());
        const std::size_t turns = graph().turns.size();
        designer->click("edit:turn0:tick");
        QCOMPARE(graph().turns.size(), turns - 1);
    }

    void aNearMissIsWeldedAndACrossingSeparated()
    {
        QVERIFY(designer->hasProblem("near-miss"));
        designer->press(Qt::Key_J);
        designer->clickAt({50, 102});
        QVERIFY(!designer->hasProblem("near-miss"));
        QCOMPARE(armsAt({50, 100}), 3);
        designer->clickAt(crossroads);
        QCOMPARE(armsAt(crossroads), 2);
        QCOMPARE(waysOnEastbound(), 1U);
        designer->undo();
        QCOMPARE(armsAt(crossroads), 4);
        designer->undo();
        designer->press(Qt::Key_V);
        designer->clickAt({50, 102});
        designer->click("do:weld");
        QCOMPARE(armsAt({50, 100}), 3);
    }

    void aLinkIsDrawnReshapedAndDeleted()
    {
        designer->press(Qt::Key_L);
        designer->clickAt({1, 50});
        designer->clickAt({30, 80});
        designer->press(Qt::Key_Backspace);
        designer->moveTo({99, 50});
        CHECK_CONTAINS(designer->note(), "joins Cross Lane");
        designer->doubleClickAt({99, 50});
        QCOMPARE(link().size(), 2U);
        QCOMPARE(armsAt({0, 50}), 3);
        QCOMPARE(armsAt({100, 50}), 3);
        designer->dragOnMap({100, 50}, {101, 70});
        QCOMPARE(armsAt({100, 70}), 3);
        QCOMPARE(armsAt({100, 50}), 0);
        designer->dragOnMap({50, 60}, {50, 40});
        CHECK_NEAR(link().at(1), (Vec3{50, 40, 0}), designer->pixelM());
        designer->shiftClickAt({50, 40});
        QCOMPARE(link().size(), 2U);
        designer->press(Qt::Key_Delete);
        QCOMPARE(armsAt({0, 50}), 0);
        QCOMPARE(designer->steps(), 5);
        designer->undo();
        QCOMPARE(armsAt({0, 50}), 3);
    }

    void aLinkClimbsEvenlyAndEscapeDropsItsDraft()
    {
        designer->press(Qt::Key_L);
        designer->clickAt({0, 50});
        designer->press(Qt::Key_Escape);
        for (const Vec2 spot : {Vec2{160, 100}, Vec2{160, 65}, Vec2{160, 30}}) {
            designer->clickAt(spot);
        }
        designer->press(Qt::Key_Return);
        QCOMPARE(link().size(), 3U);
        CHECK_NEAR(link().at(1).z, 4.5, 0.1);
        CHECK_NEAR(link().at(2), (Vec3{160, 30, 9}), 0.01);
    }
};

QTEST_MAIN(RoadToolsTest)
#include "road_tools_test.moc"
