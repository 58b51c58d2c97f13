// One measure along the probed route. The map marks the spot under the cursor.
import QtQuick
import QtQuick.Layouts
import Kerbside

ChartFrame {
    id: frame

    required property RouteProbe probe
    required property color ink

    Layout.fillWidth: true
    Layout.fillHeight: true
    xTitle: qsTr("Distance (m)")
    emptyText: qsTr("The two ends are at one spot")

    ChartLine {
        anchors.fill: parent
        chart: frame.chart
        color: frame.ink
    }

    MouseArea {
        id: mouse

        objectName: frame.objectName + "Plot"
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: frame.probe.cursor = Math.max(0, Math.min(1, mouseX / width))
        onExited: frame.probe.cursor = -1

        Rectangle {
            x: Math.round(frame.probe.cursor * mouse.width)
            width: 1
            height: mouse.height
            visible: frame.probe.cursor >= 0
            color: Theme.dimText
        }
    }
}
