// Everything that one window works with, wired together. QML is given this and nothing else.
#pragma once

#include "app/editor/scene/camera.h"
#include "app/editor/document/document.h"
#include "app/editor/runs/live_fleet.h"
#include "app/editor/scene/selection.h"
#include "app/editor/workspaces/fares/fares_workspace.h"
#include "app/editor/panels/edit_form.h"
#include "app/editor/panels/inspector.h"
#include "app/editor/workspaces/fleet/run_models.h"
#include "app/editor/panels/town_models.h"
#include "app/editor/panels/verdict_tags.h"
#include "app/editor/canvas/tool_box.h"

namespace kerbside::editor {

class FleetWorkspace;
class ImportPreview;
class MapWorkspace;
class ReviewWorkspace;

class Editor : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("app/editor/workspaces/fleet/fleet_workspace.h")
    Q_MOC_INCLUDE("app/editor/importing/import_preview.h")
    Q_MOC_INCLUDE("app/editor/workspaces/map/map_workspace.h")
    Q_MOC_INCLUDE("app/editor/workspaces/review/review_workspace.h")
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one")
    Q_PROPERTY(kerbside::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(kerbside::editor::LiveFleet* fleet READ fleet CONSTANT)
    Q_PROPERTY(kerbside::editor::FaresWorkspace* fares READ fares CONSTANT)
    Q_PROPERTY(kerbside::editor::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(kerbside::editor::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(kerbside::editor::TownModels* town READ town CONSTANT)
    Q_PROPERTY(kerbside::editor::RunModels* run READ run CONSTANT)
    Q_PROPERTY(kerbside::editor::MapWorkspace* panels READ panels CONSTANT)
    Q_PROPERTY(kerbside::editor::FleetWorkspace* fleetDesk READ fleetDesk CONSTANT)
    Q_PROPERTY(kerbside::editor::ImportPreview* importing READ importing CONSTANT)
    Q_PROPERTY(kerbside::editor::ReviewWorkspace* review READ review CONSTANT)
    Q_PROPERTY(Workspace workspace READ workspace WRITE setWorkspace NOTIFY workspaceChanged)
    Q_PROPERTY(bool following READ following WRITE setFollowing NOTIFY followingChanged)
    Q_PROPERTY(kerbside::editor::ToolBox* tools READ tools CONSTANT)
    Q_PROPERTY(kerbside::editor::EditForm* form READ form CONSTANT)
    Q_PROPERTY(kerbside::editor::VerdictTags* verdictTags READ verdictTags CONSTANT)

public:
    enum Workspace { Map, Fares, Fleet, Review };
    Q_ENUM(Workspace)

    Editor();
    ~Editor() override;

    Document* document() { return &m_document; }
    LiveFleet* fleet() { return &m_fleet; }
    FaresWorkspace* fares() { return &m_fares; }
    Camera* camera() { return &m_camera; }
    Inspector* inspector() { return &m_inspector; }
    TownModels* town() { return &m_town; }
    RunModels* run() { return &m_run; }
    MapWorkspace* panels() { return m_panels.get(); }
    FleetWorkspace* fleetDesk() { return m_fleetDesk.get(); }
    ImportPreview* importing() { return m_importing.get(); }
    ReviewWorkspace* review() { return m_review.get(); }
    Selection& selection() { return m_selection; }
    ToolBox* tools() { return &m_tools; }
    EditForm* form() { return &m_form; }
    VerdictTags* verdictTags() { return &m_verdictTags; }

    Workspace workspace() const { return m_workspace; }
    void setWorkspace(Workspace workspace);
    /// The map keeps the selected cab in the middle.
    bool following() const { return m_following; }
    void setFollowing(bool following);

    /// Selects at the designer's wish, which also brings up the inspector.
    void select(const Subject& subject);
    /// Where the fleet cannot run, goes to the workspace that says why.
    Q_INVOKABLE void playOrPause();

    /// Every shortcut that this platform has for a `QKeySequence::StandardKey`, given by name.
    Q_INVOKABLE QStringList platformKeys(const QString& name) const;

    /// Sizes of panes and of the window, kept between one start and the next.
    Q_INVOKABLE double keptSize(const QString& name, double otherwise) const;
    Q_INVOKABLE void keepSize(const QString& name, double size) const;

signals:
    void workspaceChanged();
    void followingChanged();
    void inspected();

private:
    void adoptTown();
    void showSelection();
    void showRun();
    void inspect();
    void follow();
    void jumpTo(const Row& row);
    VehicleId selectedCab() const;

    Document m_document;
    LiveFleet m_fleet;
    Selection m_selection;
    Camera m_camera;
    FaresWorkspace m_fares{m_document, m_fleet, m_camera};
    Inspector m_inspector;
    TownModels m_town{m_document};
    RunModels m_run;
    ToolBox m_tools{*this};
    EditForm m_form{*this};
    VerdictTags m_verdictTags{*this};
    std::unique_ptr<MapWorkspace> m_panels;
    std::unique_ptr<FleetWorkspace> m_fleetDesk;
    std::unique_ptr<ImportPreview> m_importing;
    std::unique_ptr<ReviewWorkspace> m_review;
    Workspace m_workspace = Map;
    bool m_following = false;
};

} // namespace kerbside::editor
