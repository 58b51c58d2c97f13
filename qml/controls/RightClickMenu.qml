// A menu whose entries are given as it opens.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

DarkMenu {
    id: menu

    /// Each has a `text` and a `trigger` function, and may have a `keysText`. A Command will do.
    property var entries: []

    function offer(offered: var, at: point): void {
        entries = offered;
        popup(at.x, at.y);
    }

    Repeater {
        model: menu.entries.length

        MenuEntry {
            required property int index
            readonly property var entry: menu.entries[index]

            objectName: "rightClick:" + text
            text: entry?.text ?? ""
            keysText: entry?.keysText ?? ""
            onTriggered: {
                afterClosing.entry = entry;
                afterClosing.start();
            }
        }
    }

    // The menu hands the focus back first, so that an entry can move it to a field.
    Timer {
        id: afterClosing

        property var entry

        interval: 0
        onTriggered: entry.trigger()
    }
}
