// Takes the place of the fleet's transport while a recorded run, or the live fleet's past, is on the map.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: transport

    required property Commands commands
    readonly property Playhead playhead: commands.review.playhead

    Layout.fillWidth: false
    spacing: 6

    Column {
        Layout.preferredWidth: 96

        PlainText {
            objectName: "clock"
            width: parent.width
            horizontalAlignment: Text.AlignRight
            text: transport.playhead.clock
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Replayed time %1").arg(text)
        }

        Caption {
            width: parent.width
            horizontalAlignment: Text.AlignRight
            text: qsTr("Replay of %1").arg(transport.playhead.length)
        }
    }

    CommandButton {
        command: transport.commands.review.toStart
        symbol: "restart"
    }

    CommandButton {
        command: transport.commands.review.stepOn
        symbol: "step"
    }

    Choice {
        objectName: "speed"
        Layout.preferredWidth: 72
        model: transport.playhead.speedNames
        currentIndex: transport.playhead.speed
        Accessible.name: qsTr("Speed")
        onActivated: transport.playhead.speed = currentIndex
    }

    CommandButton {
        objectName: "play"
        Layout.preferredWidth: 80
        command: transport.commands.play
        symbol: transport.commands.playing ? "pause" : "play"
        labelled: true
        primary: true
    }
}
