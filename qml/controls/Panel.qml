// A pane with a title, and a note beside the title.
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: panel

    required property string title
    property string note: ""
    default property alias content: body.data

    color: Theme.panel
    Accessible.role: Accessible.Pane
    Accessible.name: title

    RowLayout {
        id: header

        x: Theme.margin
        width: parent.width - 2 * Theme.margin
        height: Theme.headerHeight
        spacing: Theme.gap

        PlainText {
            text: panel.title
            font.weight: Font.DemiBold
        }

        Caption {
            Layout.fillWidth: true
            text: panel.note
        }
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
    }
}
