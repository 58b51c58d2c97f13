// The Command that picks up one tool.
import QtQuick
import Kerbside

Command {
    required property Editor editor
    required property var label
    required property int index
    readonly property string symbol: label.icon
    readonly property bool inHand: editor.tools.current === index

    text: label.name
    keys: label.shortcut === "" ? [] : [label.shortcut]
    enabled: editor.document.hasTown
    onTriggered: editor.tools.choose(index)
}
