// The Fares workspace, the phone and the Export menu.
#include "app/editor/document/project_files.h"
#include "app/editor/workspaces/fares/fares_workspace.h"
#include "tests/support/paths.h"
#include "tests/ui/designer.h"

#include <QDir>
#include <QQuickItem>
#include <QQuickWindow>

#include <ctime>

using namespace kerbside;
using namespace kerbside::editor;
using namespace kerbside::test;

class FaresTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Designer> designer;

    FaresWorkspace& workspace() { return designer->editor().workspace<FaresWorkspace>(); }
    const Tariff& baked() { return designer->bake().settings.fare.tariff; }
    int undoSteps() { return designer->editor().document()->history().count(); }

    QPoint along(const QString& name, double share)
    {
        const QQuickItem& item = designer->control(name);
        return item.mapToScene({item.width() * share, item.height() / 2}).toPoint();
    }

    bool buttonComesToRead(const QString& label)
    {
        return QTest::qWaitFor([&] { return designer->reads("rideButton") == label; }, patienceMs);
    }

    void chooseADestination()
    {
        designer->click("phoneTab");
        designer->click("placePlayer");
        designer->clickAt({200, -150});
        designer->click("destinationsRow1");
    }

private slots:
    void init()
    {
        designer = std::make_unique<Designer>();
        designer->startWith(sourcePath("packaging/samples/town.level.json"));
        designer->click("faresTab");
    }

    void cleanup() { designer.reset(); }

    void aSliderRepricesAtOnceAndIsOneUndoStep()
    {
        const auto journeys = designer->bake().journeys;
        const QString slider = "tariff:fare.perKm:slider";
        designer->click("keepBaseline");
        QTest::mousePress(&designer->window(), Qt::LeftButton, {}, along(slider, 0.5));
        QTest::mouseMove(&designer->window(), along(slider, 0.3));
        QTest::mouseMove(&designer->window(), along(slider, 0));
        // With no distance rate, every journey is under the minimum. Nothing has been baked yet.
        QCOMPARE(designer->reads("spread:Mean"), "£11.00 → £7.50");
        CHECK_CONTAINS(designer->reads("tariffNote").toStdString(), "380 of 380");
        QVERIFY(baked().perKm > 0);
        QTest::mouseRelease(&designer->window(), Qt::LeftButton, {}, along(slider, 0));
        designer->waitUntilSettled();
        QCOMPARE(baked().perKm, 0);
        QCOMPARE(undoSteps(), 2);
        QVERIFY(designer->bake().journeys == journeys);
        designer->press(QKeySequence::Undo);
        QCOMPARE(designer->reads("spread:Mean"), "£11.00 → £11.00");
        QCOMPARE(designer->shows(slider, "value").toLongLong(), baked().perKm);
    }

    void pressesOfAKeyOnOneSliderAreOneUndoStep()
    {
        const Tariff before = baked();
        for (const char* slider : {"tariff:fare.base:slider", "tariff:fare.perKm:slider"}) {
            designer->control(slider).forceActiveFocus(Qt::TabFocusReason);
            for (int press = 0; press < 3; ++press) {
                designer->press(Qt::Key_Right);
            }
        }
        QCOMPARE(baked().base, before.base + 3);
        QCOMPARE(undoSteps(), 2);
        designer->press(QKeySequence::Undo);
        QCOMPARE(baked().perKm, before.perKm);
    }

    void askingForASpotEndsWithEscapeOrAnotherWorkspace()
    {
        designer->click("colourByFare");
        designer->press(Qt::Key_Escape);
        QCOMPARE(designer->shows("colourByFare", "current"), "false");
        designer->click("colourByFare");
        designer->click("mapTab");
        QCOMPARE(designer->shows("tool:Select", "current"), "true");
    }

    void aSliderMoveIsTimed_data()
    {
        QTest::addColumn<int>("source");
        QTest::addColumn<bool>("hasRules");
        QTest::newRow("landmark pairs") << 0 << false;
        QTest::newRow("address pairs") << 1 << false;
        QTest::newRow("address pairs in two bands and two classes") << 1 << true;
    }

    /// Processor time, from the mouse's move to the new figures and charts, short of drawing them.
    void aSliderMoveIsTimed()
    {
        QFETCH(const int, source);
        QFETCH(const bool, hasRules);
        if (hasRules) {
            workspace().bands()->add();
            workspace().classes()->add();
        }
        workspace().setProperty("source", source);
        designer->waitUntilSettled();
        qInfo("%zu journeys", workspace().journeys().size());
        const QString slider = "tariff:fare.perKm:slider";
        const std::array<QPoint, 2> spots{along(slider, 0.2), along(slider, 0.4)};
        QTest::mousePress(&designer->window(), Qt::LeftButton, {}, along(slider, 0.5));
        constexpr std::size_t moves = 50;
        QSet<QString> means;
        std::clock_t spent = 0;
        for (std::size_t move = 0; move < moves; ++move) {
            const QPoint spot = spots.at(move % 2);
            QMouseEvent event(QEvent::MouseMove, spot, designer->window().mapToGlobal(spot), Qt::NoButton,
                              Qt::LeftButton, {});
            const std::clock_t start = std::clock();
            QCoreApplication::sendEvent(&designer->window(), &event);
            spent += std::clock() - start;
            means.insert(designer->reads("spread:Mean"));
        }
        QTest::mouseRelease(&designer->window(), Qt::LeftButton, {}, spots[1]);
        QCOMPARE(means.size(), 2);
        QTest::setBenchmarkResult(1000.0 * static_cast<double>(spent) / CLOCKS_PER_SEC / moves,
                                  QTest::WalltimeMilliseconds);
    }

    void aRateIsTypedInTheUnitShownAndNonsenseIsRefused()
    {
        designer->click("moneyPage");
        designer->choose("money:fare.distanceUnit:choice", "miles");
        designer->click("tariffPage");
        designer->enter("tariff:fare.perKm:field", "16.09");
        QCOMPARE(baked().perKm, 1000);
        designer->enter("tariff:fare.perKm:field", "lots");
        CHECK_CONTAINS(designer->reads("tariffNote").toStdString(), "not an amount");
        QCOMPARE(designer->reads("tariff:fare.perKm:field"), "16.09");
    }

    void solveMeetsTheTargetOrSaysWhyNot()
    {
        designer->click("keepBaseline");
        designer->enter("targetMean", "14");
        designer->click("tariff:fare.base:lock");
        designer->enter("tariff:fare.base:lowest", "1");
        designer->click("solve");
        QCOMPARE(designer->reads("fareMarker0"), "Mean £14.00");
        QVERIFY(baked().base > 250);
        designer->click("fareBar6");
        QVERIFY(designer->reads("routesText").endsWith("routes"));
        designer->pointAway();
        designer->enter("targetMean", "5");
        designer->click("solve");
        CHECK_CONTAINS(designer->reads("tariffNote").toStdString(), "minimum fare of £7.50");
        designer->click("restoreBaseline");
        QCOMPARE(baked().base, 250);
    }

    void theTableSortsAndARowOrACellDrawsItsRoute()
    {
        designer->click("sort:Fare");
        QCOMPARE(designer->reads("journeyRow0:4"), "£7.50");
        designer->click("sort:Fare");
        QCOMPARE(designer->reads("journeyRow0:4"), designer->reads("spread:Dearest"));
        designer->click("journeyRow0");
        QVERIFY(designer->reads("routesText").endsWith(designer->reads("spread:Dearest")));
        const Vec2 end =
            designer->bake().stops->verdicts[workspace().table()->journeyAt(0).to].stop->pos.xy();
        QCOMPARE(designer->colourAt(end), 0x5aa9ffU);

        designer->editor().town()->settings()->set("satnav.enabled", "true");
        designer->click("matrixTab");
        QTest::mouseClick(&designer->window(), Qt::LeftButton, {}, along("matrix", 0.01));
        designer->waitUntilSettled();
        CHECK_CONTAINS(designer->reads("routesText").toStdString(),
                       " to " + workspace().matrix()->property("names").toStringList().front().toStdString());
        CHECK_CONTAINS(designer->reads("routesText").toStdString(), "Satnav");
    }

    void theMapIsColouredFromAChosenPlace()
    {
        const Bake& bake = designer->bake();
        const Lane& lane = bake.graph->edges[EdgeId(20)].lane;
        const Vec2 street = lane.at(lane.lengthM() / 2).pos.xy();
        const QRgb plain = designer->colourAt(street);
        designer->click("colourByFare");
        designer->clickAt({0, 0});
        QVERIFY(designer->reads("originText").startsWith("From "));
        QVERIFY(designer->colourAt(street) != plain);
        designer->click("clearColours");
        QCOMPARE(designer->colourAt(street), plain);
    }

    void otherJourneysCanBePriced()
    {
        designer->choose("journeySource", "All address pairs");
        const std::size_t served = designer->bake().stops->served;
        QCOMPARE(workspace().journeys().size(), served * (served - 1));
        designer->choose("journeySource", "Rides of the run");
        QVERIFY(workspace().journeys().empty());
        designer->editor().fleet()->skipTo(300);
        designer->waitUntilSettled();
        QVERIFY(!workspace().journeys().empty());
        QCOMPARE(workspace().journeys().size(), designer->editor().fleet()->figures().requested);
    }

    void aRideOnThePhoneCostsItsQuoteThoughTheTariffChanges()
    {
        chooseADestination();
        designer->enter("wallet", "1");
        QCOMPARE(designer->reads("rideButton"), "NOT ENOUGH CASH");
        designer->enter("wallet", "50");
        LiveFleet& fleet = *designer->editor().fleet();
        const Money quote = fleet.frame().booking.quote.value().fare;
        designer->playhead().setRate(0.25);
        designer->click("rideButton");
        QVERIFY(QTest::qWaitFor([&] { return designer->reads("rideStatus").endsWith("away"); }, patienceMs));
        QCOMPARE(designer->reads("rideButton"), "ON THE WAY");
        QCOMPARE(designer->shows("destinations", "enabled"), "false");
        designer->playhead().setRate(100);
        QVERIFY(buttonComesToRead("GET IN"));
        designer->playhead().setRate(0.25);
        designer->click("rideButton");
        QVERIFY(buttonComesToRead("ENJOY THE RIDE"));
        designer->playhead().play(0);
        designer->enter("tariff:fare.minimum:field", "40");
        QCOMPARE(designer->reads("rideButton"), "ENJOY THE RIDE");
        designer->playhead().setRate(100);
        designer->playhead().play(1);
        QVERIFY(buttonComesToRead("ARRIVED"));
        QCOMPARE(designer->reads("wallet").toStdString(), formatMoney(5000 - quote, "£"));
        designer->click("rideButton");
        QVERIFY(buttonComesToRead("REQUEST"));
        QCOMPARE(fleet.frame().booking.offers.front().fare.value(), 4000);
    }

    void anExportIsRepeatedByItsKeyAndOnSave()
    {
        const QDir folder = QFileInfo(designer->write("names.txt", "Nowhere")).dir();
        designer->click("menu:E&xport");
        designer->click("menuItem:For Godot…");
        designer->enter("savePath", folder.path());
        QVERIFY(designer->reads("exportReport").startsWith("Exported"));

        designer->enter("tariff:fare.base:field", "3.21");
        designer->press(QKeySequence("Ctrl+E"));
        QFile script(folder.filePath("kerbside_town.gd"));
        QVERIFY(script.open(QIODevice::ReadOnly));
        QVERIFY(script.readAll().contains("\"base\": 321"));

        script.close();
        QVERIFY(script.remove());
        ProjectFiles& files = *designer->editor().document()->files();
        files.saveAs(folder.filePath("town.kerbside"));
        designer->waitUntilSettled();
        QVERIFY(!script.exists());
        designer->click("menu:E&xport");
        designer->click("menuItem:Export on save");
        files.save();
        designer->waitUntilSettled();
        QVERIFY(script.exists());

        workspace().exporter()->chooseList("export.destinations",
                                           QUrl::fromLocalFile(folder.filePath("names.txt")));
        designer->press(QKeySequence("Ctrl+E"));
        CHECK_CONTAINS(designer->reads("exportReport").toStdString(), "\"Nowhere\" matches no place");
    }

    void theAddonGoesIntoTheGodotProjectAndItsTownIsExportedOnSave()
    {
        const QDir game = QFileInfo(designer->write("project.godot", "")).dir();
        QVERIFY(game.mkdir("design"));
        ProjectFiles& files = *designer->editor().document()->files();
        files.saveAs(game.filePath("design/town.kerbside"));
        designer->waitUntilSettled();
        QCOMPARE(QDir(workspace().exporter()->suggestedFolder("godot-addon")), game);
        const auto townIn = [](const QDir& folder) {
            QFile town(folder.filePath("town.kerbtown"));
            return town.open(QIODevice::ReadOnly) ? town.readAll() : QByteArray();
        };
        for (const auto& [item, file] :
             {std::pair("Runtime for any engine…", "kerbside_example.c"),
              std::pair("Unreal plug-in…", "Plugins/Kerbside/Kerbside.uplugin"),
              std::pair("Godot add-on…", "addons/kerbside/kerbside.gdextension")}) {
            designer->click("menu:E&xport");
            designer->click(QString("menuItem:") + item);
            designer->enter("savePath", game.path());
            QVERIFY2(game.exists(file), qPrintable(designer->reads("exportReport")));
        }
        const QByteArray before = townIn(game);
        designer->click("menu:E&xport");
        designer->click("menuItem:Export on save");
        designer->enter("tariff:fare.base:field", "3.21");
        files.save();
        designer->waitUntilSettled();
        QVERIFY(!townIn(game).isEmpty() && townIn(game) != before);
    }

    void anExportInsideTheProjectsFolderIsKeptAsARelativePath()
    {
        const QDir folder = QFileInfo(designer->write("names.txt", "")).dir();
        QVERIFY(folder.mkdir("game"));
        Document& document = *designer->editor().document();
        document.files()->saveAs(folder.filePath("game/town.kerbside"));
        designer->waitUntilSettled();
        const std::map<QString, QString> kept{
            {"game/cabs", "cabs"}, {"game", "."}, {"gamer", folder.filePath("gamer")}};
        for (const auto& [chosen, stored] : kept) {
            workspace().exporter()->exportTo("godot", folder.filePath(chosen));
            designer->waitUntilSettled();
            QCOMPARE(document.project().settings.at("export.folder"), stored.toStdString());
            QVERIFY(folder.exists(chosen + "/kerbside_town.gd"));
        }
    }
};

QTEST_MAIN(FaresTest)
#include "fares_test.moc"
