// The Kerbside runtime's C interface: load a town, start a fleet in it, step the fleet, and read it back.
//
// Nothing here is global, so a program may hold many towns and fleets. A town never changes once it is
// loaded, and any number of threads may share it. A fleet belongs to one thread at a time.
//
// Positions, directions and sizes are in the frame that the town was loaded for. A field whose name ends in a
// unit is in that unit. Money is in minor units, such as pence. Text is UTF-8. An index that is out of range
// is refused: the function gives false, zero or KB_NONE, and changes nothing.
#pragma once

// NOLINTBEGIN(modernize-deprecated-headers, modernize-use-using, modernize-avoid-c-arrays): this is C.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct KbTown KbTown;
typedef struct KbFleet KbFleet;

/// The index of no place, road, vehicle or ride.
enum { KB_NONE = -1 };

typedef struct KbVec3 {
    double x;
    double y;
    double z;
} KbVec3;

/// Why something was refused, as a sentence. Every function that takes one also takes null.
typedef struct KbError {
    char message[256];
} KbError;

typedef enum KbFrame {
    /// Whichever of the others the designer's level uses.
    KB_FRAME_LEVEL,
    /// Metres, right-handed, z up.
    KB_FRAME_METRES,
    /// Centimetres, left-handed, z up.
    KB_FRAME_UNREAL,
    /// Metres, right-handed, y up.
    KB_FRAME_GODOT,
    /// Metres, left-handed, y up.
    KB_FRAME_UNITY
} KbFrame;

// ---- The town

/// Reads the bytes of a `*.kerbtown` file, which the caller may free afterwards. Gives null for bytes that
/// are damaged, are no town, or come from a newer Kerbside.
KbTown* kb_town_load(const void* bytes, size_t size, KbFrame frame, KbError* error);
/// A fleet keeps its town alive, so the two may be freed in either order.
void kb_town_free(KbTown* town);

/// Its text lasts as long as the town.
typedef struct KbTownInfo {
    /// The same as in every other export of that bake.
    const char* graph_hash;
    /// Whose map this is, where its licence asks to be credited. Otherwise it is empty.
    const char* credit;
    /// The symbol alone. `kb_town_format_money` writes a whole amount.
    const char* currency;
    /// The cash that the project gives a player to start with.
    int64_t wallet;
    double step_s;
    bool drives_on_left;
    int32_t places;
    int32_t destinations;
    int32_t roads;
    int32_t lanes;
    int32_t vehicle_types;
    int32_t signal_heads;
    int32_t bus_routes;
    /// The digits that minor units take: 2 for pence, and 0 for yen.
    int32_t currency_decimals;
} KbTownInfo;

KbTownInfo kb_town_info(const KbTown* town);

/// Writes an amount as the project shows it, with a closing zero, if it fits in `capacity`. Gives its length
/// without that zero either way. 128 bytes are enough for any project.
size_t kb_town_format_money(const KbTown* town, int64_t amount, char* text, size_t capacity);

typedef struct KbVehicleType {
    const char* name;
    double length;
    double width;
    double wheelbase;
    /// It is a class of cab with a tariff of its own. Type 0, the cab, always is.
    bool has_tariff;
} KbVehicleType;

bool kb_town_vehicle_type(const KbTown* town, int32_t type, KbVehicleType* out);

typedef struct KbBusRoute {
    const char* name;
    int32_t vehicle_type;
    int32_t stops;
} KbBusRoute;

bool kb_town_bus_route(const KbTown* town, int32_t route, KbBusRoute* out);
/// The spot on the kerb at which a route's buses call.
bool kb_town_bus_stop(const KbTown* town, int32_t route, int32_t stop, KbVec3* kerb);

/// A traffic light. Each approach has one, and a second if some of its turns cross the oncoming traffic.
typedef struct KbSignalHead {
    /// The foot of its pole, and the way that its lamps face.
    KbVec3 position;
    KbVec3 facing;
    /// Where the kerb-side lane meets the stop line.
    KbVec3 stop_line;
    /// The heads that work together share a set.
    int32_t set;
    /// The road whose traffic it holds.
    int32_t road;
    /// It is for the turns across the oncoming traffic.
    bool across;
} KbSignalHead;

bool kb_town_signal_head(const KbTown* town, int32_t head, KbSignalHead* out);

/// A door. Its index is the same as in every other export of that bake.
typedef struct KbPlace {
    const char* id;
    const char* address;
    const char* name;
    KbVec3 door;
    bool landmark;
    /// It has a stop. The three fields below are set only then.
    bool served;
    /// The parked cab's centre and direction, and the spot on the kerb beside it.
    KbVec3 stop;
    KbVec3 stop_forward;
    KbVec3 kerb;
} KbPlace;

bool kb_town_place(const KbTown* town, int32_t place, KbPlace* out);
/// By id, name or address, taking no notice of the case of ASCII letters.
int32_t kb_town_find_place(const KbTown* town, const char* text);
/// The served place whose stop is nearest.
int32_t kb_town_nearest_place(const KbTown* town, KbVec3 position);

/// One entry in the list that a player chooses from.
typedef struct KbDestination {
    const char* name;
    int32_t place;
} KbDestination;

bool kb_town_destination(const KbTown* town, int32_t index, KbDestination* out);

typedef struct KbRoad {
    const char* id;
    const char* name;
} KbRoad;

bool kb_town_road(const KbTown* town, int32_t road, KbRoad* out);
/// The road whose lane passes nearest.
int32_t kb_town_nearest_road(const KbTown* town, KbVec3 position);

/// A line that vehicles follow: along a road, or through a junction.
typedef struct KbLane {
    /// For a turn, the road that it enters.
    int32_t road;
    bool is_turn;
    /// Cabs can reach it and leave it.
    bool served;
    size_t points;
    /// Counted from 0 at the kerb. For a turn, that of the lane that it enters.
    int32_t number;
    /// Its road also has lanes the other way.
    bool two_way;
} KbLane;

typedef struct KbLanePoint {
    KbVec3 position;
    /// Of the whole road, and from this point to the kerb on the driving side.
    double road_width;
    double to_kerb;
    double speed_mps;
} KbLanePoint;

bool kb_town_lane(const KbTown* town, int32_t lane, KbLane* out);
bool kb_town_lane_point(const KbTown* town, int32_t lane, size_t point, KbLanePoint* out);

// ---- The fleet

/// Must call `work(job, first, last)` on disjoint runs that cover 0 to `count`, on any threads, and return
/// when all have ended.
typedef void (*KbParallelLoop)(void* user, size_t count, void (*work)(void* job, size_t first, size_t last),
                               void* job);

/// Start from a struct of zeros.
typedef struct KbFleetOptions {
    /// The project's buses, patrol cars and other traffic come after them.
    int32_t cabs;
    uint64_t seed;
    /// Leaves out the town's own passengers, so that cabs carry only the rides that the game books.
    bool no_passengers;
} KbFleetOptions;

/// Gives null where the town has no room for that many vehicles.
KbFleet* kb_fleet_create(const KbTown* town, KbFleetOptions options, KbError* error);
void kb_fleet_free(KbFleet* fleet);

/// Lends the fleet the game's threads, which it uses from a few hundred vehicles up. The run is the same with
/// them or without. Null takes them back.
void kb_fleet_lend_loop(KbFleet* fleet, KbParallelLoop loop, void* user);

/// Moves the clock on by a frame's time, taking as many fixed steps as fall due. It allocates no memory.
void kb_fleet_advance(KbFleet* fleet, double seconds);
/// Takes exactly one fixed step.
void kb_fleet_step(KbFleet* fleet);
/// The time of the last fixed step.
double kb_fleet_time_s(const KbFleet* fleet);

/// The town's time of day, which chooses the time band of a fare and how busy the town is.
typedef struct KbClock {
    /// Since midnight.
    double time_of_day_s;
    /// Seconds of the town's day to each second of the fleet's time. Zero stops the clock.
    double rate;
} KbClock;

KbClock kb_fleet_clock(const KbFleet* fleet);
/// A game that keeps its own clock may call it each frame. False where a number is not finite, or the rate is
/// negative or over 86,400.
bool kb_fleet_set_clock(KbFleet* fleet, KbClock clock);

/// Writes the whole fleet if it fits in `capacity`, and gives its size either way.
size_t kb_fleet_save(const KbFleet* fleet, void* bytes, size_t capacity);
/// A new fleet that goes on exactly as the saved one would. Gives null for bytes that are damaged, or were
/// saved with another town or another version of the runtime. A lent loop and a trace are not saved.
KbFleet* kb_fleet_restore(const KbTown* town, const void* bytes, size_t size, KbError* error);

/// `text` holds whole lines, and has no closing zero.
typedef void (*KbWrite)(void* user, const char* text, size_t size);

/// Starts a trace that `kerbside-cli review` reads: its header now, and its rows as the fleet steps.
/// Positions are in the level's frame. With `graph_hash`, a comment line comes first, by which the review can
/// tell that the town has changed since. A null `write` ends the trace.
void kb_fleet_trace(KbFleet* fleet, KbWrite write, void* user, bool graph_hash);

// ---- Vehicles

/// A car is other traffic, which is not the firm's.
typedef enum KbRole { KB_ROLE_CAB, KB_ROLE_BUS, KB_ROLE_PATROL, KB_ROLE_CAR } KbRole;

/// Numbered as in a trace.
typedef enum KbVehicleState {
    KB_VEHICLE_IDLE,
    KB_VEHICLE_TO_PICKUP,
    KB_VEHICLE_WAITING,
    KB_VEHICLE_RIDING,
    KB_VEHICLE_ARRIVED
} KbVehicleState;

/// The pose, speed and wheels lie between the last two fixed steps, so that they move smoothly at any frame
/// rate.
typedef struct KbVehicle {
    /// "cab-1", as in a trace.
    char name[24];
    KbRole role;
    int32_t type;
    KbVehicleState state;
    /// The ride that it is fetching or carrying.
    int32_t ride;
    /// The body's centre at road level, and unit vectors that follow the road's slope.
    KbVec3 position;
    KbVec3 forward;
    KbVec3 up;
    /// Negative in reverse.
    double speed_mps;
    /// Falls in reverse. Divided by a wheel's radius in metres, it is that wheel's roll in radians.
    double rolled_m;
    /// The front wheels' angles, positive in a left turn.
    double left_wheel_rad;
    double right_wheel_rad;
    bool brake_lights;
    bool reversing;
    /// Switched on. The game makes them blink.
    bool left_indicator;
    bool right_indicator;
    /// For a bus, its route.
    int32_t bus_route;
} KbVehicle;

/// Every vehicle's index is below this. It counts the gaps that removed vehicles have left. A car that drives
/// off the map leaves a gap too, until a car with a new name comes on in its slot.
int32_t kb_fleet_vehicle_slots(const KbFleet* fleet);
/// False for a gap.
bool kb_fleet_vehicle(const KbFleet* fleet, int32_t vehicle, KbVehicle* out);

/// Adds a vehicle at rest on the free spot of lane nearest a position or, with a null position, on a free
/// spot anywhere. Gives its index, which may fill a gap, or KB_NONE where there is no room.
int32_t kb_fleet_add_vehicle(KbFleet* fleet, KbRole role, const KbVec3* near_to);
/// A passenger that it was fetching is given to another cab. The ride of one that is aboard is cancelled, at
/// no charge.
bool kb_fleet_remove_vehicle(KbFleet* fleet, int32_t vehicle);

/// The line that a vehicle means to drive from where it is. Writes the points that fit in `capacity`, and
/// gives how many there are.
size_t kb_fleet_vehicle_route(const KbFleet* fleet, int32_t vehicle, KbVec3* points, size_t capacity);

/// The player's camera. With one, the cars of the other traffic are kept within `radius` of it.
typedef struct KbViewer {
    KbVec3 position;
    KbVec3 forward;
    double radius;
    /// No car appears or vanishes within this distance and this angle across, or within 30 m in any
    /// direction.
    double sight;
    double field_of_view_deg;
} KbViewer;

/// Call it whenever the camera moves. Null spreads the cars over the whole town again. False where a number
/// is not finite, or the radius is not positive.
bool kb_fleet_set_viewer(KbFleet* fleet, const KbViewer* viewer);

// ---- Signals

typedef enum KbLight { KB_LIGHT_GREEN, KB_LIGHT_AMBER, KB_LIGHT_RED } KbLight;

bool kb_fleet_signal(const KbFleet* fleet, int32_t head, KbLight* out);
/// Takes a head whose light is not what this function last gave for it, or gives false where there is none.
/// Call it until then after each frame. At first it gives every head.
bool kb_fleet_next_signal_change(KbFleet* fleet, int32_t* head, KbLight* light);

// ---- Rides

/// The fare that will be charged, whatever happens on the way.
typedef struct KbQuote {
    int32_t from;
    int32_t to;
    int64_t fare;
    double seconds;
    double length_m;
    /// The vehicle type whose tariff it is, and the minute of the town's day and the surge when it was given.
    int32_t cab_class;
    int32_t minute;
    int32_t surge_percent;
} KbQuote;

/// False where a place has no stop, or the two share one.
bool kb_fleet_quote(KbFleet* fleet, int32_t from, int32_t to, KbQuote* out);
/// The same for a ride in a cab of one vehicle type. Also false where that type has no tariff, the fleet has
/// no such cab, or the type does not fit both stops.
bool kb_fleet_quote_class(KbFleet* fleet, int32_t from, int32_t to, int32_t cab_class, KbQuote* out);

typedef enum KbFareLineKind {
    KB_FARE_BASE,
    KB_FARE_BOOKING,
    KB_FARE_DISTANCE,
    KB_FARE_TIME,
    /// What brings the lines above up to the minimum fare.
    KB_FARE_MINIMUM,
    KB_FARE_SURCHARGE,
    KB_FARE_BAND,
    KB_FARE_SURGE,
    KB_FARE_ROUNDING,
    KB_FARE_FIXED
} KbFareLineKind;

typedef struct KbFareLine {
    KbFareLineKind kind;
    /// In English: "Base fare", "Station surcharge".
    char label[160];
    int64_t amount;
} KbFareLine;

/// No quote has more lines.
enum { KB_MOST_FARE_LINES = 10 };

/// How a quote was made up, in amounts that add up to its fare. Writes the lines that fit in `capacity`, and
/// gives how many there are.
size_t kb_fleet_quote_lines(KbFleet* fleet, const KbQuote* quote, KbFareLine* lines, size_t capacity);
/// The quoted route, written as `kb_fleet_vehicle_route` writes.
size_t kb_fleet_quote_route(KbFleet* fleet, const KbQuote* quote, KbVec3* points, size_t capacity);

/// Puts a ride at the head of the queue, and gives its number. Its cab will wait at the kerb for
/// `kb_fleet_board`, and at the destination for `kb_fleet_alight`.
int32_t kb_fleet_book(KbFleet* fleet, const KbQuote* quote);
/// Free until the passenger has got in, and refused after that.
bool kb_fleet_cancel(KbFleet* fleet, int32_t ride);
/// Refused unless the cab is waiting.
bool kb_fleet_board(KbFleet* fleet, int32_t ride);
/// Lets the cab go. Refused until it has arrived.
bool kb_fleet_alight(KbFleet* fleet, int32_t ride);

typedef enum KbRideState {
    /// No cab is free yet.
    KB_RIDE_QUEUED,
    KB_RIDE_TO_PICKUP,
    KB_RIDE_WAITING,
    KB_RIDE_RIDING,
    KB_RIDE_ARRIVED
} KbRideState;

typedef struct KbRide {
    KbRideState state;
    KbQuote quote;
    int32_t vehicle;
    /// Until the cab reaches the pickup, and then the destination, on clear roads. Negative while that is not
    /// known. `kb_fleet_vehicle_route` gives the way there.
    double arrives_in_s;
} KbRide;

/// False once the passenger has got out, or the ride is cancelled.
bool kb_fleet_ride(const KbFleet* fleet, int32_t ride, KbRide* out);

typedef enum KbEventKind {
    KB_EVENT_RIDE_REQUESTED,
    /// It may come again, with another cab, if the first cannot get there.
    KB_EVENT_CAB_ASSIGNED,
    /// At the pickup.
    KB_EVENT_CAB_ARRIVED,
    KB_EVENT_RIDE_STARTED,
    /// At the destination, with the charge.
    KB_EVENT_RIDE_ENDED,
    KB_EVENT_RIDE_CANCELLED
} KbEventKind;

typedef struct KbEvent {
    KbEventKind kind;
    double time_s;
    int32_t ride;
    int32_t vehicle;
    /// The game booked the ride. Otherwise the passenger is one of the town's own.
    bool booked;
    KbQuote quote;
    /// Zero until the ride has ended.
    int64_t charge;
    /// The ride is cancelled because one of the town's own passengers would wait no longer.
    bool gave_up;
} KbEvent;

/// Takes the oldest event, or gives false where there is none. Call it until then after each frame: the queue
/// holds only the latest few for each vehicle.
bool kb_fleet_next_event(KbFleet* fleet, KbEvent* out);

// ---- What the fleet does not drive

/// A rectangle on the ground, grown all round by `radius`. For a circle, leave the rest at zero.
typedef struct KbObstacle {
    /// Its middle, from road level to about 2 m above.
    KbVec3 position;
    double radius;
    /// The way that its length lies.
    KbVec3 forward;
    double length;
    double width;
} KbObstacle;

/// Reports something that vehicles must not hit, under an id of the game's choosing. It stays until it is
/// removed. Report it again whenever it moves: the fleet works out its speed. False where a number is not
/// finite.
bool kb_fleet_set_obstacle(KbFleet* fleet, int64_t id, const KbObstacle* obstacle);
bool kb_fleet_remove_obstacle(KbFleet* fleet, int64_t id);

/// No vehicle enters a closed road, and those on it drive out. A cab stops as near to a door on it as it can.
/// Quotes do not change.
bool kb_fleet_set_road_closed(KbFleet* fleet, int32_t road, bool closed);
bool kb_fleet_is_road_closed(const KbFleet* fleet, int32_t road);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-deprecated-headers, modernize-use-using, modernize-avoid-c-arrays)
