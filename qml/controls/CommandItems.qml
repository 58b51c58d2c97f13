// A menu entry for each Command in a list.
import QtQuick
import Kerbside

Repeater {
    CommandItem {
        required property Command modelData

        command: modelData
    }
}
