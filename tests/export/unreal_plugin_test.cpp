// The Unreal plug-in's own sources, on the real runtime and a stand-in for the engine.
#include "core/town/town_file.h"
#include "core/trips/destinations.h"
#include "tests/support/checks.h"
#include "tests/support/town.h"

#include <QFile>
#include <QTemporaryDir>

// Last, since it defines some common words as macros.
#include "KerbsideFleet.h"

using namespace kerbside;

namespace {

constexpr float frameS = 1.0F / 30;

Vec3 plain(const FVector& vector)
{
    return {vector.X, vector.Y, vector.Z};
}

Vec3 locationOf(const AActor* actor)
{
    return plain(actor->GetActorTransform().Translation);
}

std::string narrow(const FString& text)
{
    return StandIn::Narrowed(*text);
}

/// One way and anticlockwise round a block of 300 m by 100 m, on a street too narrow for passing.
test::Town block()
{
    test::Town town;
    town.oneWay({{0, 0, 0}, {300, 0, 0}}, "South Street").widthM = 3.5;
    town.oneWay({{300, 0, 0}, {300, 100, 0}}, "East Street");
    town.oneWay({{300, 100, 0}, {0, 100, 0}}, "North Street");
    town.oneWay({{0, 100, 0}, {0, 0, 0}}, "West Street");
    town.door("Caf\u00e9", {60, 6, 0});
    town.door("Station", {150, 94, 0});
    return town;
}

/// A level with a fleet actor of one cab, which has not yet begun play.
struct Game {
    QTemporaryDir project;
    UClass cabClass;
    UWorld world;
    AKerbsideFleet* fleet = world.SpawnActorDeferred<AKerbsideFleet>(nullptr, {});
    std::shared_ptr<const Bake> town;

    explicit Game(const test::Town& level = block()) : town(level.baked())
    {
        StandIn::ProjectFolder = project.path().toStdU16String();
        StandIn::LoggedErrors.clear();
        writeTown(townFile(*town, landmarkDestinations(*town), {}));
        fleet->Cabs = 1;
        fleet->bTownPassengers = false;
        fleet->VehicleClass = &cabClass;
    }

    void writeTown(const std::string& bytes) const
    {
        std::ofstream(project.filePath("town.kerbtown").toStdString(), std::ios::binary) << bytes;
    }

    void play() const { fleet->FinishSpawning({}); }

    /// Whether `done` came true in time.
    bool runUntil(const std::function<bool()>& done, int mostS = 300) const
    {
        for (int frame = 0; frame < mostS * 30 && !done(); ++frame) {
            world.RunFrame(frameS);
        }
        return done();
    }

    void run(int seconds) const
    {
        runUntil([] { return false; }, seconds);
    }

    FKerbsideVehicle vehicle(int32 index = 0) const
    {
        FKerbsideVehicle found;
        fleet->GetVehicle(index, found);
        return found;
    }

    /// A tagged box of 4 m by 1.8 m, made as a scaled cube whose origin is at its base.
    AActor* parkCar(const FVector& location)
    {
        auto* car = world.SpawnActorDeferred<AActor>(nullptr, {FRotator::ZeroRotator, location});
        car->StandIn.CollidingBounds = {{-50, -50, 0}, {50, 50, 100}, 1};
        car->StandIn.Transform.Scale3D = {4, 1.8, 1.5};
        car->Tags.Add(u"KerbsideObstacle");
        return car;
    }

    /// Leaves the one cab heading east along South Street, between 20 m and 25 m from its start.
    bool runToSouthStreet() const
    {
        return runUntil([this] {
            const FVector at = vehicle().Location;
            return std::abs(at.Y) < 100 && at.X > 2000 && at.X < 2500;
        });
    }
};

} // namespace

class UnrealPluginTest : public QObject {
    Q_OBJECT

private slots:
    void aBlueprintQuotesBooksRidesAndPays()
    {
        Game game;
        game.play();
        AKerbsideFleet& fleet = *game.fleet;
        const int32 cafe = fleet.FindNearestPlace({6000, -500, 0});
        QCOMPARE(fleet.FindPlace(u"Caf\u00e9"), cafe);
        const TArray<FKerbsideDestination> destinations = fleet.GetDestinations();
        QCOMPARE(destinations.Num(), 2);
        QCOMPARE(narrow(destinations[1].Name), "Station");
        QCOMPARE(narrow(fleet.GetTownInfo().Currency), "\u00a3");

        FKerbsideQuote quote;
        QVERIFY(!fleet.QuoteRide(cafe, cafe, quote));
        QVERIFY(fleet.QuoteRide(cafe, destinations[1].Place, quote));
        // 240 m, 100 m and 150 m, less what the two corners cut.
        CHECK_NEAR(quote.Metres, 485, 5);
        CHECK_NEAR(static_cast<double>(quote.Fare), 350 + 0.9 * quote.Metres + quote.Seconds / 3, 1);
        const TArray<FVector> route = fleet.GetQuoteRoute(quote);
        CHECK_NEAR(plain(route[route.Num() - 1]), (Vec3{15000, -10000, 0}), 250);

        // The player is an obstacle too, until they are attached to the cab.
        AActor* player = game.parkCar({6000, -900, 0});
        std::string events;
        int64 charge = 0;
        fleet.OnRideRequested.Handler = [&](const auto&) { events += "requested "; };
        fleet.OnCabAssigned.Handler = [&](const auto&) { events += "assigned "; };
        fleet.OnRideStarted.Handler = [&](const auto&) { events += "started "; };
        fleet.OnCabArrived.Handler = [&](const FKerbsideRideEvent& event) {
            events += fleet.BoardRide(event.Ride) ? "boarded " : "refused ";
            player->StandIn.AttachParent = fleet.GetVehicleActor(event.Vehicle);
            player->StandIn.Transform.Translation = game.vehicle().Location;
            player->StandIn.Transform.Translation.X += 300;
        };
        fleet.OnRideEnded.Handler = [&](const FKerbsideRideEvent& event) { charge = event.Charge; };
        const int32 ride = fleet.BookRide(quote);
        QVERIFY(!fleet.BoardRide(ride));
        QVERIFY(game.runUntil([&] { return charge > 0; }));
        QCOMPARE(events, "requested assigned boarded started ");
        QCOMPARE(charge, quote.Fare);

        FKerbsidePlace station;
        QVERIFY(fleet.GetPlace(quote.ToPlace, station));
        game.run(1);
        CHECK_NEAR(locationOf(fleet.GetVehicleActor(0)), plain(station.Stop), 50);
        CHECK_NEAR(std::abs(fleet.GetVehicleActor(0)->GetActorTransform().Rotation.Yaw), 180, 5);
        FKerbsideRide state;
        QVERIFY(fleet.GetRide(ride, state) && state.State == EKerbsideRideState::Arrived);
        QVERIFY(fleet.LeaveRide(ride));
        QVERIFY(!fleet.GetRide(ride, state));
    }

    void aCancelledRideIsReportedAndTheTownsOwnAreNot()
    {
        test::Town town = block();
        town.set("fleet.requestsPerCabHour", "120");
        Game game(town);
        game.fleet->bTownPassengers = true;
        game.play();
        int requested = 0;
        int32 cancelled = -1;
        game.fleet->OnRideRequested.Handler = [&](const auto&) { ++requested; };
        game.fleet->OnRideCancelled.Handler = [&](const FKerbsideRideEvent& event) {
            cancelled = event.Ride;
        };
        FKerbsideQuote quote;
        QVERIFY(game.fleet->QuoteRide(0, 1, quote));
        const int32 ride = game.fleet->BookRide(quote);
        QVERIFY(game.fleet->CancelRide(ride));
        game.run(120);
        QCOMPARE(cancelled, ride);
        QCOMPARE(requested, 1);
        game.fleet->bEventsForTownPassengers = true;
        QVERIFY(game.runUntil([&] { return requested > 1; }));
    }

    void theWheelsAndSpeedAreInUnrealsUnits()
    {
        Game game;
        game.play();
        QVERIFY(game.runToSouthStreet());
        game.run(10);
        const FKerbsideVehicle before = game.vehicle();
        game.run(1);
        CHECK_NEAR(before.Speed, 894, 10); // 20 mph.
        CHECK_NEAR(game.vehicle().RolledDistance - before.RolledDistance, 894, 10);
        const TArray<FVector> route = game.fleet->GetVehicleRoute(0);
        CHECK_NEAR(plain(route[0]), plain(game.vehicle().Location), 100);
        // The corner is to the left, so the yaw falls and the left wheel is the inner one.
        QVERIFY(game.runUntil([&] { return game.vehicle().Rotation.Yaw < -40; }));
        QVERIFY(game.vehicle().LeftWheelYaw < game.vehicle().RightWheelYaw);
        QVERIFY(game.vehicle().RightWheelYaw < -5);
    }

    void eachVehicleHasAnActorOfItsRolesClassForAsLongAsItLasts()
    {
        Game game;
        UClass patrolClass;
        std::vector<int32> foundInBeginPlay;
        game.cabClass.OnBeginPlay = [&](AActor& cab) {
            foundInBeginPlay.push_back(static_cast<AKerbsideFleet*>(cab.Owner)->FindVehicle(&cab));
        };
        AKerbsideFleet& fleet = *game.fleet;
        fleet.Cabs = 2;
        fleet.PatrolClass = &patrolClass;
        game.play();
        QCOMPARE(foundInBeginPlay, (std::vector<int32>{0, 1}));
        QVERIFY(!fleet.bIsSpatiallyLoaded);

        QVERIFY(fleet.RemoveVehicle(0));
        fleet.GetVehicleActor(1)->Destroy();
        game.run(1);
        FKerbsideVehicle gone;
        QVERIFY(!fleet.GetVehicle(0, gone) && !fleet.GetVehicle(1, gone));
        QCOMPARE(game.world.LiveActors().size(), 1U);

        const int32 patrol = fleet.AddVehicle(EKerbsideRole::Patrol, {15000, 0, 0});
        QCOMPARE(fleet.GetVehicleActor(patrol)->StandIn.Class, &patrolClass);
        CHECK_NEAR(locationOf(fleet.GetVehicleActor(patrol)), (Vec3{15000, 0, 0}), 500);
        fleet.Destroy();
        QVERIFY(game.world.LiveActors().empty());
    }

    void carsThatComeAndGoRoundTheViewerEachHaveAnActorOfTheirOwn()
    {
        test::Town town = block();
        town.project.settings = {{"traffic.cars", "4"}, {"traffic.mix", "van=50"}};
        Game game(town);
        UClass carClass;
        UClass vanClass;
        AKerbsideFleet& fleet = *game.fleet;
        fleet.CarClass = &carClass;
        fleet.TypeClasses.Add(u"van", &vanClass);
        game.play();
        QVERIFY(fleet.SetViewer({15000, 0, 0}, {0, -1, 0}, 12000, 5000, 90));
        std::map<const AActor*, std::string> names;
        for (int second = 0; second < 120; ++second) {
            game.run(1);
            std::size_t vehicles = 0;
            for (int32 index = 1; index < fleet.GetVehicleSlots(); ++index) {
                if (FKerbsideVehicle car; fleet.GetVehicle(index, car)) {
                    const AActor* actor = fleet.GetVehicleActor(index);
                    QCOMPARE(actor->StandIn.Class, narrow(car.Type) == "van" ? &vanClass : &carClass);
                    QCOMPARE(names.try_emplace(actor, narrow(car.Name)).first->second, narrow(car.Name));
                    ++vehicles;
                }
            }
            QCOMPARE(game.world.LiveActors().size(), vehicles + 2);
        }
        QVERIFY(names.size() > 8);
    }

    void aTrafficLightFacesItsTrafficAndIsReportedAsItChanges()
    {
        test::Town town;
        town.road({{-100, 0, 0}, {100, 0, 0}}, "High Street");
        town.road({{0, -100, 0}, {0, 100, 0}}, "Cross Street");
        town.level.junctions.push_back({.pos = {0, 0, 0}, .control = Control::Signals});
        Game game(town);
        std::vector<EKerbsideLight> shown;
        game.fleet->OnSignalChanged.Handler = [&shown](const FKerbsideSignal& signal) {
            // Eastbound traffic keeps to the north, which is Unreal's -Y.
            if (!signal.bAcross && signal.Location.X < -300 && signal.Location.Y < 0 &&
                std::abs(signal.Rotation.Yaw) > 179) {
                shown.push_back(signal.Light);
            }
        };
        game.play();
        game.run(130);
        const std::array cycle{EKerbsideLight::Green, EKerbsideLight::Amber, EKerbsideLight::Red,
                               EKerbsideLight::Green};
        QVERIFY(!std::ranges::search(shown, cycle).empty());
    }

    void aCabWaitsBehindATaggedActorUntilItGoes()
    {
        const std::vector<std::function<void(AActor*)>> waysToGo{
            [](AActor* car) { car->Destroy(); }, [](AActor* car) { car->Tags.Empty(); },
            [](AActor* car) { car->StandIn.Transform.Translation.Y = 2000; }};
        for (const auto& go : waysToGo) {
            Game game;
            game.play();
            QVERIFY(game.runToSouthStreet());
            AActor* car = game.parkCar({12000, 0, 0});
            game.run(20);
            // Half of each body is 4.25 m.
            QVERIFY(game.vehicle().Location.X > 9000 && game.vehicle().Location.X < 12000 - 425);
            CHECK_NEAR(game.vehicle().Speed, 0, 1);
            go(car);
            QVERIFY(game.runUntil([&] { return game.vehicle().Location.X > 13000; }, 20));
        }
    }

    void aClosedRoadIsNotEntered()
    {
        Game game(test::gridTown(3));
        game.fleet->Cabs = 6;
        game.play();
        const FVector middle{15000, -10000, 0};
        const int32 road = game.fleet->FindNearestRoad(middle);
        const auto someCabIsThere = [&] {
            return std::ranges::any_of(game.world.LiveActors(), [&](const AActor* actor) {
                return test::gapBetween(locationOf(actor), plain(middle)) < 500;
            });
        };
        QVERIFY(game.fleet->SetRoadClosed(road, true) && game.fleet->IsRoadClosed(road));
        game.run(60);
        QVERIFY(!game.runUntil(someCabIsThere));
        QVERIFY(game.fleet->SetRoadClosed(road, false));
        QVERIFY(game.runUntil(someCabIsThere));
    }

    void aRestoredFleetGoesOnAsTheSavedOneDid()
    {
        Game game;
        game.fleet->Cabs = 3;
        game.play();
        game.run(20);
        const FKerbsideSave saved = game.fleet->SaveFleet();
        game.run(30);
        const Vec3 later = plain(game.vehicle(2).Location);
        game.run(5);
        QVERIFY(game.fleet->RestoreFleet(saved));
        QCOMPARE(game.world.LiveActors().size(), 4U);
        game.run(30);
        CHECK_NEAR(locationOf(game.fleet->GetVehicleActor(2)), later, 0);

        QVERIFY(!game.fleet->RestoreFleet({}));
        CHECK_CONTAINS(narrow(game.fleet->LastError), "The saved fleet: ");
        CHECK_NEAR(plain(game.vehicle(2).Location), later, 0);
    }

    void anActorThatHasGoneSinceTheSaveIsNoLongerInTheWay()
    {
        Game game;
        game.play();
        QVERIFY(game.runToSouthStreet());
        AActor* car = game.parkCar({12000, 0, 0});
        game.run(1);
        const FKerbsideSave saved = game.fleet->SaveFleet();
        car->Destroy();
        QVERIFY(game.fleet->RestoreFleet(saved));
        QVERIFY(game.runUntil([&] { return game.vehicle().Location.X > 13000; }, 20));
    }

    void theLogIsATraceInTheSavedFolder()
    {
        Game game;
        game.fleet->LogFile = u"fleet.csv";
        game.play();
        game.run(2);
        game.fleet->Destroy();
        QFile log(game.project.filePath("Saved/Logs/fleet.csv"));
        QVERIFY(log.open(QIODevice::ReadOnly));
        QVERIFY(log.readLine().startsWith("# graphHash="));
        QVERIFY(log.readLine().startsWith("t,vehicle,x,y,z,"));
        QVERIFY(log.readAll().contains("\n1.9,cab-1,"));
    }

    void aTownThatCannotBeLoadedIsLoggedAndStopsNothing()
    {
        Game game;
        AKerbsideFleet& fleet = *game.fleet;
        fleet.TownFile = u"other.kerbtown";
        game.play();
        game.run(1);
        CHECK_CONTAINS(StandIn::LoggedErrors.at(0), "other.kerbtown: cannot be read");
        FKerbsideQuote quote;
        QVERIFY(!fleet.IsFleetRunning() && !fleet.QuoteRide(0, 1, quote) && !fleet.RestoreFleet({}));
        QCOMPARE(fleet.BookRide(quote), -1);
        QCOMPARE(fleet.AddVehicle(EKerbsideRole::Cab, FVector::ZeroVector), -1);
        QCOMPARE(fleet.GetVehicleRoute(0).Num() + fleet.GetDestinations().Num(), 0);

        fleet.TownFile = u"town.kerbtown";
        QVERIFY(fleet.RestartFleet() && fleet.LastError.IsEmpty());
        const AActor* cab = fleet.GetVehicleActor(0);
        game.writeTown("not a town");
        QVERIFY(!fleet.RestartFleet());
        CHECK_CONTAINS(narrow(fleet.LastError), "town.kerbtown: ");
        QVERIFY(cab && fleet.GetVehicleActor(0) == cab && fleet.IsFleetRunning());
    }
};

QTEST_GUILESS_MAIN(UnrealPluginTest)
#include "unreal_plugin_test.moc"
