// The address table. Choosing a row takes the map to it, and selecting a door scrolls to its row.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

Item {
    id: panel

    required property AddressTable table
    required property Command command
    required property Commands commands
    readonly property var titles: [qsTr("Address"), qsTr("Name"), qsTr("Stops on"), qsTr("Verdict"), qsTr("Walk"),
                                   qsTr("Nudge"), qsTr("Pinned")]
    readonly property var shares: [0.21, 0.21, 0.18, 0.18, 0.075, 0.075, 0.07]
    readonly property int verdictColumn: 3

    function widthOf(column: int): real {
        return Math.floor((width - Theme.gap) * shares[column]);
    }

    function alignmentOf(column: int): int {
        return column > verdictColumn ? Text.AlignRight : Text.AlignLeft;
    }

    function showSelected(): void {
        if (list.count > 0 && table.selectedRow >= 0) {
            list.currentIndex = table.selectedRow;
            list.positionViewAtIndex(table.selectedRow, ListView.Contain);
        }
    }

    Connections {
        target: panel.table

        function onSelectedRowChanged(): void {
            panel.showSelected();
        }

        function onAsked(): void {
            list.currentIndex = 0;
            list.positionViewAtBeginning();
        }
    }

    Connections {
        target: panel.command

        function onTriggered(): void {
            filter.forceActiveFocus();
            filter.selectAll();
        }
    }

    Row {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: 4
        spacing: Theme.gap

        SearchField {
            id: filter

            objectName: "addressFilter"
            width: 240
            placeholderText: qsTr("Filter by address or name")
            text: panel.table.filter
            Accessible.name: placeholderText
            onTextEdited: panel.table.filter = text
            onAccepted: list.forceActiveFocus()
            Keys.onDownPressed: list.forceActiveFocus()
            Keys.onEscapePressed: {
                panel.table.filter = "";
                focus = false;
            }
        }

        Choice {
            objectName: "verdictFilter"
            width: 130
            model: panel.table.verdictNames
            Accessible.name: qsTr("Filter by verdict")
            onActivated: index => panel.table.verdict = index
        }
    }

    Rectangle {
        id: header

        y: Theme.headerHeight
        width: panel.width
        height: 24
        color: Theme.raised

        Row {
            Repeater {
                model: panel.titles

                ColumnHeading {
                    required property string modelData
                    required property int index

                    objectName: "column:" + modelData
                    width: panel.widthOf(index)
                    height: header.height
                    text: modelData
                    alignment: panel.alignmentOf(index)
                    sorted: panel.table.sortColumn === index
                    descending: panel.table.descending
                    onClicked: panel.table.sortBy(index)
                }
            }
        }
    }

    ChoiceView {
        id: list

        objectName: "addresses"
        anchors.fill: parent
        anchors.topMargin: header.y + header.height
        rows: panel.table
        menuEntries: () => panel.commands.editsForMenu()
        Accessible.role: Accessible.Table
        Accessible.name: qsTr("Addresses")
        onHeightChanged: panel.showSelected()
        onVisibleChanged: panel.showSelected()

        delegate: Rectangle {
            id: row

            required property int index
            required property var cells
            required property string symbol
            required property color tint
            required property bool selected

            objectName: "addressRow" + index
            width: list.width
            height: 24
            color: selected ? Theme.accentWash : mouse.containsMouse ? Theme.hover
                                               : index % 2 === 1 ? "#06ffffff" : "transparent"
            border.color: Theme.accent
            border.width: list.activeFocus && list.currentIndex === index && !selected ? 1 : 0
            Accessible.role: Accessible.Row
            Accessible.name: cells.join(", ")
            Accessible.selected: selected

            Row {
                Repeater {
                    model: panel.titles.length

                    PlainText {
                        id: cell

                        required property int index

                        objectName: row.objectName + ":" + panel.titles[index]
                        width: panel.widthOf(index)
                        height: row.height
                        leftPadding: Theme.margin + (index === panel.verdictColumn ? Theme.iconSize + 2 : 0)
                        text: row.cells[index] ?? ""
                        color: index < 2 ? Theme.text : Theme.dimText
                        horizontalAlignment: panel.alignmentOf(index)

                        Icon {
                            x: Theme.gap
                            y: 4
                            name: cell.index === panel.verdictColumn ? row.symbol : ""
                            color: row.tint
                        }
                    }
                }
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
            visible: list.count === 0
            text: qsTr("No address matches")
        }
    }
}
