// The playhead's clock, speed and Play button, which every workspace has.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: transport

    required property Commands commands
    readonly property Playhead playhead: commands.playhead

    Layout.fillWidth: false
    spacing: 6

    Column {
        Layout.preferredWidth: 96
        // The clip is for speed, as in StatusBar.
        clip: true

        PlainText {
            objectName: "clock"
            width: parent.width
            horizontalAlignment: Text.AlignRight
            text: transport.playhead.live ? transport.commands.fleet.clock : transport.playhead.clock
            Accessible.role: Accessible.StaticText
            Accessible.name: (transport.playhead.live ? qsTr("Simulated time %1") : qsTr("Replayed time %1")).arg(text)
        }

        Caption {
            objectName: "tally"
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignRight
            text: transport.playhead.live ? transport.commands.fleet.tally
                                          : transport.playhead.keepsUp ? qsTr("Live game") : qsTr("Replay of %1").arg(transport.playhead.length)
        }
    }

    CommandButton {
        objectName: "restart"
        command: transport.commands.restart
        symbol: "restart"
    }

    CommandButton {
        objectName: "step"
        command: transport.commands.step
        symbol: "step"
    }

    Choice {
        id: speed

        objectName: "speed"
        Layout.preferredWidth: 72
        model: transport.playhead.speedNames
        currentIndex: transport.playhead.speed
        hoverEnabled: true
        Accessible.name: qsTr("Speed")
        onModelChanged: currentIndex = Qt.binding(() => transport.playhead.speed)
        onActivated: transport.playhead.speed = currentIndex

        Tip {
            text: qsTr("Speed, as a multiple of real time")
            visible: speed.hovered && !speed.down
        }
    }

    CommandButton {
        objectName: "play"
        Layout.preferredWidth: 80
        command: transport.commands.play
        symbol: transport.playhead.playing ? "pause" : "play"
        labelled: true
        primary: true
    }
}
