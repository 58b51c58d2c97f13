// The Map workspace: its lists and tables, the phase diagram, the route probe and the underlay.
#pragma once

#include "app/editor/panels/layers.h"
#include "app/editor/workspaces/map/address_table.h"
#include "app/editor/workspaces/map/phase_diagram.h"
#include "app/editor/workspaces/map/problem_fixer.h"
#include "app/editor/workspaces/map/problem_list.h"
#include "app/editor/workspaces/map/route_probe.h"
#include "app/editor/workspaces/map/underlay_image.h"
#include "app/editor/workspaces/map/vehicle_table.h"
#include "app/editor/workspaces/workspace.h"

namespace kerbside::editor {

class MapWorkspace : public kerbside::editor::Workspace {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(SideTab sideTab MEMBER m_sideTab NOTIFY tabsChanged)
    Q_PROPERTY(BottomTab bottomTab MEMBER m_bottomTab NOTIFY tabsChanged)
    Q_PROPERTY(kerbside::editor::AddressTable* addresses READ addresses CONSTANT)
    Q_PROPERTY(kerbside::editor::ProblemList* problems READ problems CONSTANT)
    Q_PROPERTY(kerbside::editor::ProblemFixer* fixer READ fixer CONSTANT)
    Q_PROPERTY(kerbside::editor::RouteProbe* probe READ probe CONSTANT)
    Q_PROPERTY(kerbside::editor::UnderlayImage* underlay READ underlay CONSTANT)
    Q_PROPERTY(kerbside::editor::PhaseDiagram* phases READ phases CONSTANT)
    Q_PROPERTY(kerbside::editor::VehicleTable* vehicles READ vehicles CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* busRoutes READ busRoutes CONSTANT)
    Q_PROPERTY(kerbside::editor::RowList* history READ history CONSTANT)
    /// The row of `history` that the project is at.
    Q_PROPERTY(int step READ step NOTIFY stepChanged)

public:
    enum SideTab { PlacesTab, LayersTab, BusesTab, HistoryTab };
    Q_ENUM(SideTab)
    enum BottomTab { ProblemsTab, AddressesTab, RouteTab, SignalsTab, VehiclesTab };
    Q_ENUM(BottomTab)

    MapWorkspace(Document& document, MapCanvas& canvas, Layers& layers);

    AddressTable* addresses() { return &m_addresses; }
    ProblemList* problems() { return &m_problems; }
    ProblemFixer* fixer() { return &m_fixer; }
    RouteProbe* probe() { return &m_probe; }
    UnderlayImage* underlay() { return &m_underlay; }
    PhaseDiagram* phases() { return &m_phases; }
    VehicleTable* vehicles() { return &m_vehicles; }
    RowList* busRoutes() { return &m_busRoutes; }
    RowList* history() { return &m_history; }
    int step() const;
    bool busy() const override;

    /// Brings up the tab, and the Map workspace with it.
    void showRoute();
    /// Each of these waits for clicks on the map.
    Q_INVOKABLE void startProbing();
    Q_INVOKABLE void startBusRoute();
    Q_INVOKABLE void startReattaching();
    Q_INVOKABLE void startPlacingUnderlay();

signals:
    void tabsChanged();
    void stepChanged();

private:
    void addToMap(MapCanvas& canvas);
    void followSelection();
    void listBusRoutes();
    void listHistory();

    Document& m_document;
    Scene& m_scene;
    ToolBox& m_tools;
    Layers& m_layers;
    SideTab m_sideTab = PlacesTab;
    BottomTab m_bottomTab = ProblemsTab;
    AddressTable m_addresses;
    ProblemList m_problems;
    ProblemFixer m_fixer;
    RouteProbe m_probe;
    UnderlayImage m_underlay;
    PhaseDiagram m_phases;
    VehicleTable m_vehicles;
    RowList m_busRoutes;
    RowList m_history;
};

} // namespace kerbside::editor
