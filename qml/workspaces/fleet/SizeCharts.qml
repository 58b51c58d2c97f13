// How each size of fleet did, with the spread over the seeds.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property SizeBench bench

    component Sweep: LineChart {
        id: frame

        required property SweepChart sweep

        Layout.preferredWidth: 2
        chart: sweep.chart
        xTitle: qsTr("Cabs")
        emptyText: qsTr("Not sized yet")

        DrawingView {
            z: -1
            anchors.fill: parent
            drawing: frame.sweep.marks
        }
    }

    spacing: 1

    Sweep {
        objectName: "sweepWaits"
        Layout.preferredWidth: 3
        title: qsTr("Wait")
        yTitle: qsTr("Seconds")
        names: [qsTr("90th percentile"), qsTr("Mean")]
        sweep: pane.bench.waits
    }

    Sweep {
        title: qsTr("Given up")
        yTitle: qsTr("Requests (%)")
        sweep: pane.bench.givenUp
    }

    Sweep {
        title: qsTr("Utilisation")
        yTitle: qsTr("Time hired (%)")
        sweep: pane.bench.utilisation
    }

    Sweep {
        title: qsTr("Takings")
        yTitle: qsTr("A cab an hour")
        sweep: pane.bench.takings
    }
}
