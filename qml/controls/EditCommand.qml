// The Command for one of the actions on the selection.
import QtQuick
import Kerbside

Command {
    required property Editor editor
    required property var about

    text: about.name
    keys: about.key === "delete" ? editor.platformKeys("Delete") : about.shortcut === "" ? [] : [about.shortcut]
    enabled: editor.form.offered.indexOf(about.key) >= 0
    onTriggered: editor.form.run(about.key)
}
