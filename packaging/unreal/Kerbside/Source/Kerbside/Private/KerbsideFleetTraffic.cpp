// Traffic lights, bus routes, and the camera that other cars are kept near.
#include "KerbsideFleet.h"

#include "KerbsideConversions.h"

using KerbsideConversions::ToRuntime;
using KerbsideConversions::ToUnreal;

static_assert(static_cast<int>(EKerbsideLight::Red) == KB_LIGHT_RED);

bool AKerbsideFleet::GetSignal(int32 Head, FKerbsideSignal& OutSignal) const
{
    OutSignal = FKerbsideSignal();
    KbSignalHead Found{};
    KbLight Light{};
    if (!Fleet || !kb_town_signal_head(Town, Head, &Found) || !kb_fleet_signal(Fleet, Head, &Light)) {
        return false;
    }
    OutSignal.Head = Head;
    OutSignal.Location = ToUnreal(Found.position);
    OutSignal.Rotation = FRotationMatrix::MakeFromXZ(ToUnreal(Found.facing), {0, 0, 1}).Rotator();
    OutSignal.bAcross = Found.across;
    OutSignal.Light = static_cast<EKerbsideLight>(Light);
    return true;
}

// A handler may restart or destroy the fleet, so Fleet is read again for each change.
void AKerbsideFleet::BroadcastSignals()
{
    int32_t Head = -1;
    KbLight Light{};
    while (Fleet && kb_fleet_next_signal_change(Fleet, &Head, &Light)) {
        FKerbsideSignal Signal;
        GetSignal(Head, Signal);
        OnSignalChanged.Broadcast(Signal);
    }
}

TArray<FKerbsideBusRoute> AKerbsideFleet::GetBusRoutes() const
{
    TArray<FKerbsideBusRoute> Routes;
    KbBusRoute Found{};
    while (Town && kb_town_bus_route(Town, Routes.Num(), &Found)) {
        FKerbsideBusRoute Route;
        Route.Name = UTF8_TO_TCHAR(Found.name);
        KbVec3 Kerb{};
        while (kb_town_bus_stop(Town, Routes.Num(), Route.Stops.Num(), &Kerb)) {
            Route.Stops.Add(ToUnreal(Kerb));
        }
        Routes.Add(Route);
    }
    return Routes;
}

bool AKerbsideFleet::SetViewer(FVector Location, FVector Forward, double Radius, double Sight,
                               double FieldOfView)
{
    const KbViewer Viewer{ToRuntime(Location), ToRuntime(Forward), Radius, Sight, FieldOfView};
    return Fleet && kb_fleet_set_viewer(Fleet, &Viewer);
}

void AKerbsideFleet::ClearViewer()
{
    if (Fleet) {
        kb_fleet_set_viewer(Fleet, nullptr);
    }
}
