// What the fleet tells a Blueprint. Locations are in world space and centimetres, money is in minor units,
// such as pence, and an index of -1 means none.
#pragma once

#include "CoreMinimal.h"

#include "KerbsideTypes.generated.h"

UENUM(BlueprintType)
enum class EKerbsideRole : uint8 { Cab, Bus, Patrol, Car };

UENUM(BlueprintType)
enum class EKerbsideLight : uint8 { Green, Amber, Red };

UENUM(BlueprintType)
enum class EKerbsideVehicleState : uint8 { Idle, ToPickup, Waiting, Riding, Arrived };

UENUM(BlueprintType)
enum class EKerbsideRideState : uint8 { Queued, ToPickup, Waiting, Riding, Arrived };

USTRUCT(BlueprintType)
struct FKerbsideTownInfo {
    GENERATED_BODY()

    /** The symbol alone. Format Money writes a whole amount. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Currency;

    /** The cash that the project gives a player to start with. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int64 Wallet = 0;

    /** Whose map this is, where its licence asks to be credited. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Credit;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Places = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Roads = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 SignalHeads = 0;
};

/** A traffic light. */
USTRUCT(BlueprintType)
struct FKerbsideSignal {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Head = -1;

    /** The foot of its pole. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FVector Location = FVector::ZeroVector;

    /** Turns +X to the way that its lamps face. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FRotator Rotation = FRotator::ZeroRotator;

    /** It is for the turns across the oncoming traffic. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bAcross = false;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    EKerbsideLight Light = EKerbsideLight::Red;
};

USTRUCT(BlueprintType)
struct FKerbsideBusRoute {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Name;

    /** On the kerb, in the order that its buses call. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    TArray<FVector> Stops;
};

/** A door. */
USTRUCT(BlueprintType)
struct FKerbsidePlace {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Name;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Address;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FVector Door = FVector::ZeroVector;

    /** It has a stop. Stop and Kerb are set only then. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bServed = false;

    /** The parked cab's centre. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FVector Stop = FVector::ZeroVector;

    /** Where a passenger waits, and gets out. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FVector Kerb = FVector::ZeroVector;
};

/** One entry in the list that a player chooses from. */
USTRUCT(BlueprintType)
struct FKerbsideDestination {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Name;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Place = -1;
};

USTRUCT(BlueprintType)
struct FKerbsideVehicle {
    GENERATED_BODY()

    /** "cab-1", as in the log. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Name;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    EKerbsideRole Role = EKerbsideRole::Cab;

    /** The name of its vehicle type, such as "van". */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Type;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 BusRoute = -1;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    EKerbsideVehicleState State = EKerbsideVehicleState::Idle;

    /** The ride that it is fetching or carrying. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Ride = -1;

    /** The body's centre at road level. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FVector Location = FVector::ZeroVector;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FRotator Rotation = FRotator::ZeroRotator;

    /** In cm/s, and negative in reverse. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    double Speed = 0;

    /** In cm. Divided by a wheel's radius, it is that wheel's roll in radians. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    double RolledDistance = 0;

    /** In degrees, and positive to the right, as any yaw is. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    double LeftWheelYaw = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    double RightWheelYaw = 0;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bBrakeLights = false;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bReversing = false;

    /** Switched on. The game makes it blink. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bLeftIndicator = false;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bRightIndicator = false;
};

/** The fare that will be charged, whatever happens on the way. */
USTRUCT(BlueprintType)
struct FKerbsideQuote {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int32 FromPlace = -1;

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int32 ToPlace = -1;

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int64 Fare = 0;

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    double Seconds = 0;

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    double Metres = 0;

    /** The index of the vehicle type whose tariff it is. */
    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int32 CabClass = 0;

    /** Of the town's day, when the quote was given. */
    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int32 Minute = 0;

    UPROPERTY(BlueprintReadOnly, SaveGame, Category = "Kerbside")
    int32 SurgePercent = 100;
};

/** One line of a quote. */
USTRUCT(BlueprintType)
struct FKerbsideFareLine {
    GENERATED_BODY()

    /** In English: "Base fare", "Station surcharge". */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FString Label;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int64 Amount = 0;
};

USTRUCT(BlueprintType)
struct FKerbsideRide {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    EKerbsideRideState State = EKerbsideRideState::Queued;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FKerbsideQuote Quote;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Vehicle = -1;

    /** Until the cab reaches the pickup, and then the destination. Negative while that is not known. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    double SecondsToArrival = -1;
};

USTRUCT(BlueprintType)
struct FKerbsideRideEvent {
    GENERATED_BODY()

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Ride = -1;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int32 Vehicle = -1;

    /** The game booked the ride. Otherwise the passenger is one of the town's own. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bBooked = false;

    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    FKerbsideQuote Quote;

    /** Zero until the ride has ended. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    int64 Charge = 0;

    /** It is cancelled because one of the town's own passengers would wait no longer. */
    UPROPERTY(BlueprintReadOnly, Category = "Kerbside")
    bool bGaveUp = false;
};

/** A whole fleet, to keep in a Save Game object. */
USTRUCT(BlueprintType)
struct FKerbsideSave {
    GENERATED_BODY()

    UPROPERTY(SaveGame)
    TArray<uint8> Bytes;

    /** The tagged actors that the fleet knew of, which a loaded game finds again under new ids. */
    UPROPERTY(SaveGame)
    TArray<int64> TaggedObstacleIds;
};
