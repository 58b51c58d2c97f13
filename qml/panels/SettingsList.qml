// An editor for each of a list of settings.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Flickable {
    id: list

    required property SettingRows rows

    contentHeight: column.height + Theme.margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    Column {
        id: column

        x: Theme.margin
        width: list.width - 2 * Theme.margin
        spacing: Theme.gap / 2

        Repeater {
            model: list.rows

            SettingRow {
                objectName: list.objectName + ":" + key
                width: column.width
                rows: list.rows
            }
        }
    }
}
