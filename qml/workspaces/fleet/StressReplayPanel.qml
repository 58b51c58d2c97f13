// What went wrong in one stress run, with the controls of its replay.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Panel {
    id: panel

    required property StressRun run
    required property Playhead playhead
    required property string story
    required property bool hasFailures

    signal closeWanted

    title: qsTr("Replay")
    note: run.readout
    clip: true

    Caption {
        anchors.centerIn: parent
        width: parent.width - 4 * Theme.margin
        visible: panel.story === ""
        text: panel.hasFailures ? qsTr("Click a failure, in the list or on the map") : qsTr("Nothing to replay")
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    ColumnLayout {
        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        visible: panel.story !== ""
        spacing: Theme.gap

        RowLayout {
            enabled: panel.run.loaded
            spacing: Theme.gap

            PushButton {
                objectName: "stressPlay"
                text: panel.playhead.playing ? qsTr("Pause the replay") : qsTr("Play the replay")
                symbol: panel.playhead.playing ? "pause" : "play"
                labelled: false
                onClicked: panel.playhead.playOrPause()
            }

            Slider {
                id: slider

                objectName: "stressTime"
                Layout.fillWidth: true
                implicitHeight: Theme.controlHeight
                stepSize: 0.005
                value: panel.run.loaded ? panel.playhead.place : 0
                Accessible.name: qsTr("Time in the replay")
                onMoved: panel.playhead.scrubTo(value)

                background: ProgressLine {
                    x: slider.leftPadding
                    y: (slider.height - height) / 2
                    width: slider.availableWidth
                    height: implicitHeight
                    fraction: slider.position
                }

                handle: Rectangle {
                    x: slider.leftPadding + slider.position * (slider.availableWidth - width)
                    y: (slider.height - height) / 2
                    width: 12
                    height: 12
                    radius: 6
                    color: slider.visualFocus ? Theme.accent : Theme.text
                }
            }

            FlatButton {
                objectName: "closeStressReplay"
                text: qsTr("Back to the live fleet")
                symbol: "close"
                onClicked: panel.closeWanted()
            }
        }

        PlainText {
            objectName: "stressStory"
            Layout.fillWidth: true
            text: panel.story
            wrapMode: Text.Wrap
        }
    }
}
