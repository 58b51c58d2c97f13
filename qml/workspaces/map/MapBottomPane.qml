// The Map workspace's problems, address table, route probe, signal plan and vehicle types, as tabs.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property MapCommands commands
    readonly property MapWorkspace workspace: commands.workspace

    color: Theme.panel

    Row {
        id: tabs

        x: Theme.margin - Theme.gap

        PaneTab {
            objectName: "problemsTab"
            text: qsTr("Problems")
            badge: pane.workspace.problems.counts
            tip: pane.commands.problems.tip
            current: pane.workspace.bottomTab === MapWorkspace.ProblemsTab
            onClicked: pane.workspace.bottomTab = MapWorkspace.ProblemsTab
        }

        PaneTab {
            objectName: "addressesTab"
            text: qsTr("Addresses")
            badge: pane.workspace.addresses.note
            tip: pane.commands.addresses.tip
            current: pane.workspace.bottomTab === MapWorkspace.AddressesTab
            onClicked: pane.workspace.bottomTab = MapWorkspace.AddressesTab
        }

        PaneTab {
            objectName: "routeTab"
            text: qsTr("Route")
            tip: qsTr("The route probe's findings")
            current: pane.workspace.bottomTab === MapWorkspace.RouteTab
            onClicked: pane.workspace.bottomTab = MapWorkspace.RouteTab
        }

        PaneTab {
            objectName: "signalsTab"
            text: qsTr("Signals")
            tip: qsTr("The plan of the selected junction's signals")
            current: pane.workspace.bottomTab === MapWorkspace.SignalsTab
            onClicked: pane.workspace.bottomTab = MapWorkspace.SignalsTab
        }

        PaneTab {
            objectName: "vehicleTypesTab"
            text: qsTr("Vehicles")
            tip: qsTr("The size and limits of each type of vehicle, and where it fits")
            current: pane.workspace.bottomTab === MapWorkspace.VehiclesTab
            onClicked: pane.workspace.bottomTab = MapWorkspace.VehiclesTab
        }
    }

    // Each page keeps its own controls beside the tabs.
    StackLayout {
        anchors.fill: parent
        currentIndex: pane.workspace.bottomTab

        ProblemsPanel {
            commands: pane.commands
        }

        AddressPanel {
            table: pane.workspace.addresses
            command: pane.commands.addresses
            commands: pane.commands.shared
        }

        RoutePanel {
            workspace: pane.workspace
            tabsWidth: tabs.x + tabs.width
        }

        SignalsPanel {
            phases: pane.workspace.phases
            tabsWidth: tabs.x + tabs.width
        }

        VehiclesPanel {
            table: pane.workspace.vehicles
            tabsWidth: tabs.x + tabs.width
        }
    }
}
