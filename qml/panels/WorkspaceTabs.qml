// Chooses which panels stand around the map.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Row {
    id: tabs

    required property Commands commands
    /// Without room, only the current tab shows its name.
    required property bool roomy

    spacing: 2

    Repeater {
        model: tabs.commands.workspaces

        CommandButton {
            required property WorkspaceCommand modelData

            objectName: text.toLowerCase() + "Tab"
            command: modelData
            symbol: modelData.workspace.icon
            labelled: tabs.roomy || current
            current: modelData.workspace.inFront
        }
    }
}
