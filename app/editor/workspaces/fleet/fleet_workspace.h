// The Fleet workspace: the run's settings and charts, and riding along with one vehicle.
#pragma once

#include "app/editor/models/chart.h"
#include "app/editor/models/setting_rows.h"
#include "app/editor/panels/congestion_view.h"
#include "app/editor/panels/phone.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/workspaces/fleet/demand_view.h"
#include "app/editor/workspaces/fleet/run_models.h"
#include "app/editor/workspaces/fleet/size_bench.h"
#include "app/editor/workspaces/fleet/stress_bench.h"
#include "app/editor/workspaces/fleet/wait_bench.h"
#include "app/editor/workspaces/workspace.h"

namespace kerbside::editor {

class FleetWorkspace : public kerbside::editor::Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RunModels* run READ run CONSTANT)
    Q_PROPERTY(kerbside::editor::DemandView* demand READ demand CONSTANT)
    Q_PROPERTY(kerbside::editor::SizeBench* sizing READ sizing CONSTANT)
    Q_PROPERTY(kerbside::editor::WaitBench* waitMap READ waitMap CONSTANT)
    /// One row each.
    Q_PROPERTY(kerbside::editor::SettingRows* cabDemand READ cabDemand CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* cars READ cars CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* profile READ profile CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* driverSettings READ driverSettings CONSTANT)
    Q_PROPERTY(kerbside::editor::SettingRows* fleetSettings READ fleetSettings CONSTANT)
    /// Says so where rides run between generated addresses.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY figuresChanged)
    Q_PROPERTY(kerbside::editor::RowList* driving READ driving CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* waits READ waits CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* utilisation READ utilisation CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* decisions READ decisions CONSTANT)
    Q_PROPERTY(kerbside::editor::Chart* advice READ advice CONSTANT)
    /// The map follows one vehicle, heading-up.
    Q_PROPERTY(bool riding READ riding WRITE setRiding NOTIFY ridingChanged)
    /// While riding: `name`, `speed`, `limit`, `aim`, and the speed as a `share` of the limit.
    Q_PROPERTY(QVariantMap dashboard MEMBER m_dashboard NOTIFY dashboardChanged)
    Q_PROPERTY(kerbside::editor::Chart* heightAhead READ heightAhead CONSTANT)
    Q_PROPERTY(kerbside::editor::CongestionView* congestion READ congestion CONSTANT)
    Q_PROPERTY(kerbside::editor::StressBench* stress READ stress CONSTANT)

public:
    FleetWorkspace(Document& document, MapCanvas& canvas, LiveFleet& fleet, const Phone& phone);

    MapContent mapContent() override;
    bool busy() const override { return m_stress.busy() || m_sizing.running() || m_waitMap.running(); }

    RunModels* run() { return &m_run; }
    DemandView* demand() { return &m_demand; }
    SizeBench* sizing() { return &m_sizing; }
    WaitBench* waitMap() { return &m_waitMap; }
    SettingRows* cabDemand() { return &m_cabDemand; }
    SettingRows* cars() { return &m_cars; }
    SettingRows* profile() { return &m_profile; }
    SettingRows* driverSettings() { return &m_driverSettings; }
    SettingRows* fleetSettings() { return &m_fleetSettings; }
    RowList* driving() { return &m_driving; }
    Chart* waits() { return &m_waits; }
    Chart* utilisation() { return &m_utilisation; }
    Chart* decisions() { return &m_decisions; }
    Chart* advice() { return &m_advice; }
    Chart* heightAhead() { return &m_heightAhead; }
    CongestionView* congestion() { return &m_congestion; }
    StressBench* stress() { return &m_stress; }

    bool riding() const { return m_riding; }
    /// With the selected vehicle, or else the first that has a job.
    void setRiding(bool riding);

signals:
    void figuresChanged();
    void ridingChanged();
    void dashboardChanged();

private:
    void enter() override;
    void leave() override;
    void addStressTest(MapCanvas& canvas);
    void showFigures();
    void board();
    void showRide();

    Scene& m_scene;
    LiveFleet& m_fleet;
    RunModels m_run;
    SettingRows m_cabDemand;
    SettingRows m_cars;
    SettingRows m_profile;
    SettingRows m_driverSettings;
    SettingRows m_fleetSettings;
    QString m_note;
    RowList m_driving;
    Chart m_waits;
    Chart m_utilisation;
    Chart m_decisions;
    Chart m_advice;
    bool m_riding = false;
    /// A ride has been asked for, and waits for the simulation's first frame.
    bool m_boarding = false;
    QVariantMap m_dashboard;
    Chart m_heightAhead;
    StressBench m_stress;
    CongestionView m_congestion;
    DemandView m_demand;
    SizeBench m_sizing;
    WaitBench m_waitMap;
};

} // namespace kerbside::editor
