// The Command that brings one workspace to the front.
import QtQuick
import Kerbside

Command {
    required property Workspace workspace
    required property int index

    text: workspace.title
    keys: ["Ctrl+" + (index + 1)]
    onTriggered: workspace.bringToFront()
}
