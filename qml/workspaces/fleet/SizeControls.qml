// The demand and the target that the fleet is sized for, and the answer.
pragma ComponentBehavior: Bound

import QtQuick
import Kerbside

Column {
    id: panel

    required property FleetWorkspace workspace
    required property LiveFleet fleet
    readonly property SizeBench bench: workspace.sizing

    width: parent.width
    spacing: Theme.gap / 2

    SettingColumn {
        objectName: "sizeFor"
        rows: panel.workspace.demand.rate
        captions: ({"fleet.requestsPerHour": qsTr("Demand in an hour")})
    }

    PlanField {
        width: panel.width
        name: "targetWait"
        label: qsTr("Mean wait under (s)")
        value: panel.bench.target
        digits: 4
        onOffered: number => panel.bench.target = Math.max(1, number)
    }

    StudyControls {
        objectName: "size"
        bench: panel.bench
        startText: qsTr("Size the fleet")

        PushButton {
            objectName: "useCabs"
            visible: panel.bench.cabs > 0
            enabled: panel.bench.cabs !== panel.fleet.cabs
            text: panel.bench.cabs === 1 ? qsTr("Use 1 cab") : qsTr("Use %1 cabs").arg(panel.bench.cabs)
            tip: qsTr("Restart the live fleet with this many")
            symbol: "tick"
            onClicked: panel.fleet.cabs = panel.bench.cabs
        }
    }
}
