// What went wrong in one stress run, with the controls of its replay.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Panel {
    id: panel

    required property StressRun replayer
    required property string story
    required property bool hasFailures

    title: qsTr("Replay")
    note: replayer.readout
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
            enabled: panel.replayer.loaded
            spacing: Theme.gap

            PushButton {
                objectName: "stressPlay"
                text: panel.replayer.playing ? qsTr("Pause the replay") : qsTr("Play the replay")
                symbol: panel.replayer.playing ? "pause" : "play"
                labelled: false
                onClicked: panel.replayer.playing = !panel.replayer.playing
            }

            Slider {
                id: slider

                objectName: "stressTime"
                Layout.fillWidth: true
                implicitHeight: Theme.controlHeight
                to: panel.replayer.seconds
                stepSize: 0.1
                value: panel.replayer.time
                Accessible.name: qsTr("Time in the replay")
                onMoved: panel.replayer.time = value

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
        }

        PlainText {
            objectName: "stressStory"
            Layout.fillWidth: true
            text: panel.story
            wrapMode: Text.Wrap
        }
    }
}
