// The fleet's clock, speed and Play button, which every workspace has.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: transport

    required property LiveFleet fleet
    required property Commands commands

    Layout.fillWidth: false
    spacing: 6

    Column {
        Layout.preferredWidth: 96

        PlainText {
            objectName: "clock"
            width: parent.width
            horizontalAlignment: Text.AlignRight
            text: transport.fleet.clock
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Simulated time %1").arg(text)
        }

        Caption {
            objectName: "tally"
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignRight
            text: transport.fleet.tally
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
        model: transport.fleet.speedNames
        currentIndex: transport.fleet.speed
        hoverEnabled: true
        Accessible.name: qsTr("Speed")
        onActivated: transport.fleet.speed = currentIndex

        Tip {
            text: qsTr("Speed, as a multiple of real time")
            visible: speed.hovered && !speed.down
        }
    }

    CommandButton {
        objectName: "play"
        Layout.preferredWidth: 80
        command: transport.commands.play
        symbol: transport.fleet.playing ? "pause" : "play"
        labelled: true
        primary: true
    }
}
