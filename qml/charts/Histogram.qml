// Values counted in bins, with their mean. A bar gives its range and count under the cursor.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

ChartFrame {
    id: histogram

    Item {
        id: area

        anchors.fill: parent

        Repeater {
            model: histogram.chart.bars

            MouseArea {
                id: bin

                required property real at
                required property real span
                required property real size
                required property string label

                x: Math.round(area.width * at)
                width: Math.round(area.width * (at + span)) - x
                height: area.height
                hoverEnabled: true
                Accessible.role: Accessible.StaticText
                Accessible.name: label

                Rectangle {
                    anchors.bottom: parent.bottom
                    width: Math.max(1, bin.width - 2)
                    height: Math.ceil(area.height * bin.size)
                    color: Theme.accent
                    opacity: bin.containsMouse ? 1 : 0.75
                }

                Tip {
                    y: -height
                    delay: 0
                    text: bin.label
                    visible: bin.containsMouse
                }
            }
        }

        Repeater {
            model: histogram.chart.markers

            Rectangle {
                id: marker

                required property real at
                required property string label

                x: Math.round(area.width * at)
                y: -Theme.margin
                width: 1
                height: area.height - y
                color: Theme.secondSeries

                Caption {
                    x: marker.at < 0.7 ? 5 : -width - 4
                    y: -3
                    text: marker.label
                    color: Theme.secondSeries
                }
            }
        }
    }
}
