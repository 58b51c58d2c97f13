// An action with any number of shortcuts, which can name the first as this platform writes it.
import QtQuick
import QtQuick.Controls.Basic

Action {
    id: command

    property var keys: []
    /// For a command that switches something on and off.
    property bool ticked: false
    readonly property string keysText: listener.nativeText
    readonly property string tip: keysText === "" ? text : text + " (" + keysText + ")"
    readonly property Shortcut listener: Shortcut {
        enabled: command.enabled
        sequence: command.keys[0] ?? ""
        sequences: command.keys.slice(1)
        onActivated: command.trigger()
    }
}
