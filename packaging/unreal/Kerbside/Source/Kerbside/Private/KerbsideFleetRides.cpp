// The town's places and roads, and the rides between them.
#include "KerbsideFleet.h"

#include "KerbsideConversions.h"

#include <array>

using KerbsideConversions::ToRuntime;
using KerbsideConversions::ToUnreal;

static_assert(static_cast<int>(EKerbsideRideState::Arrived) == KB_RIDE_ARRIVED);

namespace {

FKerbsideQuote ToUnrealQuote(const KbQuote& Quote)
{
    FKerbsideQuote Result;
    Result.FromPlace = Quote.from;
    Result.ToPlace = Quote.to;
    Result.Fare = Quote.fare;
    Result.Seconds = Quote.seconds;
    Result.Metres = Quote.length_m;
    Result.CabClass = Quote.cab_class;
    Result.Minute = Quote.minute;
    Result.SurgePercent = Quote.surge_percent;
    return Result;
}

KbQuote ToRuntimeQuote(const FKerbsideQuote& Quote)
{
    return {Quote.FromPlace, Quote.ToPlace,  Quote.Fare,   Quote.Seconds,
            Quote.Metres,    Quote.CabClass, Quote.Minute, Quote.SurgePercent};
}

} // namespace

FKerbsideTownInfo AKerbsideFleet::GetTownInfo() const
{
    FKerbsideTownInfo Result;
    if (Town) {
        const KbTownInfo Info = kb_town_info(Town);
        Result.Currency = UTF8_TO_TCHAR(Info.currency);
        Result.Wallet = Info.wallet;
        Result.Credit = UTF8_TO_TCHAR(Info.credit);
        Result.Places = Info.places;
        Result.Roads = Info.roads;
        Result.SignalHeads = Info.signal_heads;
    }
    return Result;
}

TArray<FKerbsideDestination> AKerbsideFleet::GetDestinations() const
{
    TArray<FKerbsideDestination> Destinations;
    KbDestination Found{};
    while (Town && kb_town_destination(Town, Destinations.Num(), &Found)) {
        FKerbsideDestination Destination;
        Destination.Name = UTF8_TO_TCHAR(Found.name);
        Destination.Place = Found.place;
        Destinations.Add(Destination);
    }
    return Destinations;
}

bool AKerbsideFleet::GetPlace(int32 Place, FKerbsidePlace& OutPlace) const
{
    OutPlace = FKerbsidePlace();
    KbPlace Found{};
    if (!Town || !kb_town_place(Town, Place, &Found)) {
        return false;
    }
    OutPlace.Name = UTF8_TO_TCHAR(Found.name);
    OutPlace.Address = UTF8_TO_TCHAR(Found.address);
    OutPlace.Door = ToUnreal(Found.door);
    OutPlace.bServed = Found.served;
    OutPlace.Stop = ToUnreal(Found.stop);
    OutPlace.Kerb = ToUnreal(Found.kerb);
    return true;
}

int32 AKerbsideFleet::FindPlace(const FString& Text) const
{
    return Town ? kb_town_find_place(Town, TCHAR_TO_UTF8(*Text)) : -1;
}

int32 AKerbsideFleet::FindNearestPlace(FVector Location) const
{
    return Town ? kb_town_nearest_place(Town, ToRuntime(Location)) : -1;
}

int32 AKerbsideFleet::FindNearestRoad(FVector Location) const
{
    return Town ? kb_town_nearest_road(Town, ToRuntime(Location)) : -1;
}

FString AKerbsideFleet::GetRoadName(int32 Road) const
{
    KbRoad Found{};
    return Town && kb_town_road(Town, Road, &Found) ? FString(UTF8_TO_TCHAR(Found.name)) : FString();
}

bool AKerbsideFleet::SetRoadClosed(int32 Road, bool bClosed)
{
    return Fleet && kb_fleet_set_road_closed(Fleet, Road, bClosed);
}

bool AKerbsideFleet::IsRoadClosed(int32 Road) const
{
    return Fleet && kb_fleet_is_road_closed(Fleet, Road);
}

bool AKerbsideFleet::QuoteRide(int32 FromPlace, int32 ToPlace, FKerbsideQuote& OutQuote)
{
    KbQuote Quote{};
    const bool bQuoted = Fleet && kb_fleet_quote(Fleet, FromPlace, ToPlace, &Quote);
    OutQuote = bQuoted ? ToUnrealQuote(Quote) : FKerbsideQuote();
    return bQuoted;
}

bool AKerbsideFleet::QuoteRideInClass(int32 FromPlace, int32 ToPlace, const FString& TypeName,
                                      FKerbsideQuote& OutQuote)
{
    OutQuote = FKerbsideQuote();
    KbVehicleType Type{};
    for (int32 Index = 0; Fleet && kb_town_vehicle_type(Town, Index, &Type); ++Index) {
        KbQuote Quote{};
        if (TypeName == FString(UTF8_TO_TCHAR(Type.name)) &&
            kb_fleet_quote_class(Fleet, FromPlace, ToPlace, Index, &Quote)) {
            OutQuote = ToUnrealQuote(Quote);
            return true;
        }
    }
    return false;
}

TArray<FKerbsideFareLine> AKerbsideFleet::GetQuoteLines(const FKerbsideQuote& Quote)
{
    const KbQuote Quoted = ToRuntimeQuote(Quote);
    std::array<KbFareLine, KB_MOST_FARE_LINES> Found{};
    const size_t Count = Fleet ? kb_fleet_quote_lines(Fleet, &Quoted, Found.data(), Found.size()) : 0;
    TArray<FKerbsideFareLine> Lines;
    for (size_t Index = 0; Index < Count; ++Index) {
        FKerbsideFareLine Line;
        Line.Label = UTF8_TO_TCHAR(Found[Index].label);
        Line.Amount = Found[Index].amount;
        Lines.Add(Line);
    }
    return Lines;
}

FString AKerbsideFleet::FormatMoney(int64 Amount) const
{
    std::array<char, 128> Text{};
    if (Town) {
        kb_town_format_money(Town, Amount, Text.data(), Text.size());
    }
    return UTF8_TO_TCHAR(Text.data());
}

double AKerbsideFleet::GetTimeOfDay() const
{
    return Fleet ? kb_fleet_clock(Fleet).time_of_day_s : 0;
}

bool AKerbsideFleet::SetClock(double TimeOfDay, double Rate)
{
    return Fleet && kb_fleet_set_clock(Fleet, {TimeOfDay, Rate});
}

TArray<FVector> AKerbsideFleet::GetQuoteRoute(const FKerbsideQuote& Quote)
{
    const KbQuote Quoted = ToRuntimeQuote(Quote);
    return KerbsideConversions::ReadRoute([this, &Quoted](KbVec3* Points, size_t Capacity) -> size_t {
        return Fleet ? kb_fleet_quote_route(Fleet, &Quoted, Points, Capacity) : 0;
    });
}

int32 AKerbsideFleet::BookRide(const FKerbsideQuote& Quote)
{
    const KbQuote Quoted = ToRuntimeQuote(Quote);
    return Fleet ? kb_fleet_book(Fleet, &Quoted) : -1;
}

bool AKerbsideFleet::CancelRide(int32 Ride)
{
    return Fleet && kb_fleet_cancel(Fleet, Ride);
}

bool AKerbsideFleet::BoardRide(int32 Ride)
{
    return Fleet && kb_fleet_board(Fleet, Ride);
}

bool AKerbsideFleet::LeaveRide(int32 Ride)
{
    return Fleet && kb_fleet_alight(Fleet, Ride);
}

bool AKerbsideFleet::GetRide(int32 Ride, FKerbsideRide& OutRide) const
{
    OutRide = FKerbsideRide();
    KbRide Found{};
    if (!Fleet || !kb_fleet_ride(Fleet, Ride, &Found)) {
        return false;
    }
    OutRide.State = static_cast<EKerbsideRideState>(Found.state);
    OutRide.Quote = ToUnrealQuote(Found.quote);
    OutRide.Vehicle = Found.vehicle;
    OutRide.SecondsToArrival = Found.arrives_in_s;
    return true;
}

// A handler may restart or destroy the fleet, so Fleet is read again for each event.
void AKerbsideFleet::BroadcastEvents()
{
    KbEvent Found{};
    while (Fleet && kb_fleet_next_event(Fleet, &Found)) {
        if (!Found.booked && !bEventsForTownPassengers) {
            continue;
        }
        FKerbsideRideEvent Event;
        Event.Ride = Found.ride;
        Event.Vehicle = Found.vehicle;
        Event.bBooked = Found.booked;
        Event.Quote = ToUnrealQuote(Found.quote);
        Event.Charge = Found.charge;
        Event.bGaveUp = Found.gave_up;
        switch (Found.kind) {
        case KB_EVENT_RIDE_REQUESTED:
            OnRideRequested.Broadcast(Event);
            break;
        case KB_EVENT_CAB_ASSIGNED:
            OnCabAssigned.Broadcast(Event);
            break;
        case KB_EVENT_CAB_ARRIVED:
            OnCabArrived.Broadcast(Event);
            break;
        case KB_EVENT_RIDE_STARTED:
            OnRideStarted.Broadcast(Event);
            break;
        case KB_EVENT_RIDE_ENDED:
            OnRideEnded.Broadcast(Event);
            break;
        case KB_EVENT_RIDE_CANCELLED:
            OnRideCancelled.Broadcast(Event);
            break;
        }
    }
}
