// Menus, the commonest commands, the workspace tabs and the fleet's transport.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: bar

    required property Commands commands
    required property var layouts
    /// In a narrow window the menus and tabs need the room.
    readonly property bool roomy: width >= 1280
    readonly property bool cramped: width < 1200

    implicitHeight: 44
    color: Theme.chrome

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.gap
        spacing: 2

        Image {
            Layout.rightMargin: Theme.gap / 2
            source: "icons/kerbside.svg"
            sourceSize.width: 22
            sourceSize.height: 22
        }

        Menus {
            commands: bar.commands
            layouts: bar.layouts
        }

        Rectangle {
            Layout.margins: Theme.gap / 2
            implicitWidth: 1
            implicitHeight: 18
            color: Theme.line
        }

        CommandButton {
            objectName: "open"
            command: bar.commands.open
            symbol: "open"
            visible: bar.roomy
        }

        CommandButton {
            objectName: "undo"
            command: bar.commands.undo
            symbol: "undo"
        }

        CommandButton {
            objectName: "redo"
            command: bar.commands.redo
            symbol: "redo"
        }

        CommandButton {
            objectName: "bake"
            command: bar.commands.bake
            symbol: "bake"
            labelled: bar.roomy
            visible: !bar.cramped
            tip: qsTr("Read the files again and bake them (%1)").arg(command.keysText)
        }

        Item {
            Layout.fillWidth: true
        }

        WorkspaceTabs {
            commands: bar.commands
            roomy: !bar.cramped
        }

        Item {
            Layout.fillWidth: true
        }

        Transport {
            commands: bar.commands
        }
    }
}
