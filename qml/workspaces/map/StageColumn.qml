// One stage of a signal plan: its green time, and a bar for each group that a click turns green or red.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Column {
    id: column

    required property PhaseDiagram phases
    required property int index
    required property var stage
    required property var times
    required property int rowHeight
    readonly property real changeS: times.amberS + times.allRedS
    readonly property real pxPerS: (width - 2) / Math.max(1, stage.greenS + changeS)

    Row {
        height: Theme.controlHeight + 4

        ValueField {
            objectName: "stage" + column.index + ":green"
            width: 52
            value: String(column.stage.greenS)
            unit: qsTr("s")
            Accessible.name: qsTr("Green time of stage %1").arg(column.index + 1)
            onOffered: typed => column.phases.setGreen(column.index, typed)
        }

        FlatButton {
            objectName: "stage" + column.index + ":remove"
            implicitHeight: Theme.controlHeight
            horizontalPadding: 3
            text: qsTr("Remove this stage")
            symbol: "bin"
            onClicked: column.phases.removeStage(column.index)
        }

        FlatButton {
            objectName: "stage" + column.index + ":add"
            implicitHeight: Theme.controlHeight
            horizontalPadding: 3
            text: qsTr("Add a stage after this one")
            symbol: "plus"
            onClicked: column.phases.addStage(column.index)
        }
    }

    Repeater {
        model: column.stage.green.length

        AbstractButton {
            id: cell

            required property int index
            readonly property bool green: column.stage.green[index] ?? false
            readonly property bool staysGreen: column.stage.staysGreen[index] ?? false

            objectName: "stage" + column.index + ":group" + index
            width: column.width - 2
            height: column.rowHeight
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Accessible.role: Accessible.CheckBox
            Accessible.name: qsTr("%1, stage %2").arg(column.phases.groups[index]).arg(column.index + 1)
            Accessible.checked: green
            Keys.onReturnPressed: clicked()
            onClicked: column.phases.toggle(column.index, index)
            onHoveredChanged: column.phases.pointedGroup = hovered ? index : -1

            background: Rectangle {
                color: cell.hovered ? Theme.hover : "transparent"
                border.color: Theme.text
                border.width: cell.visualFocus ? 1 : 0
            }

            // Red is a thin line and green a thick bar, so the two differ by more than colour.
            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: cell.width
                height: 2
                color: Theme.danger
            }

            Row {
                anchors.verticalCenter: parent.verticalCenter
                visible: cell.green

                Rectangle {
                    width: cell.staysGreen ? column.width : column.stage.greenS * column.pxPerS
                    height: 12
                    color: Theme.better
                }

                Rectangle {
                    width: cell.staysGreen ? 0 : column.times.amberS * column.pxPerS
                    height: 12
                    color: Theme.secondSeries
                }
            }
        }
    }
}
