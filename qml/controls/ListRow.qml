// One row of a RowList: an icon, a title with its value, and a detail under them.
import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: row

    required property string title
    required property string value
    required property string detail
    required property string symbol
    required property color tint
    property bool wraps: false
    property int inset: 0

    implicitHeight: lines.implicitHeight + 10
    Accessible.role: Accessible.ListItem
    Accessible.name: title
    Accessible.description: value + " " + detail

    Icon {
        x: row.inset
        y: 5
        name: row.symbol
        color: row.tint
    }

    Column {
        id: lines

        x: row.inset + Theme.iconSize + Theme.gap
        y: 5
        width: row.width - x - row.inset
        spacing: 1

        RowLayout {
            width: lines.width
            spacing: Theme.gap

            PlainText {
                id: titleText

                Layout.fillWidth: true
                Layout.minimumHeight: Theme.iconSize
                text: row.title
            }

            Caption {
                // The title comes first, but never squeezes a short value out.
                Layout.maximumWidth: Math.max(lines.width * 0.25, lines.width - titleText.implicitWidth - Theme.gap - 1)
                text: row.value
            }
        }

        Caption {
            width: lines.width
            visible: row.detail !== ""
            text: row.detail
            wrapMode: row.wraps ? Text.Wrap : Text.NoWrap
        }
    }
}
