// The stages of a bake in the order in which they run, each with its inputs. Earlier results are compared by
// pointer, since a stage that is reused gives the very same object.
#pragma once

#include "core/edits/edited_level.h"
#include "core/fares/journeys.h"
#include "core/ground/hazards.h"
#include "core/stages/stage.h"
#include "core/vehicles/services.h"

namespace kerbside {

class ConflictMap;

class WalkMap;

/// The source with the buildings and the edge that the designer drew.
struct SceneryStage {
    using Result = Level;
    static constexpr const char* name = "scenery";

    std::shared_ptr<const Level> source;
    std::vector<DrawnBuilding> buildings;
    std::vector<Vec2> bounds;

    bool operator==(const SceneryStage&) const = default;
    std::shared_ptr<const Level> make(const Progress& progress) const;
};

/// The level with the road and place edits made.
struct LevelStage {
    using Result = EditedLevel;
    static constexpr const char* name = "edits";

    std::shared_ptr<const Level> scenery;
    EditsInput<RoadEdit, DrawnRoad, PlaceEdit, AddedPlace> edits;
    Side driveOn = Side::Left;

    bool operator==(const LevelStage&) const = default;
    std::shared_ptr<const EditedLevel> make(const Progress& progress) const;
};

struct GraphStage {
    using Result = Graph;
    static constexpr const char* name = "graph";

    /// All that decides the level's roads and what is made of them.
    struct Roads {
        std::shared_ptr<const Level> source;
        EditsInput<RoadEdit, DrawnRoad, Weld, Separation, TurnEdit> edits;
        SettingsInput<&Settings::rules, &Settings::cab, &Settings::roads, &Settings::signalPlans,
                      &Settings::vehicles>
            settings;
        std::vector<Vec2> bounds;
        std::vector<JunctionEdit> junctions;

        bool operator==(const Roads&) const = default;
    };

    Roads roads;
    /// Its doors, and how far from one a stop may be, decide only which network is the served one.
    std::shared_ptr<const Level> level;
    double maxWalkM = 0;
    double maxHeightM = 0;

    bool canReuse(const GraphStage& earlier, const Graph& graph) const;
    std::shared_ptr<const Graph> make(const Progress& progress, const Finished<GraphStage>* earlier) const;
};

struct RoutingStage {
    using Result = Routing;
    static constexpr const char* name = "routing";

    std::shared_ptr<const Graph> graph;
    std::vector<RoadId> accessOnly;
    RoutingSettings settings;

    bool operator==(const RoutingStage&) const = default;
    std::shared_ptr<const Routing> make(const Progress& progress) const;
};

/// What is in a passenger's way. It is made from the scenery, so it outlasts every edit but a drawn road that
/// leads over or through something.
struct WalksStage {
    using Result = WalkMap;
    static constexpr const char* name = "walks";

    std::shared_ptr<const Level> scenery;
    EditsInput<DrawnRoad> edits;

    bool canReuse(const WalksStage& earlier, const WalkMap& map) const;
    std::shared_ptr<const WalkMap> make(const Progress& progress) const;
};

/// The stops as the rules alone choose them.
struct StopsStage {
    using Result = Stops;
    static constexpr const char* name = "stops";

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const WalkMap> walkMap;
    SettingsInput<&Settings::rules, &Settings::cab, &Settings::stops> settings;
    EditsInput<NoStopping> edits;

    bool operator==(const StopsStage&) const = default;
    std::shared_ptr<const Stops> make(const Progress& progress, const Finished<StopsStage>* earlier) const;
};

/// The stops with the designer's pins and stands.
struct PinsStage {
    using Result = Stops;
    static constexpr const char* name = "pins";

    std::shared_ptr<const Level> source;
    std::shared_ptr<const Stops> chosen;
    EditsInput<StopEdit, StandEdit, AddedPlace> edits;

    bool operator==(const PinsStage&) const = default;
    std::shared_ptr<const Stops> make(const Progress& progress) const;
};

struct JourneysStage {
    using Result = Journeys;
    static constexpr const char* name = "journeys";

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const Routing> routing;
    /// It reads which places are served, and the stops of the few places that it chooses.
    std::shared_ptr<const Stops> stops;

    Pairs pairs = Pairs::Landmarks;

    bool canReuse(const JourneysStage& earlier, const Journeys& journeys) const;
    std::shared_ptr<const Journeys> make(const Progress& progress) const;
};

struct ZonesStage {
    using Result = Zoning;
    static constexpr const char* name = "zones";

    std::shared_ptr<const Level> level;
    std::vector<DrawnZone> zones;
    std::vector<FixedFareEdit> fixedFares;

    bool operator==(const ZonesStage&) const = default;
    std::shared_ptr<const Zoning> make(const Progress& progress) const;
};

struct FitsStage {
    using Result = VehicleFits;
    static constexpr const char* name = "vehicles";

    /// It reads only the roads and the obstacles, which change only with the graph.
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;
    SettingsInput<&Settings::cab, &Settings::vehicles> settings;

    bool canReuse(const FitsStage& earlier, const VehicleFits& /*fits*/) const
    {
        return graph == earlier.graph && settings == earlier.settings;
    }
    std::shared_ptr<const VehicleFits> make(const Progress& progress) const;
};

struct ServicesStage {
    using Result = Services;
    static constexpr const char* name = "services";

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const Routing> routing;
    std::shared_ptr<const Stops> stops;
    std::shared_ptr<const VehicleFits> fits;
    ServiceOrders orders;

    bool operator==(const ServicesStage&) const = default;
    std::shared_ptr<const Services> make(const Progress& progress) const;
};

struct HazardsStage {
    using Result = Hazards;
    static constexpr const char* name = "hazards";

    HazardGround ground;
    SettingsInput<&Settings::rules, &Settings::cab, &Settings::probe> settings;

    bool operator==(const HazardsStage&) const = default;
    std::shared_ptr<const Hazards> make(const Progress& progress,
                                        const Finished<HazardsStage>* earlier) const;
};

struct GroundStage {
    using Result = Ground;

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;

    bool operator==(const GroundStage&) const = default;
    std::shared_ptr<const Ground> make(const Progress& progress) const;
};

struct ConflictsStage {
    using Result = ConflictMap;

    std::shared_ptr<const Level> level;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const Stops> stops;
    SettingsInput<&Settings::rules, &Settings::cab, &Settings::probe> settings;
    /// The gap that a cab leaves to a stopped one ahead.
    double gapM = 0;
    std::shared_ptr<const Services> services;

    bool operator==(const ConflictsStage&) const = default;
    std::shared_ptr<const ConflictMap> make(const Progress& progress,
                                            const Finished<ConflictsStage>* earlier) const;
};

struct BakeStages {
    std::shared_ptr<const Finished<SceneryStage>> scenery;
    std::shared_ptr<const Finished<LevelStage>> level;
    std::shared_ptr<const Finished<GraphStage>> graph;
    std::shared_ptr<const Finished<RoutingStage>> routing;
    std::shared_ptr<const Finished<WalksStage>> walks;
    std::shared_ptr<const Finished<StopsStage>> stops;
    std::shared_ptr<const Finished<PinsStage>> pins;
    std::shared_ptr<const Finished<JourneysStage>> journeys;
    std::shared_ptr<const Finished<JourneysStage>> allJourneys;
    std::shared_ptr<const Finished<ZonesStage>> zones;
    std::shared_ptr<const Finished<FitsStage>> fits;
    std::shared_ptr<const Finished<ServicesStage>> services;
    std::shared_ptr<const Finished<HazardsStage>> hazards;
    std::shared_ptr<const Deferred<GroundStage>> ground;
    std::shared_ptr<const Deferred<ConflictsStage>> conflicts;
};

} // namespace kerbside
