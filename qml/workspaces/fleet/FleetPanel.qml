// The fleet's size, seed, demand and driver, then its vehicles and the rest of its settings.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Panel {
    id: panel

    required property FleetWorkspace workspace
    required property LiveFleet fleet
    required property Command rideAlong
    property int tab: 0

    title: qsTr("Fleet")

    CommandButton {
        objectName: "rideAlong"
        x: parent.width - width - Theme.gap
        y: 3 - Theme.headerHeight
        command: panel.rideAlong
        symbol: "wheel"
        labelled: true
        current: command.ticked
    }

    Column {
        id: plan

        x: Theme.margin
        y: 2
        width: parent.width - 2 * Theme.margin
        spacing: Theme.gap / 2

        PlanField {
            width: plan.width
            name: "fleetSize"
            label: qsTr("Cabs")
            value: panel.fleet.cabs
            digits: 5
            onOffered: number => panel.fleet.cabs = number
        }

        PlanField {
            width: plan.width
            name: "seed"
            label: qsTr("Seed")
            value: panel.fleet.seed
            digits: 9
            onOffered: number => panel.fleet.seed = number
        }

        Repeater {
            model: panel.workspace.demand.rate

            SettingRow {
                objectName: "townDemand"
                width: plan.width
                rows: panel.workspace.demand.rate
                caption: qsTr("Requests an hour")
                shownUnit: ""
            }
        }

        Repeater {
            model: panel.workspace.cabDemand

            SettingRow {
                objectName: "demand"
                width: plan.width
                visible: !panel.workspace.demand.ofTown
                rows: panel.workspace.cabDemand
                caption: qsTr("Or for each cab")
                shownUnit: ""
            }
        }

        Repeater {
            model: panel.workspace.cars

            SettingRow {
                objectName: "otherCars"
                width: plan.width
                rows: panel.workspace.cars
                caption: qsTr("Other cars")
                shownUnit: ""
            }
        }

        Repeater {
            model: panel.workspace.profile

            SettingRow {
                objectName: "profile"
                width: plan.width
                rows: panel.workspace.profile
                caption: qsTr("Driver")
            }
        }

        Caption {
            objectName: "fleetNote"
            width: plan.width
            visible: text !== ""
            text: panel.fleet.error === "" || panel.tab === 0 ? panel.workspace.note : panel.fleet.error
            color: Theme.secondSeries
            wrapMode: Text.Wrap
        }
    }

    Row {
        id: tabs

        x: Theme.margin - Theme.gap
        y: plan.y + plan.height + 2

        Repeater {
            model: [[qsTr("Vehicles"), qsTr("Click one to follow it")],
                    [qsTr("Driver"), qsTr("The numbers and fixes of the game's driver")],
                    [qsTr("Rules"), qsTr("Buses, patrols, idling and the budget of a tick")],
                    [qsTr("Demand"), qsTr("The busy hours and places, and how long passengers wait")]]

            PaneTab {
                required property var modelData
                required property int index

                objectName: "fleetPage" + index
                text: modelData[0]
                tip: modelData[1]
                current: panel.tab === index
                onClicked: panel.tab = index
            }
        }
    }

    StackLayout {
        anchors.fill: parent
        anchors.topMargin: tabs.y + tabs.height
        currentIndex: panel.tab

        JumpList {
            objectName: "cabs"
            rows: panel.workspace.run.cabs
            emptyText: panel.fleet.error
            Accessible.name: qsTr("Vehicles")
        }

        SettingsList {
            objectName: "driverSettings"
            rows: panel.workspace.driverSettings
        }

        SettingsList {
            objectName: "fleetSettings"
            rows: panel.workspace.fleetSettings
        }

        DemandPanel {
            view: panel.workspace.demand
        }
    }
}
