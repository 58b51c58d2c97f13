// The title of a table's column, which sorts by it.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

AbstractButton {
    id: heading

    required property int alignment
    required property bool sorted
    required property bool descending

    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.role: Accessible.ColumnHeader
    Accessible.name: text
    Accessible.description: qsTr("Sort by this column")
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        color: "transparent"
        border.color: Theme.text
        border.width: heading.visualFocus ? 1 : 0
    }

    Caption {
        id: title

        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        text: heading.text
        color: heading.sorted || heading.hovered ? Theme.text : Theme.dimText
        font.weight: Font.DemiBold
        horizontalAlignment: heading.alignment

        Icon {
            x: heading.alignment === Text.AlignRight ? title.width - title.contentWidth - width : title.contentWidth
            anchors.verticalCenter: parent.verticalCenter
            visible: heading.sorted
            name: "down"
            color: Theme.accent
            rotation: heading.descending ? 0 : 180
        }
    }
}
