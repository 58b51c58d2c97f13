// The plan of the selected signals: its times, and a diagram with a row for each group and a column for each stage.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property PhaseDiagram phases
    required property real tabsWidth
    readonly property bool any: phases.title !== ""
    readonly property var stages: phases.stages
    readonly property var times: phases.times
    readonly property int rowHeight: 20

    RowLayout {
        x: panel.tabsWidth + Theme.margin
        width: panel.width - x - Theme.gap
        height: Theme.headerHeight
        visible: panel.any
        spacing: Theme.gap

        PlainText {
            objectName: "signalsTitle"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: panel.phases.title
        }

        FlatButton {
            objectName: "generatePlan"
            enabled: !panel.phases.generated
            text: qsTr("Go back to the generated plan")
            symbol: "undo"
            onClicked: panel.phases.generate()
        }
    }

    RowLayout {
        id: timing

        x: Theme.margin
        y: Theme.headerHeight
        width: panel.width - 2 * Theme.margin
        visible: panel.any
        spacing: Theme.gap

        Repeater {
            model: [["amberS", qsTr("Amber")], ["allRedS", qsTr("All red")], ["offsetS", qsTr("Offset")]]

            Row {
                id: time

                required property var modelData

                spacing: Theme.gap / 2

                PlainText {
                    height: Theme.controlHeight
                    text: time.modelData[1]
                }

                ValueField {
                    objectName: "plan:" + time.modelData[0]
                    width: 56
                    value: String(panel.times[time.modelData[0]])
                    unit: qsTr("s")
                    Accessible.name: time.modelData[1]
                    onOffered: typed => panel.phases.setTime(time.modelData[0], typed)
                }
            }
        }

        TickRow {
            objectName: "plan:actuated"
            text: qsTr("Vehicle-actuated")
            tip: qsTr("A green ends early once its queue has gone, and a stage that nobody waits for is skipped")
            ticked: panel.times.actuated
            onClicked: panel.phases.setActuated(!ticked)
        }

        Caption {
            objectName: "plan:cycle"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            text: (panel.phases.generated ? qsTr("Generated, with a cycle of %1 s") : qsTr("A cycle of %1 s")).arg(
                      Math.round(panel.times.cycleS))
        }
    }

    Caption {
        id: fault

        objectName: "plan:fault"
        x: Theme.margin
        anchors.top: timing.bottom
        width: timing.width
        topPadding: Theme.gap / 2
        visible: text !== ""
        text: panel.phases.fault
        color: Theme.danger
        wrapMode: Text.Wrap
    }

    Flickable {
        anchors.fill: parent
        anchors.topMargin: fault.y + (fault.visible ? fault.height : 0) + Theme.gap / 2
        anchors.leftMargin: Theme.margin
        visible: panel.any
        contentWidth: diagram.width
        contentHeight: diagram.height + Theme.gap
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        Row {
            id: diagram

            Column {
                id: names

                width: Math.min(260, timing.width * 0.36)

                Caption {
                    height: Theme.controlHeight + 4
                    text: qsTr("Green time of each stage")
                }

                Repeater {
                    model: panel.phases.groups

                    PlainText {
                        id: name

                        required property string modelData
                        required property int index

                        width: names.width - Theme.gap
                        height: panel.rowHeight
                        text: modelData
                        color: panel.phases.pointedGroup === index ? Theme.accent : Theme.text
                        font.pixelSize: Theme.smallFont

                        HoverHandler {
                            id: hover

                            onHoveredChanged: panel.phases.pointedGroup = hovered ? name.index : -1
                        }

                        Tip {
                            text: name.modelData
                            visible: hover.hovered && name.truncated
                        }
                    }
                }
            }

            // Counted, so that a field keeps the keyboard while the plan changes.
            Repeater {
                model: panel.stages.length

                StageColumn {
                    readonly property real leastWidth: 104
                    readonly property real spare: Math.max(0, timing.width - names.width - leastWidth * panel.stages.length)

                    width: leastWidth + spare * (stage.greenS + changeS) / panel.times.cycleS
                    phases: panel.phases
                    stage: panel.stages[index] ?? {"greenS": 0, "green": [], "staysGreen": []}
                    times: panel.times
                    rowHeight: panel.rowHeight
                }
            }
        }
    }

    PlainText {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: Theme.headerHeight / 2
        width: Math.min(520, panel.width - 4 * Theme.margin)
        visible: !panel.any
        text: qsTr("Select a junction with signals to edit its plan. The Junction control tool (K) adds signals with one click.")
        color: Theme.dimText
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
