// The Review workspace: the runs on the playhead, and the vehicle and the incident that are chosen in them.
#pragma once

#include "app/editor/canvas/map_look.h"
#include "app/editor/runs/playhead.h"
#include "app/editor/workspaces/review/review_lists.h"
#include "app/editor/workspaces/review/run_saver.h"
#include "app/editor/runs/run_slot.h"
#include "app/editor/workspaces/review/vehicle_series.h"

namespace kerbside::editor {

class Editor;

class ReviewWorkspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(kerbside::editor::RunSlot* first READ first CONSTANT)
    Q_PROPERTY(kerbside::editor::RunSlot* second READ second CONSTANT)
    Q_PROPERTY(kerbside::editor::Playhead* playhead READ playhead CONSTANT)
    Q_PROPERTY(kerbside::editor::ReviewLists* lists READ lists CONSTANT)
    Q_PROPERTY(kerbside::editor::RunSaver* saver READ saver CONSTANT)
    Q_PROPERTY(bool showing READ showing NOTIFY modeChanged)
    Q_PROPERTY(bool live READ live NOTIFY modeChanged)
    Q_PROPERTY(bool replaying READ replaying NOTIFY modeChanged)
    Q_PROPERTY(bool heat READ heat WRITE setHeat NOTIFY modeChanged)
    Q_PROPERTY(bool following READ following WRITE setFollowing NOTIFY modeChanged)
    Q_PROPERTY(bool hasRun READ hasRun NOTIFY runsChanged)
    Q_PROPERTY(QString credit READ credit NOTIFY runsChanged)

public:
    explicit ReviewWorkspace(Editor& editor);

    RunSlot* first() { return &m_first; }
    RunSlot* second() { return &m_second; }
    Playhead* playhead() { return &m_playhead; }
    ReviewLists* lists() { return &m_lists; }
    RunSaver* saver() { return &m_saver; }
    const Reviewed& reviewed() const { return m_reviewed; }
    const Moment& moment() const { return m_moments.now(); }
    const VehicleSeries& series() const { return m_series; }
    /// Null where none is chosen.
    const Incident* incident() const { return m_incident ? &*m_incident : nullptr; }
    bool busy();

    /// Both go to the Review workspace.
    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void compareWith(const QUrl& file);
    /// Opens the first run or log among them, and compares it with the next. Returns the other files.
    Q_INVOKABLE QList<QUrl> openRunsAmong(const QList<QUrl>& urls);

    /// Leaves the past for the live fleet as it is now, or else goes to the end of the run.
    Q_INVOKABLE void goToEnd();
    /// Goes to its start, and follows its vehicle.
    void chooseIncident(const Incident& incident);
    /// None shows the fleet again.
    void chooseVehicle(VehicleId vehicle);
    Q_INVOKABLE void followVehicle(int index);
    Q_INVOKABLE void chooseNothing() { chooseVehicle({}); }
    /// A vehicle or an incident at a point of the map, in its pixels.
    Q_INVOKABLE void chooseAt(QPointF point);
    QString nameAt(QPointF point) const;
    Q_INVOKABLE void dragMap(QPointF byPx);

    /// The Review workspace is the one on show.
    bool showing() const;
    /// The first run is the live fleet's.
    bool live() const { return !m_first.run(); }
    /// Play and the map belong to the playhead, not to the live fleet.
    bool replaying() const { return showing() && !m_atPresent; }
    bool hasRun() const { return m_reviewed.first && m_reviewed.first->report.span.seconds() > 0; }
    bool heat() const { return m_heat; }
    void setHeat(bool heat);
    bool following() const { return m_following; }
    void setFollowing(bool following);
    /// Whose data the town on the map is.
    QString credit() const;

    /// What the map shows in every workspace. The town is null until there is one.
    TownPtr town() const;
    const FleetFrame& frame() const;
    /// Null with the heat map off.
    std::shared_ptr<const RoadShades> shades() const { return m_heat ? m_shades : nullptr; }
    /// The chosen vehicle as it is on the map.
    std::optional<Whereabouts> whereabouts() const;

signals:
    void modeChanged();
    /// Also as the live run grows.
    void runsChanged();
    void choiceChanged();
    void momentChanged();
    void seriesChanged();

private:
    void showWorkspace();
    void takeLiveRun();
    void takeRuns(bool different);
    void setAtPresent(bool atPresent);
    void frameTown();
    void lookClosely(Vec2 spot);
    void shadeRoads();
    void showMoment();
    VehicleId vehicleAt(QPointF point) const;
    const Incident* incidentAt(QPointF point) const;

    Editor& m_editor;
    RunSlot m_first;
    RunSlot m_second;
    ShownRunPtr m_liveRun;
    Reviewed m_reviewed;
    std::optional<Incident> m_incident;
    /// The playhead keeps up with the live fleet.
    bool m_atPresent = true;
    bool m_following = false;
    bool m_heat = true;
    /// The map is so close that the heat map is dimmed.
    bool m_closeUp = false;
    std::shared_ptr<const RoadShades> m_shades;
    /// Of the town that the camera was last told about, and whether a run from a file was open then.
    Box m_townBounds;
    bool m_framedARun = false;
    Playhead m_playhead;
    Moments m_moments;
    VehicleSeries m_series;
    RunSaver m_saver;
    ReviewLists m_lists;
};

} // namespace kerbside::editor
