// The timeline's buttons.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: bar

    required property ReviewCommands commands
    readonly property RunSaver saver: commands.workspace.saver
    property alias toggles: toggleRow.data

    spacing: 0

    CommandButton {
        objectName: "toStart"
        command: bar.commands.toStart
        symbol: "restart"
    }

    CommandButton {
        objectName: "previousIncident"
        command: bar.commands.previousIncident
        symbol: "previous-mark"
    }

    CommandButton {
        objectName: "playBack"
        command: bar.commands.playBack
        symbol: "play-back"
        current: bar.commands.playhead.direction < 0
    }

    CommandButton {
        objectName: "playOn"
        command: bar.commands.shared.play
        symbol: bar.commands.playhead.playing ? "pause" : "play"
        }

    CommandButton {
        objectName: "nextIncident"
        command: bar.commands.nextIncident
        symbol: "next-mark"
    }

    CommandButton {
        objectName: "toEnd"
        command: bar.commands.toEnd
        symbol: "to-end"
    }

    CommandButton {
        objectName: "loop"
        Layout.leftMargin: Theme.margin
        command: bar.commands.loop
        tip: qsTr("%1. Shift and drag on the timeline to set it").arg(command.tip)
        symbol: "loop"
        current: command.ticked
    }

    CommandButton {
        objectName: "zoomTime"
        command: bar.commands.zoomIn
        symbol: "plus"
    }

    CommandButton {
        objectName: "fitTime"
        command: bar.commands.fit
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
        enabled: bar.commands.ready
        text: qsTr("Save")
        tip: qsTr("The run, a report, the charts or a table")
        symbol: "save"
        labelled: true
        onClicked: menu.open()

        SaveRunMenu {
            id: menu

            x: parent.width - width
            y: -height
            commands: bar.commands
        }
    }
}
