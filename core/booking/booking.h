// The editor's phone: one player's wallet, offers and button, over a live fleet that quotes and carries the
// ride.
#pragma once

#include "core/fleet/simulation.h"
#include "core/runtime/routing/router.h"
#include "core/trips/destinations.h"

#include <optional>
#include <string_view>
#include <vector>

namespace kerbside {

/// The fare that will be charged, fixed when it is given.
struct RideQuote {
    PlaceId from;
    PlaceId to;
    Travel travel;
    Money fare = 0;
    Price price;

    bool operator==(const RideQuote&) const = default;
};

enum class BookingButton { Request, NotEnoughCash, OnTheWay, GetIn, EnjoyTheRide, Arrived };

/// "REQUEST", "NOT ENOUGH CASH" and so on.
std::string_view buttonLabel(BookingButton button);

struct Offer {
    Destination destination;
    /// Absent before the player is placed, for the stop that they are at, and where no cab of their class can
    /// go.
    std::optional<Money> fare;

    bool operator==(const Offer&) const = default;
};

struct BookingScreen {
    RideState state = RideState::Idle;
    Money wallet = 0;
    /// Absent until the player is placed. They are in the cab while riding.
    std::optional<Vec2> player;
    PlaceId pickup;
    std::vector<Offer> offers;
    std::optional<RideQuote> quote;
    BookingButton button = BookingButton::Request;
    bool canPress = false;
    bool canCancel = false;
    /// Absent while every cab is busy.
    VehicleId cab;
    /// To the pickup, and then to the destination.
    std::optional<double> etaS;
    /// What the cab has still to drive or, before booking, the quoted route.
    std::vector<Vec3> path;
    /// The town's time of day and its surge now, and the class of cab that the player has chosen.
    Occasion occasion;
    /// Of the quote.
    std::vector<FareLine> lines;
};

/// An action that the rules refuse returns false and changes nothing.
class Booking {
public:
    /// `fleet` must be working `bake`, and outlive this.
    Booking(std::shared_ptr<const Bake> bake, Simulation& fleet);

    /// These four are refused while a ride is running.
    bool stand(Vec2 pos);
    bool setWallet(Money cash);
    bool chooseClass(VehicleTypeId type);
    bool quote(PlaceId destination);

    bool book();
    /// Free until the player has got in, and refused after that.
    bool cancel();
    bool board();
    /// Gets out at the destination, ready for another ride.
    bool alight();
    /// Whichever of `book`, `board` and `alight` the button stands for.
    bool press();

    /// Catches up with the fleet's steps and its fares. The fare is taken on arrival.
    void update();

    RideState state() const { return m_state; }
    BookingScreen screen() const;

private:
    LanePoint laneOf(PlaceId place) const { return m_bake->stops->verdicts[place].stop.value().lanePoint; }
    bool canAfford() const { return m_quote && m_quote->fare <= m_wallet; }
    BookingButton button() const;
    void becomeIdle();
    Occasion occasionNow() const;
    void priceOffers();
    void reprice();

    std::shared_ptr<const Bake> m_bake;
    Simulation& m_fleet;
    Router m_router;
    Money m_wallet;
    /// What the offers were priced by.
    FareRules m_rules;
    Occasion m_occasion;
    std::vector<Offer> m_offers;
    std::optional<Vec2> m_player;
    PlaceId m_pickup;
    std::optional<RideQuote> m_quote;
    std::vector<FareLine> m_lines;
    std::vector<Vec3> m_quotedPath;
    RideState m_state = RideState::Idle;
    RideId m_ride;
};

} // namespace kerbside
