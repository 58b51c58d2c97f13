// The actor that runs a Kerbside fleet, over the runtime's C interface.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "KerbsideTypes.h"
#include "Templates/SubclassOf.h"

#include "KerbsideFleet.generated.h"

struct KbFleet;
struct KbTown;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FKerbsideRideDelegate, const FKerbsideRideEvent&, RideEvent);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FKerbsideSignalDelegate, const FKerbsideSignal&, Signal);

/**
 * Loads a town, drives a fleet in it, and moves an actor for each vehicle. The town lies in world space,
 * wherever this actor is. Until a fleet has started, each function gives false, -1 or nothing.
 */
UCLASS(Blueprintable)
class KERBSIDE_API AKerbsideFleet : public AActor {
    GENERATED_BODY()

public:
    AKerbsideFleet();

    void PostInitializeComponents() override;
    void BeginPlay() override;
    void Tick(float DeltaSeconds) override;
    void EndPlay(EEndPlayReason::Type EndPlayReason) override;
    void BeginDestroy() override;

    /** From the project's folder. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    FString TownFile = TEXT("town.kerbtown");

    /** The project's buses, patrol cars and other cars come as well. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside", meta = (ClampMin = "0"))
    int32 Cabs = 10;

    /** The same town, seed and inputs give the same run. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    int64 Seed = 1;

    /** Without them, cabs carry only the rides that the game books. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    bool bTownPassengers = true;

    /** Spawned for each cab. It faces +X, with its origin at the body's centre at road level. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    TSubclassOf<AActor> VehicleClass;

    /** If none, buses use Vehicle Class. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    TSubclassOf<AActor> BusClass;

    /** If none, patrol cars use Vehicle Class. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    TSubclassOf<AActor> PatrolClass;

    /** If none, the cars that are not the firm's use Vehicle Class. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    TSubclassOf<AActor> CarClass;

    /** By the name of a vehicle type other than the cab's, such as "van". These come before the classes
     * above. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    TMap<FString, TSubclassOf<AActor>> TypeClasses;

    /** Vehicles keep clear of the colliding parts of each actor that has this tag. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    FName ObstacleTag = TEXT("KerbsideObstacle");

    /** A file in Saved/Logs for Kerbside to review. It is begun again by each start or restore. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    FString LogFile;

    /** The ride events come for the town's own passengers too, and not only for rides that the game books. */
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Kerbside")
    bool bEventsForTownPassengers = false;

    /** Why the fleet last failed to start, to be restored or to write its log. */
    UPROPERTY(BlueprintReadOnly, Transient, Category = "Kerbside")
    FString LastError;

    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnRideRequested;

    /** It may come again, with another cab, if the first cannot get there. */
    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnCabAssigned;

    /** The cab is at the pickup, and waits for Board Ride. */
    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnCabArrived;

    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnRideStarted;

    /** The cab is at the destination, and waits for Leave Ride. The event has the charge. */
    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnRideEnded;

    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Rides")
    FKerbsideRideDelegate OnRideCancelled;

    /** It comes for every head in a new fleet's first tick. */
    UPROPERTY(BlueprintAssignable, Category = "Kerbside|Traffic")
    FKerbsideSignalDelegate OnSignalChanged;

    /** Reads the town again and starts a new fleet. If that fails, the old fleet goes on. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside")
    bool RestartFleet();

    UFUNCTION(BlueprintPure, Category = "Kerbside")
    bool IsFleetRunning() const;

    UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Kerbside")
    FKerbsideSave SaveFleet() const;

    /** Goes on from a save of the same town, with new vehicle actors. If that fails, the old fleet goes on.
     */
    UFUNCTION(BlueprintCallable, Category = "Kerbside")
    bool RestoreFleet(const FKerbsideSave& SavedFleet);

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    FKerbsideTownInfo GetTownInfo() const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    TArray<FKerbsideDestination> GetDestinations() const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    bool GetPlace(int32 Place, FKerbsidePlace& OutPlace) const;

    /** By id, name or address. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    int32 FindPlace(const FString& Text) const;

    /** The served place whose stop is nearest. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    int32 FindNearestPlace(FVector Location) const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    int32 FindNearestRoad(FVector Location) const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    FString GetRoadName(int32 Road) const;

    /** No vehicle enters a closed road, and those on it drive out. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Town")
    bool SetRoadClosed(int32 Road, bool bClosed);

    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    bool IsRoadClosed(int32 Road) const;

    /** False where a place has no stop, or the two share one. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    bool QuoteRide(int32 FromPlace, int32 ToPlace, FKerbsideQuote& OutQuote);

    /** By the name of a vehicle type. Also false where that type has no tariff, or the fleet has no such cab.
     */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    bool QuoteRideInClass(int32 FromPlace, int32 ToPlace, const FString& TypeName, FKerbsideQuote& OutQuote);

    /** How a quote was made up. The amounts add up to its fare. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    TArray<FKerbsideFareLine> GetQuoteLines(const FKerbsideQuote& Quote);

    /** Minor units as text, in the project's currency. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Rides")
    FString FormatMoney(int64 Amount) const;

    /** The town's clock, in seconds since midnight. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Town")
    double GetTimeOfDay() const;

    /** Rate is the seconds of the town's day that pass in each second of the fleet's time. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Town")
    bool SetClock(double TimeOfDay, double Rate);

    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    TArray<FVector> GetQuoteRoute(const FKerbsideQuote& Quote);

    /** Gives the ride's number. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    int32 BookRide(const FKerbsideQuote& Quote);

    /** Free until the passenger has got in, and refused after that. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    bool CancelRide(int32 Ride);

    /** Refused unless the cab is waiting. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    bool BoardRide(int32 Ride);

    /** Lets the cab go. Refused until it has arrived. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Rides")
    bool LeaveRide(int32 Ride);

    /** False once the passenger has got out, or the ride is cancelled. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Rides")
    bool GetRide(int32 Ride, FKerbsideRide& OutRide) const;

    /** Every vehicle's index is below this. It counts the gaps that removed vehicles have left. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Vehicles")
    int32 GetVehicleSlots() const;

    /** False for a gap. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Vehicles")
    bool GetVehicle(int32 Vehicle, FKerbsideVehicle& OutVehicle) const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Vehicles")
    AActor* GetVehicleActor(int32 Vehicle) const;

    /** The index of the vehicle that an actor stands for. That actor's owner is this fleet. */
    UFUNCTION(BlueprintPure, Category = "Kerbside|Vehicles")
    int32 FindVehicle(const AActor* VehicleActor) const;

    /** The line that it means to drive from where it is. */
    UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Kerbside|Vehicles")
    TArray<FVector> GetVehicleRoute(int32 Vehicle) const;

    /** At rest on the nearest free spot of lane. Gives its index, or -1 where there is no room. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Vehicles")
    int32 AddVehicle(EKerbsideRole VehicleRole, FVector Location);

    /** Destroying the vehicle's actor does the same. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Vehicles")
    bool RemoveVehicle(int32 Vehicle);

    UFUNCTION(BlueprintPure, Category = "Kerbside|Traffic")
    bool GetSignal(int32 Head, FKerbsideSignal& OutSignal) const;

    UFUNCTION(BlueprintPure, Category = "Kerbside|Traffic")
    TArray<FKerbsideBusRoute> GetBusRoutes() const;

    /**
     * Keeps the other cars within Radius of the player's camera. None appears or vanishes within Sight and
     * the field of view, which is in degrees across. Call it whenever the camera moves.
     */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Traffic")
    bool SetViewer(FVector Location, FVector Forward, double Radius, double Sight, double FieldOfView);

    /** Lets the other cars drive all over the town again. */
    UFUNCTION(BlueprintCallable, Category = "Kerbside|Traffic")
    void ClearViewer();

private:
    struct FTaggedObstacle {
        TWeakObjectPtr<AActor> Actor;
        int64 Id = 0;
        FBox LocalBounds;
    };

    bool Fail(const FString& Subject, const FString& Cause);
    void Adopt(KbFleet* NewFleet);
    void StartLog();
    void StopFleet();
    void FreeFleet();
    void ReplaceTown(KbTown* NewTown);

    void SpawnVehicle(int32 Vehicle);
    void SpawnVehicles();
    void MoveVehicles();
    void DestroyVehicleActor(int32 Vehicle);
    void BroadcastEvents();
    void BroadcastSignals();

    void FindTaggedObstacles();
    void ReportTaggedObstacles();
    bool IsAboardVehicle(const AActor* Actor) const;

    KbTown* Town = nullptr;
    KbFleet* Fleet = nullptr;
    TUniquePtr<FArchive> LogWriter;
    /** By vehicle index. */
    TArray<TWeakObjectPtr<AActor>> VehicleActors;
    /** Whom each of those stands for. A car that leaves the map gives its index to another. */
    TArray<FString> VehicleNames;
    TArray<FTaggedObstacle> TaggedObstacles;
    int64 NextObstacleId = 0;
    float SecondsToNextSearch = 0;
};
