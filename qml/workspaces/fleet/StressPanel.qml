// Runs the stress test, lists its failures, and replays the chosen one.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property StressBench bench
    required property Playhead playhead

    spacing: 1

    Binding {
        target: pane.bench
        property: "shown"
        value: pane.visible
    }

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 3
        title: qsTr("Failures")

        RowLayout {
            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: 4 - Theme.headerHeight
            spacing: Theme.gap

            ProgressLine {
                objectName: "stressProgress"
                visible: pane.bench.running
                fraction: pane.bench.progress
            }

            PushButton {
                objectName: "runStress"
                text: pane.bench.running ? qsTr("Cancel") : qsTr("Run stress test")
                tip: ""
                symbol: pane.bench.running ? "close" : "play"
                onClicked: pane.bench.running ? pane.bench.cancel() : pane.bench.start()
            }
        }

        JumpList {
            objectName: "stressFailures"
            anchors.fill: parent
            rows: pane.bench.failures
            markedRow: pane.bench.chosen
            emptyText: pane.bench.note
            Accessible.name: qsTr("Failures")
        }
    }

    StressReplayPanel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 2
        run: pane.bench.replayed
        playhead: pane.playhead
        story: pane.bench.story
        hasFailures: pane.bench.failures.count > 0
        onCloseWanted: pane.bench.closeReplay()
    }
}
