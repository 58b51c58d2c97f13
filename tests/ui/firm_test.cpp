// Running the firm by mouse: the tariff's rules, the demand, the size of the fleet and its ranks.
#include "app/editor/document/project_files.h"
#include "tests/support/checks.h"
#include "tests/support/paths.h"
#include "tests/support/town.h"
#include "tests/ui/hand.h"

#include <QQuickItem>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class FirmTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Hand> hand;

    const Settings& settings() { return hand->bake().settings; }
    std::string reads(const QString& name) { return hand->reads(name).toStdString(); }
    Vec2 station()
    {
        return hand->bake().level->places[placeCalled(hand->bake(), "wenbury-station")].pos.xy();
    }

    void setNightRateAndStationSurcharge()
    {
        hand->click("faresTab");
        hand->click("rulesPage");
        hand->click("band:add");
        hand->click("zonesPage");
        hand->click("zone:add");
        hand->dragOnMap(station() - Vec2{70, 40}, station() + Vec2{70, 40});
        hand->press(Qt::Key_Escape);
        hand->enter("zone0:Surcharge", "2");
    }

private slots:
    void init()
    {
        hand = std::make_unique<Hand>();
        hand->startWith(sourcePath("packaging/samples/town.level.json"));
    }
    void cleanup() { hand.reset(); }

    void aNightRateAndASurchargeAreSolvedBackToTheTargetAndSaved()
    {
        setNightRateAndStationSurcharge();
        QCOMPARE(bandsText(settings().fare.bands), "22:00-06:00=1.5");
        QCOMPARE(reads("zoneLabel0"), "Wenbury Station +£2.00");
        QVERIFY(hand->hasProblem("fare-mean"));

        hand->click("tariffPage");
        hand->choose("journeySource", "All address pairs");
        hand->click("solve");
        QCOMPARE(reads("spread:Mean"), "£11.00");
        QCOMPARE(hand->bake().fares.mean, 1100);
        QVERIFY(!hand->hasProblem("fare-mean"));

        hand->choose("splitBy", "By band");
        CHECK_CONTAINS(hand->shows("fareGroups:22:00-06:00", "value").toStdString(), "33%");
        hand->click("rulesPage");
        hand->pointAway();
        hand->photograph("rules.png");

        const Project before = hand->editor().document()->project();
        const QString path = hand->write("firm.kerbside", "");
        hand->editor().document()->files()->saveAs(path);
        hand->waitUntilSettled();
        hand->comeBackLater();
        hand->startWith(path);
        QVERIFY(hand->editor().document()->project() == before);
        hand->click("faresTab");
        QCOMPARE(hand->shows("journeySource", "currentText"), "All address pairs");
        QCOMPARE(reads("spread:Mean"), "£11.00");
    }

    void aRuleThatCannotHoldIsRefusedAndEachChangeIsOneStep()
    {
        setNightRateAndStationSurcharge();
        hand->click("fixed:add");
        hand->enter("fixed0:Fare", "lots");
        CHECK_CONTAINS(reads("fixed:note"), "an amount");
        hand->click("zone0:remove");
        QVERIFY(hand->bake().zoning->zones.empty());
        hand->undo();
        QCOMPARE(hand->bake().zoning->fixedFares.at(0).fare, 1100);

        hand->click("rulesPage");
        hand->click("band:add");
        hand->enter("band1:From", "5");
        CHECK_CONTAINS(reads("band:note"), "overlap");
        QCOMPARE(reads("band1:From"), "07:30");
        hand->click("class:add");
        hand->enter("class0:Base", "4");
        QCOMPARE(classesText(settings().fare.classes), "van: extraPercent=25, base=400");
        hand->choose("class0:Type", "patrol");
        QCOMPARE(settings().fare.classes.at(0).name, "patrol");
    }

    void amountsAreShownAndTypedInTheCurrency()
    {
        hand->click("faresTab");
        hand->click("moneyPage");
        hand->enter("money:fare.currency:field", "¥");
        QCOMPARE(reads("spread:Mean"), "¥1100");
        hand->enter("money:fare.currency:field", "€");
        hand->choose("money:fare.separators:choice", "1.234,56");
        hand->click("tariffPage");
        for (const auto& [typed, amount] : {std::pair("1.200,5", 120'050), {"€2,75", 275}, {"2.50", 250}}) {
            hand->enter("tariff:fare.base:field", QString::fromUtf8(typed));
            QCOMPARE(settings().fare.tariff.base, amount);
        }
        QCOMPARE(reads("tariff:fare.base:field"), "2,50");
    }

    void thePhoneInTheFleetWorkspaceQuotesTheNightFareLineByLine()
    {
        setNightRateAndStationSurcharge();
        hand->click("rulesPage");
        hand->click("class:add");
        hand->click("fleetTab");
        hand->click("fleetPage3");
        hand->enter("demandSettings:clock.start:field", "23:00");
        hand->click("fleetPhoneTab");
        hand->click("placePlayer");
        hand->clickAt(station());
        hand->click("destinationsRow1");
        QCOMPARE(reads("phoneClock"), "23:00");
        QCOMPARE(reads("quoteLine:Wenbury Station surcharge"), "£2.00");
        QVERIFY(hand->sees("quoteLine:22:00-06:00 rate ×1.5"));
        hand->pointAway();
        hand->photograph("phone.png");

        hand->enter("wallet", "100");
        hand->click("rideButton");
        const auto cab = [this] { return hand->editor().fleet()->frame().booking.cab; };
        QVERIFY(QTest::qWaitFor([&] { return static_cast<bool>(cab()); }, patienceMs));
        hand->playhead().play(0);
        hand->waitUntilSettled();
        hand->editor().scene()->selection().inspect(cab());
        hand->waitUntilSettled();
        QCOMPARE(reads("fact:\u2003Wenbury Station surcharge"), "£2.00");
    }

    void theDayAndAPlacesDemandAreEditedByMouse()
    {
        hand->click("fleetTab");
        hand->click("fleetPage3");
        const QQuickItem& bars = hand->control("dayProfile");
        const int before = hand->steps();
        hand->drag(bars.mapToScene({bars.width() * 7.5 / 24, 0.5}).toPoint(),
                   bars.mapToScene({bars.width() * 9.5 / 24, 0.5}).toPoint());
        QCOMPARE(hand->steps(), before + 1);
        const std::vector<double>& hours = settings().fleet.dayProfile;
        QCOMPARE(std::vector(hours.begin() + 6, hours.begin() + 11),
                 (std::vector<double>{10, 20, 20, 20, 10}));
        hand->click("evenDay");
        QVERIFY(settings().fleet.dayProfile.empty());

        hand->lookAt(station() - Vec2{60, 60}, station() + Vec2{60, 60});
        hand->clickAt(station());
        hand->enter("edit:demand:field", "12");
        QCOMPARE(hand->bake().level->places[placeCalled(hand->bake(), "wenbury-station")].demand, 12);
    }

    void theFleetIsSizedAndARankCutsItsWait()
    {
        hand->click("fleetTab");
        hand->click("sizeTab");
        hand->click("size:run");
        CHECK_CONTAINS(reads("size:note"), "demand");
        hand->enter("sizeFor:fleet.requestsPerHour:field", "60");
        hand->click("size:run");
        CHECK_CONTAINS(reads("size:note"), "to keep the mean wait under 60 s at 60 requests an hour");
        hand->click("useCabs");
        CHECK_CONTAINS(reads("size:note"), "It takes " + reads("fleetSize") + " cabs");
        hand->pointAway();
        hand->photograph("size.png");

        hand->click("waitsTab");
        hand->click("waitMap:run");
        const std::string before = reads("expectedWait");
        const QString promise = hand->shows("advisedRanksRow0", "detail").section("becomes ", 1);
        hand->pointAway();
        hand->photograph("waits.png");
        hand->click("acceptRank");
        QCOMPARE(reads("expectedWait"), promise.toStdString() + ", was " + before);
        hand->undo();
        QVERIFY(!hand->sees("expectedWait"));
    }
};

QTEST_MAIN(FirmTest)
#include "firm_test.moc"
