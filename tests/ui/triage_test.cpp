// Working through a map's problems by cause, several at a time, and the right-click menus.
#include "tests/support/paths.h"
#include "tests/ui/hand.h"

#include <QClipboard>
#include <fmt/core.h>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

namespace {

/// OpenStreetMap XML, from positions in metres.
class Extract {
public:
    void way(const std::vector<Vec2>& points, const std::string& name, bool oneWay)
    {
        std::string nodes;
        for (const Vec2 point : points) {
            nodes += fmt::format(R"(<nd ref="{}"/>)", node(point, ""));
        }
        m_ways +=
            fmt::format(R"(<way id="{}">{}{}{}{}</way>)", ++m_lastId, nodes, tag("highway", "residential"),
                        tag("name", name), tag("oneway", oneWay ? "yes" : "no"));
    }

    void door(Vec2 point, const std::string& street)
    {
        node(point, tag("addr:housenumber", std::to_string(++m_lastId)) + tag("addr:street", street));
    }

    QByteArray text(Vec2 low, Vec2 high) const
    {
        return QByteArray::fromStdString(fmt::format(
            R"(<osm version="0.6"><bounds minlat="{:.7f}" minlon="{:.7f}" maxlat="{:.7f}" maxlon="{:.7f}"/>{}{}</osm>)",
            latitude(low), longitude(low), latitude(high), longitude(high), m_nodes, m_ways));
    }

private:
    static double latitude(Vec2 point) { return 51.6 + point.y / 111'260; }
    static double longitude(Vec2 point) { return -3 + point.x / 69'290; }

    static std::string tag(const std::string& key, const std::string& value)
    {
        return fmt::format(R"(<tag k="{}" v="{}"/>)", key, value);
    }

    int node(Vec2 point, const std::string& tags)
    {
        const auto [found, isNew] = m_ids.try_emplace({point.x, point.y}, ++m_lastId);
        if (isNew) {
            m_nodes += fmt::format(R"(<node id="{}" lat="{:.7f}" lon="{:.7f}">{}</node>)", found->second,
                                   latitude(point), longitude(point), tags);
        }
        return found->second;
    }

    std::map<std::pair<double, double>, int> m_ids;
    std::string m_nodes;
    std::string m_ways;
    int m_lastId = 0;
};

/// A grid of one-way streets inside a two-way ring, with the faults of a real extract: streets that stop 40 m
/// short of its box, blind alleys, yards that miss their street, and doors with no kerb of their own.
QByteArray cityCentre()
{
    Extract map;
    for (int line = 0; line <= 6; ++line) {
        std::vector<Vec2> street;
        std::vector<Vec2> avenue;
        const bool isRing = line == 0 || line == 6;
        for (int step = isRing ? 0 : -1; step <= (isRing ? 6 : 7); ++step) {
            const double along = 200.0 * (line % 2 == 0 ? step : 6 - step);
            street.push_back({along, 200.0 * line});
            avenue.push_back({200.0 * line, along});
        }
        map.way(street, fmt::format("Street {}", line), !isRing);
        map.way(avenue, fmt::format("Avenue {}", line), !isRing);
    }
    for (int block = 1; block < 5; ++block) {
        const double at = 200.0 * block;
        map.way({{at, 400}, {at + 40, 440}}, fmt::format("Blind Alley {}", block), true);
        map.way({{at + 100, 806}, {at + 100, 860}}, fmt::format("Yard {}", block), false);
        map.door({at + 100, 100}, "Street 0");
        map.door({at + 100, 8}, "Street 0");
        map.door({at + 100, 608}, "Street 3");
        map.door({at + 100, 592}, "Street 3");
    }
    return map.text({-240, -240}, {1440, 1440});
}

} // namespace

class TriageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Hand> designer;

    void openCityCentre() { designer->startWith(designer->write("centre.osm", cityCentre())); }
    std::size_t errors() { return designer->bake().problemCount(Severity::Error); }
    std::size_t selected() { return designer->editor().scene()->selection().all().size(); }
    int listed() { return designer->shows("problems", "count").toInt(); }

private slots:
    void init() { designer = std::make_unique<Hand>(); }
    void cleanup() { designer.reset(); }

    void theFirstFixOfEachCausePassesTheCheckInTwentyClicks_data()
    {
        QTest::addColumn<QString>("real");
        QTest::newRow("made up") << "";
        QTest::newRow("central Newport") << "osm/uk_newport_centre.osm.pbf";
        QTest::newRow("New York") << "osm/us_new_york_les.osm.pbf";
    }

    void theFirstFixOfEachCausePassesTheCheckInTwentyClicks()
    {
        QFETCH(QString, real);
        if (real.isEmpty()) {
            openCityCentre();
        } else {
            SKIP_WITHOUT_REAL_LEVELS();
            designer->startWith(realLevelPath(real));
        }
        QVERIFY(errors() >= 10);
        int clicks = 0;
        for (; errors() > 0 && clicks < 20; clicks += 2) {
            designer->click("causesRow1");
            qInfo().noquote() << errors() << "errors:" << designer->shows("causesRow1", "title") << "->"
                              << designer->firstFix();
            designer->click("fix:" + designer->firstFix());
        }
        QCOMPARE(errors(), 0U);
        QCOMPARE(designer->steps(), clicks / 2);
        for (const Edit& edit : designer->bake().edits) {
            QVERIFY(edit.as<RoadEdit>() == nullptr || !edit.as<RoadEdit>()->change.flow);
        }
    }

    void problemsAreFilteredSelectedAndIgnoredInOneStep()
    {
        openCityCentre();
        const std::size_t before = errors();
        designer->enter("problemFilter", "blind alley");
        QCOMPARE(listed(), 4);
        designer->click("problemsRow0");
        designer->click("problemsRow2", Qt::ShiftModifier);
        designer->click("problemsRow1", Qt::ControlModifier);
        QCOMPARE(selected(), 2U);
        designer->press(QKeySequence::SelectAll);
        QCOMPARE(designer->reads("ignoreProblem"), "Ignore all 4");
        designer->enter("ignoreReason", "bin lorries only");
        QCOMPARE(errors(), before - 4);
        designer->undo();
        QCOMPARE(errors(), before);
        designer->choose("severityFilter", "Warnings");
        QCOMPARE(listed(), 0);
    }

    void anIslandLeadsToItsGapAndItsMenuWeldsIt()
    {
        openCityCentre();
        if (const QString folder = qEnvironmentVariable("KERBSIDE_SCREENSHOTS"); !folder.isEmpty()) {
            designer->click("causesRow1");
            designer->pointAway();
            QVERIFY(designer->looks().save(folder + "/problems.png"));
            designer->click("causesRow0");
        }
        designer->enter("problemFilter", "yard 1 island");
        designer->click("problemsRow0");
        const Vec2 gap = designer->view().centre;
        const auto problem = std::get<ProblemId>(designer->editor().scene()->selection().selected());
        CHECK_NEAR(gap, designer->bake().problems.at(problem.index()).causeAt.value().front().xy(), 4);
        designer->rightClick("problemsRow0");
        designer->click("rightClick:Weld the gap");
        QCOMPARE(listed(), 0);
    }

    void adviceNamesItsSettingAndLeadsToIt()
    {
        designer->startWithHamlet();
        designer->enter("problemFilter", "far field");
        designer->click("problemsRow0");
        QCOMPARE(designer->reads("advice"),
                 "Move the door nearer a street, or raise Settings › Stops › Max walk.");
        designer->click("showSetting");
        QVERIFY(designer->sees("settings:stops.maxWalkM") && !designer->sees("settings:fare.base"));
    }

    void severalAddressesAreSelectedAndEditedTogether()
    {
        openCityCentre();
        designer->click("addressesTab");
        designer->click("addressRow0");
        designer->click("addressRow3", Qt::ShiftModifier);
        designer->click("addressRow1", Qt::ControlModifier);
        QCOMPARE(selected(), 3U);
        designer->rightClick("addressRow2");
        designer->click("rightClick:Disable the stop");
        QCOMPARE(designer->bake().edits.size(), 3U);
        QCOMPARE(designer->steps(), 1);

        designer->rightClick("addressRow1");
        QCOMPARE(selected(), 1U);
        designer->click("rightClick:Copy the row's text");
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith(designer->reads("addressRow1:Address") + "\t"));
    }

    void theMapsMenuActsOnWhatIsUnderTheCursorAndADragStillPans()
    {
        designer->startWithHamlet();
        designer->clickAt({100, 50}, Qt::RightButton);
        QVERIFY(!designer->sees("rightClick:Pin the stop"));
        designer->click("rightClick:Rename");
        designer->press(QKeySequence(Qt::Key_K, Qt::Key_Return));
        QCOMPARE(designer->reads("inspectedTitle"), "k");

        const Vec2 centre = designer->view().centre;
        QTest::mousePress(&designer->window(), Qt::RightButton, {}, designer->pixelOf({50, 40}));
        const QPoint to = designer->pixelOf({80, 40});
        QTest::mouseMove(&designer->window(), to);
        QTest::mouseRelease(&designer->window(), Qt::RightButton, {}, to);
        designer->waitUntilSettled();
        CHECK_NEAR(designer->view().centre, (centre - Vec2{30, 0}), designer->pixelM());
        QVERIFY(!designer->sees("rightClick:Fit the town"));
    }
};

QTEST_MAIN(TriageTest)
#include "triage_test.moc"
