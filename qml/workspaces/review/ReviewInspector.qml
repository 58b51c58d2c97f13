// The Review workspace's right pane: figures, what is chosen, the review's limits and how logs are read.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: pane

    required property ReviewWorkspace workspace

    function showLogSettings(): void {
        pages.currentIndex = 3;
    }

    color: Theme.panel

    Connections {
        target: pane.workspace

        function onChoiceChanged(): void {
            if (pane.workspace.lists.vehicleRow >= 0 || pane.workspace.lists.incidentRow >= 0) {
                pages.currentIndex = 1;
                chosen.contentY = 0;
            } else if (pages.currentIndex === 1) {
                pages.currentIndex = 0;
            }
        }
    }

    Connections {
        target: pane.workspace.second

        function onRunChanged(different: bool): void {
            if (different && pages.currentIndex === 1) {
                pages.currentIndex = 0;
            }
        }
    }

    Row {
        x: Theme.margin - Theme.gap

        PaneTab {
            objectName: "figuresTab"
            text: qsTr("Figures")
            tip: qsTr("Of the whole run")
            current: pages.currentIndex === 0
            onClicked: pages.currentIndex = 0
        }

        PaneTab {
            objectName: "chosenTab"
            text: qsTr("Inspector")
            tip: qsTr("The chosen incident and vehicle")
            current: pages.currentIndex === 1
            onClicked: pages.currentIndex = 1
        }

        PaneTab {
            objectName: "limitsTab"
            text: qsTr("Limits")
            tip: qsTr("What counts as an incident")
            current: pages.currentIndex === 2
            onClicked: pages.currentIndex = 2
        }

        PaneTab {
            objectName: "logTab"
            text: qsTr("Log")
            tip: qsTr("Calibrate to your game's log, and set its columns, frame and units")
            current: pages.currentIndex === 3
            onClicked: pane.showLogSettings()
        }
    }

    StackLayout {
        id: pages

        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight

        RunFigures {
            workspace: pane.workspace
        }

        ChosenInRun {
            id: chosen

            workspace: pane.workspace
        }

        SettingsList {
            objectName: "limits"
            rows: pane.workspace.lists.limits
        }

        LogPage {
            workspace: pane.workspace
        }
    }
}
