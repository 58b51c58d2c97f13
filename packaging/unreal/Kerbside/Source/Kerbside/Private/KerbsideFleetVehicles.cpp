// The vehicles and their actors. Spawning, moving or destroying an actor runs the game's own events, which
// may call the fleet, so no loop here holds on to anything across such a call.
#include "KerbsideFleet.h"

#include "Engine/World.h"
#include "KerbsideConversions.h"
#include "Math/RotationMatrix.h"

using KerbsideConversions::ToRuntime;
using KerbsideConversions::ToUnreal;

static_assert(static_cast<int>(EKerbsideRole::Car) == KB_ROLE_CAR);
static_assert(static_cast<int>(EKerbsideVehicleState::Arrived) == KB_VEHICLE_ARRIVED);

namespace {

constexpr double CentimetresPerMetre = 100;

FString TypeNameOf(const KbTown* Town, const KbVehicle& Vehicle)
{
    KbVehicleType Type{};
    return kb_town_vehicle_type(Town, Vehicle.type, &Type) ? FString(UTF8_TO_TCHAR(Type.name)) : FString();
}

FRotator RotationOf(const KbVehicle& Vehicle)
{
    return FRotationMatrix::MakeFromXZ(ToUnreal(Vehicle.forward), ToUnreal(Vehicle.up)).Rotator();
}

} // namespace

int32 AKerbsideFleet::GetVehicleSlots() const
{
    return Fleet ? kb_fleet_vehicle_slots(Fleet) : 0;
}

bool AKerbsideFleet::GetVehicle(int32 Vehicle, FKerbsideVehicle& OutVehicle) const
{
    OutVehicle = FKerbsideVehicle();
    KbVehicle Found{};
    if (!Fleet || !kb_fleet_vehicle(Fleet, Vehicle, &Found)) {
        return false;
    }
    OutVehicle.Name = UTF8_TO_TCHAR(Found.name);
    OutVehicle.Role = static_cast<EKerbsideRole>(Found.role);
    OutVehicle.Type = TypeNameOf(Town, Found);
    OutVehicle.BusRoute = Found.bus_route;
    OutVehicle.State = static_cast<EKerbsideVehicleState>(Found.state);
    OutVehicle.Ride = Found.ride;
    OutVehicle.Location = ToUnreal(Found.position);
    OutVehicle.Rotation = RotationOf(Found);
    OutVehicle.Speed = Found.speed_mps * CentimetresPerMetre;
    OutVehicle.RolledDistance = Found.rolled_m * CentimetresPerMetre;
    OutVehicle.LeftWheelYaw = -FMath::RadiansToDegrees(Found.left_wheel_rad);
    OutVehicle.RightWheelYaw = -FMath::RadiansToDegrees(Found.right_wheel_rad);
    OutVehicle.bBrakeLights = Found.brake_lights;
    OutVehicle.bReversing = Found.reversing;
    OutVehicle.bLeftIndicator = Found.left_indicator;
    OutVehicle.bRightIndicator = Found.right_indicator;
    return true;
}

AActor* AKerbsideFleet::GetVehicleActor(int32 Vehicle) const
{
    return VehicleActors.IsValidIndex(Vehicle) ? VehicleActors[Vehicle].Get() : nullptr;
}

int32 AKerbsideFleet::FindVehicle(const AActor* VehicleActor) const
{
    for (int32 Vehicle = 0; VehicleActor && Vehicle < VehicleActors.Num(); ++Vehicle) {
        if (VehicleActors[Vehicle].Get() == VehicleActor) {
            return Vehicle;
        }
    }
    return -1;
}

TArray<FVector> AKerbsideFleet::GetVehicleRoute(int32 Vehicle) const
{
    return KerbsideConversions::ReadRoute([this, Vehicle](KbVec3* Points, size_t Capacity) -> size_t {
        return Fleet ? kb_fleet_vehicle_route(Fleet, Vehicle, Points, Capacity) : 0;
    });
}

int32 AKerbsideFleet::AddVehicle(EKerbsideRole VehicleRole, FVector Location)
{
    const KbVec3 NearTo = ToRuntime(Location);
    const int32 Vehicle = Fleet ? kb_fleet_add_vehicle(Fleet, static_cast<KbRole>(VehicleRole), &NearTo) : -1;
    SpawnVehicle(Vehicle);
    return Vehicle;
}

bool AKerbsideFleet::RemoveVehicle(int32 Vehicle)
{
    if (!Fleet || !kb_fleet_remove_vehicle(Fleet, Vehicle)) {
        return false;
    }
    DestroyVehicleActor(Vehicle);
    return true;
}

void AKerbsideFleet::DestroyVehicleActor(int32 Vehicle)
{
    AActor* Actor = GetVehicleActor(Vehicle);
    if (VehicleActors.IsValidIndex(Vehicle)) {
        VehicleActors[Vehicle].Reset();
    }
    if (Actor) {
        Actor->Destroy();
    }
}

void AKerbsideFleet::SpawnVehicle(int32 Vehicle)
{
    KbVehicle Found{};
    if (!Fleet || !kb_fleet_vehicle(Fleet, Vehicle, &Found) || GetVehicleActor(Vehicle)) {
        return;
    }
    UClass* ActorClass = VehicleClass.Get();
    const TSubclassOf<AActor>* TypeClass =
        Found.type > 0 ? TypeClasses.Find(TypeNameOf(Town, Found)) : nullptr;
    if (TypeClass && TypeClass->Get()) {
        ActorClass = TypeClass->Get();
    } else if (Found.role == KB_ROLE_CAR && CarClass.Get()) {
        ActorClass = CarClass.Get();
    } else if (Found.role == KB_ROLE_BUS && BusClass.Get()) {
        ActorClass = BusClass.Get();
    } else if (Found.role == KB_ROLE_PATROL && PatrolClass.Get()) {
        ActorClass = PatrolClass.Get();
    }
    if (!ActorClass) {
        return;
    }
    // Deferred, so that the actor can find its own index in its BeginPlay.
    const FTransform Pose(RotationOf(Found), ToUnreal(Found.position));
    auto* Actor = GetWorld()->SpawnActorDeferred<AActor>(ActorClass, Pose, this, nullptr,
                                                         ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
    if (Actor) {
        VehicleActors.SetNum(FMath::Max(VehicleActors.Num(), Vehicle + 1));
        VehicleActors[Vehicle] = Actor;
        VehicleNames.SetNum(VehicleActors.Num());
        VehicleNames[Vehicle] = UTF8_TO_TCHAR(Found.name);
        Actor->FinishSpawning(Pose);
    }
}

void AKerbsideFleet::SpawnVehicles()
{
    for (int32 Vehicle = 0; Vehicle < GetVehicleSlots(); ++Vehicle) {
        SpawnVehicle(Vehicle);
    }
}

void AKerbsideFleet::MoveVehicles()
{
    for (int32 Vehicle = 0; Vehicle < GetVehicleSlots(); ++Vehicle) {
        KbVehicle Found{};
        const bool bHasItsActor = kb_fleet_vehicle(Fleet, Vehicle, &Found) &&
                                  VehicleNames.IsValidIndex(Vehicle) &&
                                  VehicleNames[Vehicle] == FString(UTF8_TO_TCHAR(Found.name));
        if (bHasItsActor && VehicleActors[Vehicle].IsValid()) {
            VehicleActors[Vehicle]->SetActorLocationAndRotation(ToUnreal(Found.position), RotationOf(Found));
        } else if (bHasItsActor && VehicleActors[Vehicle].IsStale()) {
            RemoveVehicle(Vehicle);
        } else {
            DestroyVehicleActor(Vehicle);
            SpawnVehicle(Vehicle);
        }
    }
}
