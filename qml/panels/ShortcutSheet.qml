// Every shortcut, read from the menus when the sheet opens so that it cannot fall out of date.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Kerbside

Popup {
    id: sheet

    required property MenuBar menus
    required property Command command
    readonly property int columnCount: 4
    property var columns: []

    function shortcutsIn(menu: Menu): var {
        let lines = [];
        for (let index = 0; index < menu.count; ++index) {
            const item = menu.itemAt(index) as CommandItem;
            if (menu.menuAt(index)) {
                lines = lines.concat(shortcutsIn(menu.menuAt(index)));
            } else if (item && item.command.keysText !== "") {
                lines.push([item.command.text, item.command.keysText]);
            }
        }
        return lines;
    }

    function gather(): void {
        const groups = [];
        for (let index = 0; index < menus.count; ++index) {
            const menu = menus.menuAt(index);
            groups.push({"title": menu.title.replace("&", ""), "lines": shortcutsIn(menu)});
        }
        groups.push({"title": qsTr("On the map"), "lines": [
            [qsTr("Pan"), qsTr("Right drag")], [qsTr("Pan by keys"), qsTr("Arrows")],
            [qsTr("Zoom"), qsTr("Wheel")], [qsTr("Cancel, deselect"), qsTr("Esc")]]});
        // Each group goes in the column that is shortest so far.
        const filled = Array.from({"length": columnCount}, () => []);
        const rows = column => column.reduce((sum, group) => sum + group.lines.length + 2, 0);
        for (const group of groups.filter(group => group.lines.length > 0)) {
            filled.reduce((least, column) => rows(column) < rows(least) ? column : least).push(group);
        }
        columns = filled;
    }

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(1060, (parent?.width ?? 0) - 4 * Theme.margin)
    height: Math.min(table.y + table.height + 2 * padding, (parent?.height ?? 0) - 4 * Theme.margin)
    padding: 2 * Theme.margin
    modal: true
    focus: true
    background: Plate {
        color: Theme.panel
    }
    T.Overlay.modal: Rectangle {
        color: "#a0000000"
    }
    onAboutToShow: gather()

    Connections {
        target: sheet.command

        function onTriggered(): void {
            sheet.open();
        }
    }

    Flickable {
        objectName: "shortcutSheet"
        anchors.fill: parent
        contentHeight: table.y + table.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Dialog
        Accessible.name: title.text
        ScrollBar.vertical: ThinScrollBar {}

        PlainText {
            id: title

            text: qsTr("Keyboard shortcuts")
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }

        FlatButton {
            objectName: "closeShortcuts"
            x: sheet.availableWidth - width
            text: qsTr("Close")
            symbol: "close"
            onClicked: sheet.close()
        }

        Row {
            id: table

            y: Theme.controlHeight
            spacing: 2 * Theme.margin

            Repeater {
                model: sheet.columns

                Column {
                    id: column

                    required property var modelData

                    width: (sheet.availableWidth + table.spacing) / sheet.columnCount - table.spacing

                    Repeater {
                        model: column.modelData

                        ShortcutGroup {
                            width: column.width
                        }
                    }
                }
            }
        }
    }
}
