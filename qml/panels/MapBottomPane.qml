// The Map workspace's problems, address table and route probe, as tabs.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property Editor editor
    required property PanelCommands commands
    readonly property MapPanels panels: editor.panels

    color: Theme.panel

    Row {
        id: tabs

        x: Theme.margin - Theme.gap

        PaneTab {
            objectName: "problemsTab"
            text: qsTr("Problems")
            badge: pane.editor.town.problemCounts
            tip: pane.commands.problems.tip
            current: pane.panels.bottomTab === MapPanels.ProblemsTab
            onClicked: pane.panels.bottomTab = MapPanels.ProblemsTab
        }

        PaneTab {
            objectName: "addressesTab"
            text: qsTr("Addresses")
            badge: pane.panels.addresses.note
            tip: pane.commands.addresses.tip
            current: pane.panels.bottomTab === MapPanels.AddressesTab
            onClicked: pane.panels.bottomTab = MapPanels.AddressesTab
        }

        PaneTab {
            objectName: "routeTab"
            text: qsTr("Route")
            tip: qsTr("The route probe's findings")
            current: pane.panels.bottomTab === MapPanels.RouteTab
            onClicked: pane.panels.bottomTab = MapPanels.RouteTab
        }
    }

    // Each page keeps its own controls beside the tabs.
    StackLayout {
        anchors.fill: parent
        currentIndex: pane.panels.bottomTab

        ProblemsPanel {
            panels: pane.panels
            rows: pane.editor.town.problems
            command: pane.commands.problems
        }

        AddressPanel {
            table: pane.panels.addresses
            command: pane.commands.addresses
        }

        RoutePanel {
            panels: pane.panels
            tabsWidth: tabs.x + tabs.width
        }
    }
}
