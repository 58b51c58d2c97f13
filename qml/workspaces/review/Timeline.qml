// The ruler, the charts and the vehicles' states, which share one playhead and one zoom.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: timeline

    required property ReviewCommands commands
    readonly property ReviewWorkspace workspace: commands.workspace
    readonly property int gutter: 150

    color: Theme.panel
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Timeline")

    TimelineBar {
        id: bar

        x: Theme.gap / 2
        width: timeline.width - Theme.gap
        height: Theme.headerHeight
        commands: timeline.commands
        toggles: [
            PillToggle { id: laneError; objectName: "showLaneError"; text: qsTr("Lane error"); checked: true },
            PillToggle { id: speed; objectName: "showSpeed"; text: qsTr("Speed"); checked: true },
            PillToggle { id: aboveLane; objectName: "showHeight"; text: qsTr("Height") },
            PillToggle { id: fares; objectName: "showFares"; text: qsTr("Fares") },
            PillToggle { id: waits; objectName: "showWaits"; text: qsTr("Waits") },
            PillToggle { id: comfort; objectName: "showComfort"; text: qsTr("Comfort") },
            PillToggle { id: strips; objectName: "showStates"; text: qsTr("States"); checked: true }
        ]
    }

    PlainText {
        objectName: "charted"
        x: Theme.margin
        y: ruler.y
        width: wholeFleet.x - x
        height: ruler.height
        text: timeline.workspace.lists.vehicleName || qsTr("Whole fleet")
        font.weight: Font.DemiBold
    }

    FlatButton {
        id: wholeFleet

        objectName: "wholeFleet"
        x: timeline.gutter - width - Theme.gap / 2
        anchors.verticalCenter: ruler.verticalCenter
        visible: timeline.workspace.lists.vehicleRow >= 0
        text: qsTr("Chart the whole fleet")
        symbol: "close"
        onClicked: timeline.workspace.chooseNothing()
    }

    Rectangle {
        anchors.fill: ruler
        color: Theme.raised
    }

    RulerTrack {
        id: ruler

        objectName: "ruler"
        x: timeline.gutter
        y: bar.height
        width: timeline.width - x - Theme.gap
        height: 30
        workspace: timeline.workspace
    }

    ColumnLayout {
        id: rows

        y: ruler.y + ruler.height + 1
        width: ruler.x + ruler.width
        height: footer.y - y
        spacing: 2

        Repeater {
            model: [[laneError, qsTr("Lane error")], [speed, qsTr("Speed against limit")],
                    [aboveLane, qsTr("Height above lane")], [fares, qsTr("Fares")], [waits, qsTr("Waits")],
                    [comfort, qsTr("Jolts against comfort limit")]]

            ChartRow {
                required property var modelData
                required property int index

                visible: modelData[0].checked
                workspace: timeline.workspace
                chart: index
                title: modelData[1]
                gutter: timeline.gutter
            }
        }

        StateStrips {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 3
            visible: strips.checked
            workspace: timeline.workspace
            gutter: timeline.gutter
        }
    }

    Scrubber {
        objectName: "timeline"
        x: ruler.x
        y: ruler.y
        width: ruler.width
        height: footer.y - y
        visible: timeline.workspace.hasRun
        workspace: timeline.workspace
        ruler: ruler
    }

    TimelineFooter {
        id: footer

        x: ruler.x
        y: timeline.height - height
        width: ruler.width
        workspace: timeline.workspace
        showsKey: strips.checked
    }
}
