// The timeline's buttons.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: bar

    required property Commands commands
    readonly property ReviewCommands review: commands.review
    readonly property RunSaver saver: review.workspace.saver
    property alias toggles: toggleRow.data

    spacing: 0

    CommandButton {
        objectName: "toStart"
        command: bar.review.toStart
        symbol: "restart"
    }

    CommandButton {
        objectName: "previousIncident"
        command: bar.review.previousIncident
        symbol: "previous-mark"
    }

    CommandButton {
        objectName: "playBack"
        command: bar.review.playBack
        symbol: "play-back"
        current: bar.review.playhead.direction < 0
    }

    CommandButton {
        objectName: "playOn"
        command: bar.commands.play
        symbol: bar.commands.playing ? "pause" : "play"
        }

    CommandButton {
        objectName: "nextIncident"
        command: bar.review.nextIncident
        symbol: "next-mark"
    }

    CommandButton {
        objectName: "toEnd"
        command: bar.review.toEnd
        symbol: "to-end"
    }

    CommandButton {
        objectName: "loop"
        Layout.leftMargin: Theme.margin
        command: bar.review.loop
        tip: qsTr("%1. Shift and drag on the timeline to set it").arg(command.tip)
        symbol: "loop"
        current: command.ticked
    }

    CommandButton {
        objectName: "zoomTime"
        command: bar.review.zoomIn
        symbol: "plus"
    }

    CommandButton {
        objectName: "fitTime"
        command: bar.review.fit
        symbol: "fit"
    }

    Row {
        id: toggleRow

        Layout.leftMargin: Theme.margin
        spacing: Theme.gap / 2
    }

    Caption {
        objectName: "savedNote"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignRight
        rightPadding: Theme.gap
        text: bar.saver.saved === "" ? "" : qsTr("Saved %1").arg(bar.saver.saved)
        color: Theme.accent
    }

    JobProgress {
        objectName: "saving"
        Layout.fillWidth: false
        Layout.preferredWidth: 180
        job: bar.saver.job
    }

    FlatButton {
        objectName: "saveFromRun"
        enabled: bar.review.ready
        text: qsTr("Save")
        tip: qsTr("The run, a report, the charts or a table")
        symbol: "save"
        labelled: true
        onClicked: menu.open()

        SaveRunMenu {
            id: menu

            x: parent.width - width
            y: -height
            commands: bar.review
        }
    }
}
