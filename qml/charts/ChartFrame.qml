// A chart's title, axes and grid. Its children are drawn in the plot.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Panel {
    id: frame

    required property Chart chart
    required property string xTitle
    required property string yTitle
    required property string emptyText
    default property alias marks: marksArea.data

    Accessible.role: Accessible.Chart

    content: Item {
        id: plot

        anchors.fill: parent
        anchors.leftMargin: Math.max(60, Math.ceil(yLabels.implicitWidth) + 36)
        anchors.rightMargin: 26
        anchors.topMargin: Theme.gap
        anchors.bottomMargin: 40

        // Never seen. It is as wide as the widest number beside the axis.
        Column {
            id: yLabels

            opacity: 0

            Repeater {
                model: frame.chart.yTicks

                Caption {
                    required property string label

                    text: label
                    Accessible.ignored: true
                }
            }
        }

        Repeater {
            model: frame.chart.yTicks

            Rectangle {
                id: yTick

                required property real at
                required property string label

                y: Math.round(plot.height * (1 - at))
                width: plot.width
                height: 1
                color: at === 0 ? Theme.faintText : Theme.grid

                Caption {
                    x: -width - 6
                    y: -Math.round(height / 2)
                    text: yTick.label
                }
            }
        }

        Repeater {
            model: frame.chart.xTicks

            Rectangle {
                id: xTick

                required property real at
                required property string label

                x: Math.round(plot.width * at)
                y: plot.height
                width: 1
                height: 4
                color: Theme.faintText

                Caption {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 5
                    text: xTick.label
                }
            }
        }

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            y: plot.height + 21
            text: frame.xTitle
        }

        Caption {
            anchors.centerIn: parent
            anchors.horizontalCenterOffset: -plot.width / 2 - plot.anchors.leftMargin + 14
            rotation: -90
            renderType: Text.QtRendering
            text: frame.yTitle
        }

        Item {
            id: marksArea

            anchors.fill: parent
        }

        Rectangle {
            anchors.centerIn: parent
            width: emptyNote.width + Theme.margin
            height: emptyNote.height
            visible: frame.chart.empty
            color: Theme.panel

            Caption {
                id: emptyNote

                anchors.centerIn: parent
                text: frame.emptyText
            }
        }
    }
}
