// The Review workspace: one or two runs, and the vehicle and the incident that are chosen in them.
#pragma once

#include "app/editor/panels/congestion_view.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/runs/run_slot.h"
#include "app/editor/workspaces/review/calibration_bench.h"
#include "app/editor/workspaces/review/review_lists.h"
#include "app/editor/workspaces/review/review_tool.h"
#include "app/editor/workspaces/review/run_saver.h"
#include "app/editor/workspaces/review/vehicle_series.h"
#include "app/editor/workspaces/workspace.h"

namespace kerbside::editor {

class ReviewWorkspace : public kerbside::editor::Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RunSlot* first READ first CONSTANT)
    Q_PROPERTY(kerbside::editor::RunSlot* second READ second CONSTANT)
    Q_PROPERTY(kerbside::editor::Scene* scene READ scene CONSTANT)
    Q_PROPERTY(kerbside::editor::Playhead* playhead READ playhead CONSTANT)
    Q_PROPERTY(kerbside::editor::ReviewLists* lists READ lists CONSTANT)
    Q_PROPERTY(kerbside::editor::RunSaver* saver READ saver CONSTANT)
    Q_PROPERTY(kerbside::editor::CongestionView* congestion READ congestion CONSTANT)
    Q_PROPERTY(kerbside::editor::CalibrationBench* calibration READ calibration CONSTANT)
    /// The map shows where passengers were jolted.
    Q_PROPERTY(bool comfort MEMBER m_comfort NOTIFY comfortChanged)
    Q_PROPERTY(bool live READ live NOTIFY runsChanged)
    Q_PROPERTY(bool hasRun READ hasRun NOTIFY runsChanged)
    Q_PROPERTY(bool heat READ heat WRITE setHeat NOTIFY heatChanged)

public:
    ReviewWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet);

    MapContent mapContent() override;
    bool busy() const override;
    QString unfinishedWriting() const override;
    /// Opens the first run or log among them, and compares it with the next.
    QList<QUrl> takeFiles(const QList<QUrl>& urls) override;

    RunSlot* first() { return &m_first; }
    RunSlot* second() { return &m_second; }
    Scene* scene() { return &m_scene; }
    Playhead* playhead() { return m_scene.playhead(); }
    ReviewLists* lists() { return &m_lists; }
    CongestionView* congestion() { return &m_congestion; }
    RunSaver* saver() { return &m_saver; }
    CalibrationBench* calibration() { return &m_calibration; }
    const Reviewed& reviewed() const { return m_reviewed; }
    const VehicleSeries& series() const { return m_series; }
    /// Null where none is chosen.
    const Incident* incident() const { return m_incident ? &*m_incident : nullptr; }

    /// Both bring the workspace to the front.
    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void compareWith(const QUrl& file);

    /// Goes to its start, and follows its vehicle.
    void chooseIncident(const Incident& incident);
    /// Goes to the chosen incident's worst moment, and shows it in perspective.
    Q_INVOKABLE void jumpToIncident();
    /// Goes to a moment, and follows a vehicle from there.
    void showMoment(VehicleId vehicle, double t, Vec3 pos);
    /// Sets `log.align=auto` in the project.
    Q_INVOKABLE void lineUpLogs();
    /// Those that the map shows: the chosen vehicle's, or else the fleet's.
    std::span<const Jolt> jolts() const;
    /// None shows the fleet again.
    void chooseVehicle(VehicleId vehicle);
    Q_INVOKABLE void followVehicle(int index);
    Q_INVOKABLE void chooseNothing() { chooseVehicle({}); }

    /// The first run is the live fleet's.
    bool live() const { return !m_first.run(); }
    bool hasRun() const { return m_reviewed.first && m_reviewed.first->report.span.seconds() > 0; }
    bool heat() const { return m_heat; }
    void setHeat(bool heat);

    /// The chosen vehicle as it is on the map, and the seconds on either side.
    std::optional<Whereabouts> whereabouts() const;
    const std::vector<Whereabouts>& trail() const { return firstSource().moment().trail; }
    /// The second run's vehicles at the playhead.
    const Table<VehicleId, Sample>& ghosts() const { return m_second.soughtFrame().cabs; }

signals:
    /// Also as the live run grows.
    void runsChanged();
    void heatChanged();
    void comfortChanged();
    void choiceChanged();
    void momentChanged();
    void seriesChanged();

private:
    /// What is put back when the designer returns from another workspace.
    struct Bookmark {
        bool following = false;
        /// Where the live fleet had been rewound to, which holds for as long as that stays at `liveT`.
        std::optional<double> rewoundT;
        double liveT = 0;
    };

    void enter() override;
    void leave() override;
    const RecordedRun& firstSource() const;
    void offerTown();
    void takeRuns(bool different);
    void takeSelection();
    void setVehicle(VehicleId vehicle);
    void seekGhosts();
    void lookClosely(Vec2 spot);
    void shadeRoads();

    Document& m_document;
    Scene& m_scene;
    LiveFleet& m_fleet;
    RunSlot m_first;
    RunSlot m_second;
    Reviewed m_reviewed;
    std::optional<Incident> m_incident;
    Bookmark m_bookmark;
    bool m_heat = true;
    bool m_comfort = false;
    /// The map is so close that the heat map is dimmed.
    bool m_closeUp = false;
    std::shared_ptr<const RoadShades> m_shades;
    VehicleSeries m_series;
    RunSaver m_saver;
    ReviewLists m_lists;
    std::unique_ptr<Tool> m_tool;
    CongestionView m_congestion;
    CalibrationBench m_calibration;
};

} // namespace kerbside::editor
