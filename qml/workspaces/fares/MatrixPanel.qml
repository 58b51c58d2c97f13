// The fare from each landmark (down) to each other (across), by colour. A cell draws its route.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Item {
    id: panel

    required property FaresWorkspace workspace
    readonly property int count: workspace.matrix.names.length
    readonly property int row: mouse.containsMouse ? Math.floor(mouse.mouseY / cells.height * count) : -1
    readonly property int column: mouse.containsMouse ? Math.floor(mouse.mouseX / cells.width * count) : -1
    readonly property real rowHeight: cells.height / Math.max(1, count)
    readonly property real columnWidth: cells.width / Math.max(1, count)

    DrawingView {
        id: cells

        anchors.fill: parent
        anchors.leftMargin: 104
        anchors.topMargin: 84
        anchors.rightMargin: Theme.margin
        anchors.bottomMargin: 40
        drawing: panel.workspace.matrix.cells

        MouseArea {
            id: mouse

            objectName: "matrix"
            anchors.fill: parent
            hoverEnabled: true
            onClicked: event => panel.workspace.pickCell(Math.floor(event.y / panel.rowHeight),
                                                    Math.floor(event.x / panel.columnWidth))
        }

        Repeater {
            model: panel.workspace.matrix.names

            Item {
                id: names

                required property int index
                required property string modelData

                // Where names would overlap, only every other one is shown until a cell is pointed at.
                Caption {
                    x: -width - 4
                    y: (names.index + 0.5) * panel.rowHeight - height / 2
                    width: 94
                    visible: panel.rowHeight >= 11 || (panel.row < 0 ? names.index % 2 === 0 : panel.row === names.index)
                    text: names.modelData
                    color: panel.row === names.index ? Theme.accent : Theme.dimText
                    horizontalAlignment: Text.AlignRight
                }

                Caption {
                    x: (names.index + 0.5) * panel.columnWidth
                    y: -4 - height / 2
                    width: 78
                    visible: panel.columnWidth >= 11
                             || (panel.column < 0 ? names.index % 2 === 0 : panel.column === names.index)
                    rotation: -90
                    transformOrigin: Item.Left
                    renderType: Text.QtRendering
                    text: names.modelData
                    color: panel.column === names.index ? Theme.accent : Theme.dimText
                }
            }
        }
    }

    Caption {
        x: Theme.margin
        y: cells.y + cells.height
        width: panel.width - 2 * Theme.margin
        height: 40
        text: panel.workspace.matrix.describe(panel.row, panel.column)
              || qsTr("From each row to each column; yellow is dearest. Point at a cell for its fare.")
        color: panel.row < 0 ? Theme.dimText : Theme.text
        wrapMode: Text.Wrap
    }
}
