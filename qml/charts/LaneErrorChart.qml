// The fleet's worst and mean lane error over the run.
import QtQuick
import Kerbside

ChartFrame {
    id: frame

    title: qsTr("Lane error")
    xTitle: qsTr("Simulated time")
    yTitle: qsTr("Error (m)")
    emptyText: qsTr("Press Play to measure it")

    ChartLine {
        anchors.fill: parent
        chart: frame.chart
        series: 0
        color: Theme.secondSeries
    }

    ChartLine {
        anchors.fill: parent
        chart: frame.chart
        series: 1
        color: Theme.accent
    }

    Row {
        anchors.right: parent.right
        y: -Theme.headerHeight + 1
        spacing: Theme.gap / 2

        Icon {
            name: "minus"
            color: Theme.secondSeries
        }

        Caption {
            text: qsTr("Worst")
            rightPadding: Theme.gap
        }

        Icon {
            name: "minus"
            color: Theme.accent
        }

        Caption {
            text: qsTr("Mean")
        }
    }
}
