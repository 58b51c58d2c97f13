// An editor for each of a few settings, one under another.
pragma ComponentBehavior: Bound

import QtQuick
import Kerbside

Column {
    id: column

    required property SettingRows rows
    /// By key, for those whose own names would not do here.
    property var captions: ({})

    width: parent.width
    spacing: Theme.gap / 2

    Repeater {
        model: column.rows

        SettingRow {
            objectName: column.objectName + ":" + key
            width: column.width
            rows: column.rows
            caption: column.captions[key] ?? label
        }
    }
}
