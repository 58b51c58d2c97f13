// One or two lines over simulated time, with their values under the cursor.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

ChartFrame {
    id: frame

    /// The names of two lines. One line needs none.
    property var names: []
    readonly property var inks: names.length > 1 ? [Theme.secondSeries, Theme.accent] : [Theme.accent]

    function readOut(): void {
        values.text = mouse.containsMouse ? chart.readout(mouse.mouseX / mouse.width) : "";
    }

    Layout.fillWidth: true
    Layout.fillHeight: true
    xTitle: qsTr("Simulated time")
    emptyText: qsTr("Press Play to measure it")

    Connections {
        target: frame.chart

        function onChanged(): void {
            frame.readOut();
        }
    }

    Repeater {
        model: frame.inks.length

        ChartLine {
            required property int index

            width: mouse.width
            height: mouse.height
            chart: frame.chart
            series: index
            color: frame.inks[index]
        }
    }

    Row {
        anchors.right: parent.right
        y: -Theme.headerHeight + 1
        spacing: Theme.gap

        Repeater {
            model: frame.names

            Row {
                id: entry

                required property string modelData
                required property int index

                spacing: Theme.gap / 2

                Icon {
                    name: "minus"
                    color: frame.inks[entry.index]
                }

                Caption {
                    text: entry.modelData
                }
            }
        }
    }

    MouseArea {
        id: mouse

        objectName: frame.objectName + "Plot"
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: frame.readOut()
        onContainsMouseChanged: frame.readOut()

        Rectangle {
            x: Math.round(mouse.mouseX)
            width: 1
            height: mouse.height
            visible: values.text !== ""
            color: Theme.dimText
        }

        Plate {
            x: Math.max(0, Math.min(mouse.mouseX - width / 2, mouse.width - width))
            y: -Theme.gap
            width: values.width
            height: values.height
            visible: values.text !== ""

            Caption {
                id: values

                objectName: frame.objectName + "Values"
                padding: 4
                color: Theme.text
            }
        }
    }
}
