// A column of things with a margin, which scrolls where it is too tall.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

Flickable {
    id: page

    default property alias items: column.data

    contentHeight: column.height + Theme.margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    Column {
        id: column

        x: Theme.margin
        width: page.width - 2 * Theme.margin
    }
}
