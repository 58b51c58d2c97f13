// A RuleTable under a heading: a line of fields for each row, or several lines where it has many columns.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

Column {
    id: grid

    required property RuleTable table
    required property string title
    required property string addText
    /// Stands in the rows' place while there are none.
    required property string emptyText
    property string addSymbol: "plus"
    /// The button adds a row. Otherwise it only signals `addWanted`.
    property bool addsRow: true
    readonly property int across: Math.max(1, Math.min(3, table.columns.length))
    readonly property real cellWidth: Math.floor((width - 26) / across) - 2

    signal addWanted

    width: parent.width
    spacing: Theme.gap / 2

    RowLayout {
        width: grid.width

        Heading {
            Layout.fillWidth: true
            text: grid.title
        }

        FlatButton {
            objectName: grid.objectName + ":add"
            Layout.alignment: Qt.AlignBottom
            implicitHeight: Theme.controlHeight
            horizontalPadding: 4
            text: grid.addText
            tip: ""
            symbol: grid.addSymbol
            labelled: true
            onClicked: grid.addsRow ? grid.table.add() : grid.addWanted()
        }
    }

    // Counted, so that a field keeps the keyboard while the table changes.
    Repeater {
        model: grid.table.rows.length

        Item {
            id: row

            required property int index

            width: grid.width
            height: cells.height

            Grid {
                id: cells

                columns: grid.across
                spacing: 2

                Repeater {
                    model: grid.table.columns.length

                    Column {
                        id: cell

                        required property int index
                        readonly property var kind: grid.table.columns[index] ?? {"heading": "", "choices": []}
                        readonly property var value: (grid.table.rows[row.index] ?? [])[index] ?? {"text": "", "placeholder": ""}
                        readonly property bool isChosen: kind.choices.length > 0
                        readonly property string name: grid.objectName + row.index + ":" + kind.heading

                        Caption {
                            width: grid.cellWidth
                            visible: row.index === 0 || grid.table.columns.length > grid.across
                            text: cell.kind.heading
                        }

                        ValueField {
                            objectName: cell.isChosen ? "" : cell.name
                            width: grid.cellWidth
                            visible: !cell.isChosen
                            value: cell.value.text
                            placeholderText: cell.value.placeholder
                            Accessible.name: cell.kind.heading
                            onOffered: typed => grid.table.set(row.index, cell.index, typed)
                        }

                        Choice {
                            objectName: cell.isChosen ? cell.name : ""
                            width: grid.cellWidth
                            rightPadding: 18
                            visible: cell.isChosen
                            model: cell.kind.choices
                            currentIndex: count > 0 ? Number(cell.value.text) : -1
                            displayText: cell.kind.choices[Number(cell.value.text)] ?? cell.value.placeholder
                            Accessible.name: cell.kind.heading
                            onActivated: chosen => grid.table.set(row.index, cell.index, String(chosen))
                        }
                    }
                }
            }

            FlatButton {
                objectName: grid.objectName + row.index + ":remove"
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                implicitHeight: Theme.controlHeight
                horizontalPadding: 4
                text: qsTr("Remove")
                symbol: "bin"
                onClicked: grid.table.remove(row.index)
            }
        }
    }

    Caption {
        objectName: grid.objectName + ":note"
        width: grid.width
        visible: text !== ""
        text: grid.table.refusal || (grid.table.rows.length === 0 ? grid.emptyText : "")
        color: grid.table.refusal === "" ? Theme.dimText : Theme.danger
        wrapMode: Text.Wrap
    }
}
