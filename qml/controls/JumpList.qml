// A list whose rows take the map to what they name, by mouse or by arrow keys and Return.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

ChoiceView {
    id: list

    property string emptyText: ""
    property bool wraps: false
    /// A row to draw as selected and keep in view, or -1.
    property int markedRow: -1

    Accessible.role: Accessible.List
    onMarkedRowChanged: {
        if (markedRow >= 0 && markedRow !== currentIndex) {
            currentIndex = markedRow;
        }
    }

    delegate: ListRow {
        id: row

        required property int index
        required property bool selected
        readonly property bool marked: selected || index === list.markedRow

        objectName: list.objectName + "Row" + index
        width: list.width
        inset: Theme.margin
        wraps: list.wraps

        Rectangle {
            z: -1
            anchors.fill: parent
            color: row.marked ? Theme.accentWash : mouse.containsMouse ? Theme.hover : "transparent"
            border.color: Theme.accent
            border.width: list.activeFocus && list.currentIndex === row.index && !row.marked ? 1 : 0
        }

        MouseArea {
            id: mouse

            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            onClicked: event => list.clickRow(row.index, row.selected, event, row)
        }
    }

    Caption {
        anchors.centerIn: parent
        width: list.width - 4 * Theme.margin
        visible: list.count === 0
        text: list.emptyText
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
