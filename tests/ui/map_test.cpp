// Looking at the map, moving it, and asking what things on it are.
#include "app/editor/base/map_style.h"
#include "tests/support/paths.h"
#include "tests/ui/designer.h"

#include <QQuickItem>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class MapTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWithHamlet();
    }

    void cleanup() { designer.reset(); }

    void roadsAreDrawnAtTrueWidth()
    {
        // High Street is 5.6 m wide. These spots lie between its lanes and its kerbs, and beyond them.
        designer->scrollAt({150, 0}, 6);
        const QRgb tarmac = style::road(RoadClass::Residential).rgb;
        QCOMPARE(designer->colourAt({150, 2.6}), tarmac);
        QCOMPARE(designer->colourAt({150, -2.6}), tarmac);
        QCOMPARE(designer->colourAt({150, 3.1}), style::ground.rgb);
        QCOMPARE(designer->colourAt({150, -3.1}), style::ground.rgb);
    }

    void aWideJunctionIsPavedRightAcross()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        designer->startWith(realLevelPath("xodr/carla_Town03.xodr"));
        const QImage map = designer->looks();
        for (const Junction& junction : designer->bake().graph->junctions) {
            const QPoint middle = designer->pixelOf(junction.pos.xy()) * map.devicePixelRatio();
            QVERIFY((map.pixel(middle) & RGB_MASK) != style::ground.rgb);
        }
    }

    void aBridgeCoversTheRoadUnderIt()
    {
        designer->scrollAt({170, 0}, 6);
        QCOMPARE(designer->colourAt({172.5, 2.4}), style::offNetworkRoad.rgb);
        designer->clickAt({172.5, 2.4});
        QCOMPARE(designer->reads("inspectedTitle"), "Flyover");
    }

    void aBridgeCoversTheCabUnderIt()
    {
        // The flyover's east edge is at x = 172.8.
        const auto isAtEdge = [](const Sample& cab) { return std::abs(cab.pos.x - 172.8) < 0.4; };
        const FleetFrame* frame = &designer->editor().fleet()->frame();
        for (double t = 0.25; t < 200 && std::ranges::none_of(frame->cabs, isAtEdge); t += 0.25) {
            designer->editor().fleet()->skipTo(t);
            QVERIFY(QTest::qWaitFor([this] { return !designer->editor().fleet()->busy(); }, patienceMs));
            frame = &designer->editor().fleet()->frame();
        }
        const auto cab = std::ranges::find_if(frame->cabs, isAtEdge);
        QVERIFY(cab != frame->cabs.end());
        const Vec2 middle = cab->pos.xy();
        designer->scrollAt(middle, 7);
        QVERIFY(qGray(designer->colourAt(middle + Vec2{1.9, 0.3})) > 150);
        QVERIFY(qGray(designer->colourAt(middle + Vec2{-1.9, 0.3})) < 130);
    }

    void aWideRoadDoesNotBulgeThroughATJunction()
    {
        QByteArray level = hamlet();
        designer->startWith(designer->write(
            "wide.level.json", level.replace(R"("id": "mill",)", R"("id": "mill", "width": 1600,)")));
        designer->scrollAt({100, 0}, 5);
        QCOMPARE(designer->colourAt({100, -5}), style::ground.rgb);
        QCOMPARE(designer->colourAt({107, 9}), style::road(RoadClass::Residential).rgb);
    }

    void doorsAndStopsAreDrawn()
    {
        designer->scrollAt({140, -6}, 6);
        QCOMPARE(designer->colourAt({140, -6}), style::door.rgb);
        QCOMPARE(designer->colourAt({140, -2.8}), style::stop.rgb);
    }

    void draggingCarriesTheMapAndSelectsNothing()
    {
        const QPoint crown = designer->pixelOf({50, 6});
        designer->drag(crown, crown + QPoint(120, -70));
        QCOMPARE(designer->pixelOf({50, 6}), crown + QPoint(120, -70));
        QCOMPARE(designer->reads("inspectedKind"), "Town");
    }

    void theRightButtonPansUnderAnyTool()
    {
        designer->press(Qt::Key_A);
        const QPoint crown = designer->pixelOf({50, 6});
        QTest::mousePress(&designer->window(), Qt::RightButton, {}, crown);
        QTest::mouseMove(&designer->window(), crown + QPoint(30, 20));
        QTest::mouseRelease(&designer->window(), Qt::RightButton, {}, crown + QPoint(30, 20));
        QCOMPARE(designer->pixelOf({50, 6}), crown + QPoint(30, 20));
        QCOMPARE(designer->editor().document()->history().count(), 0);
    }

    void zoomHoldsTheSpotUnderTheCursor()
    {
        const QPoint crown = designer->pixelOf({50, 6});
        const double before = designer->view().pxPerM;
        designer->scrollAt({50, 6}, 2);
        CHECK_NEAR(designer->view().pxPerM, before * 1.4 * 1.4, 1e-6);
        QVERIFY((designer->pixelOf({50, 6}) - crown).manhattanLength() <= 2);
    }

    void keysPanZoomAndFit()
    {
        const View fitted = designer->view();
        designer->press(Qt::Key_Plus);
        CHECK_NEAR(designer->view().pxPerM, 2 * fitted.pxPerM, 1e-6);
        designer->press(Qt::Key_Up);
        CHECK_NEAR(designer->view().centre, (fitted.centre + Vec2{0, 55 / fitted.pxPerM}), 1e-6);
        designer->press(Qt::Key_F);
        CHECK_NEAR(designer->view().centre, fitted.centre, 1e-6);
        CHECK_NEAR(designer->view().pxPerM, fitted.pxPerM, 1e-6);
    }

    void theCursorReadsInTheEnginesFrame()
    {
        designer->scrollAt({50, 6}, 6);
        designer->pointAt({50, 6});
        const QStringList words = designer->reads("cursor").split(' ', Qt::SkipEmptyParts);
        QCOMPARE(words.size(), 5);
        CHECK_NEAR(words[1].toDouble(), 5000.0, 10);
        CHECK_NEAR(words[3].toDouble(), -600.0, 10);
        QCOMPARE(words[4], "cm");
        QCOMPARE(designer->reads("hoverText"), "The Crown");
    }

    void theCursorReadsInRoadCoordinates()
    {
        designer->startWith(designer->write(
            "sections.level.json", hamlet().replace(R"("id": "high",)", R"("id": "high", "section": 3,)")));
        designer->editor().scene()->camera()->show(Box::around({50, 1}, 1));
        designer->waitUntilSettled();
        designer->scrollAt({50, 1}, 5);
        designer->pointAt({50, 1});
        QCOMPARE(designer->reads("roadCursor"), "High Street · section 3 · key 0.25 · 50.0 m · 1.0 m left");
        designer->pointAt({50, -4});
        QCOMPARE(designer->reads("roadCursor"), "");
    }

    void aDoorAndItsStopShowTheVerdict()
    {
        designer->scrollAt({50, 6}, 5);
        for (const Vec2 spot : {Vec2{50, 6}, Vec2{50, 2.8}}) {
            designer->clickAt(spot);
            QCOMPARE(designer->reads("inspectedTitle"), "The Crown");
            QCOMPARE(designer->reads("fact:Door"), "5000, -600, 0 cm");
            // The lane is 1.4 m from the centre line, and the nudge is 0.4 m.
            QCOMPARE(designer->reads("fact:Stop"), "5000, -180, 0 cm");
            QCOMPARE(designer->reads("fact:Walk"), "3.2 m");
            CHECK_CONTAINS(designer->reads("inspectedSummary").toStdString(), "High Street");
            designer->press(Qt::Key_Escape);
            QCOMPARE(designer->reads("inspectedKind"), "Town");
        }
    }

    void roadsAndJunctionsAreInspected()
    {
        designer->enter("search", "mill");
        QCOMPARE(designer->reads("inspectedTitle"), "Mill Lane");
        QCOMPARE(designer->reads("fact:Length"), "80.0 m");
        QCOMPARE(designer->reads("fact:Width"), "5.6 m");
        designer->click("fit");
        designer->clickAt({100, 0});
        QCOMPARE(designer->reads("inspectedKind"), "Junction");
        QCOMPARE(designer->reads("fact:Arms"), "3");
    }

    void searchJumpsToAPlace()
    {
        designer->enter("search", "2 high street");
        QCOMPARE(designer->editor().town()->places()->count(), 1);
        QCOMPARE(designer->reads("inspectedTitle"), "2 High Street");
        // Half way from the door to the parked cab.
        CHECK_NEAR(designer->view().centre, (Vec2{140, -3.9}), 0.01);
    }

    void aProblemZoomsToItsPlace()
    {
        const std::vector<Problem>& problems = designer->bake().problems;
        const auto unserved = std::ranges::find(problems, "unserved", &Problem::code);
        QVERIFY(unserved != problems.end());
        designer->click(QString("problemsRow%1").arg(unserved - problems.begin()));
        CHECK_NEAR(designer->view().centre, (Vec2{20, -120}), 0.01);
        QCOMPARE(designer->reads("fact:Door id"), "far");
    }

    void namesAreNeverMarkup()
    {
        designer->startWith(designer->write("odd.level.json", hamlet().replace("The Crown", "<h1>Inn</h1>")));
        designer->enter("search", "inn");
        QCOMPARE(designer->reads("inspectedTitle"), "<h1>Inn</h1>");
        QCOMPARE(designer->control("inspectedTitle").property("textFormat").toInt(), Qt::PlainText);
    }

    void panesRememberTheirSize()
    {
        QQuickItem& pane = designer->control("leftPane");
        const double before = pane.width();
        const QPoint handle = pane.mapToScene({before + 2, 200}).toPoint();
        designer->drag(handle, handle + QPoint(60, 0));
        designer->comeBackLater();
        QCOMPARE(designer->control("leftPane").width(), before + 60);
    }

    void aRealMapGivesItsCredit()
    {
        SKIP_WITHOUT_REAL_LEVELS();
        designer->startWith(realLevelPath("osm/uk_bristol_terraces.osm"));
        CHECK_CONTAINS(designer->reads("credit").toStdString(), "OpenStreetMap");
    }
};

QTEST_MAIN(MapTest)
#include "map_test.moc"
