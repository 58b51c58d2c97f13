// The menu bar.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

MenuBar {
    id: bar

    required property Commands commands
    /// Each WorkspaceLayout adds its sections, once.
    required property var layouts

    function insertBefore(menu: Menu, marker: Item, entry: var): void {
        let index = 0;
        while (menu.itemAt(index) !== marker) {
            ++index;
        }
        if (entry instanceof DarkMenu) {
            menu.insertMenu(index, entry);
        } else {
            menu.insertItem(index, entry);
        }
    }

    function addSection(section: MenuSection): void {
        const place = {"file": [fileMenu, fileMarker], "edit": [editMenu, editMarker], "view": [viewMenu, viewMarker],
                       "fleet": [fleetMenu, fleetMarker]}[section.menu];
        for (const entry of Array.from(section.entries)) {
            if (place) {
                insertBefore(place[0], place[1], entry);
            } else {
                insertMenu(count - 1, entry);
            }
        }
    }

    onLayoutsChanged: {
        for (const layout of layouts) {
            Array.from(layout.menuSections).forEach(section => addSection(section));
        }
    }
    background: null
    delegate: MenuBarItem {
        id: heading

        objectName: "menu:" + text
        implicitHeight: Theme.controlHeight + 2
        padding: 0
        leftPadding: Theme.gap
        rightPadding: Theme.gap
        background: Rectangle {
            radius: Theme.radius
            color: heading.highlighted ? Theme.hover : "transparent"
        }
        contentItem: PlainText {
            text: heading.text.replace("&", "")
        }
    }

    DarkMenu {
        id: fileMenu

        title: qsTr("&File")

        CommandItem { command: bar.commands.startEmpty }
        CommandItem { command: bar.commands.open }
        RecentMenu { files: bar.commands.document.files }
        CommandItem { command: bar.commands.openSample }
        MenuSeparator {}
        CommandItem { command: bar.commands.addLevel }
        CommandItem { command: bar.commands.pasteLevel }
        CommandItem { command: bar.commands.reviewImport }
        MenuSeparator {}
        CommandItem { command: bar.commands.save }
        CommandItem { command: bar.commands.saveAs }
        MenuSeparator { id: fileMarker }
        CommandItem { command: bar.commands.bake }
        MenuSeparator {}
        CommandItem { command: bar.commands.quit }
    }

    DarkMenu {
        id: editMenu

        title: qsTr("&Edit")

        CommandItem { command: bar.commands.undo }
        CommandItem { command: bar.commands.redo }
        MenuSeparator {}
        CommandItems { model: bar.commands.editsIn("edit") }
        MenuSeparator { id: editMarker }
        CommandItem { command: bar.commands.settings }
    }

    DarkMenu {
        id: viewMenu

        title: qsTr("&View")

        CommandItems { model: bar.commands.workspaces }
        MenuSeparator { id: viewMarker }
        CommandItem { command: bar.commands.zoomIn }
        CommandItem { command: bar.commands.zoomOut }
        CommandItem { command: bar.commands.fit }
        MenuSeparator {}
        CommandItem { command: bar.commands.perspective }
        CommandItem { command: bar.commands.perspectiveAlone }
        CommandItem { command: bar.commands.nextViewpoint }
    }

    DarkMenu {
        title: qsTr("&Tools")

        CommandItems { model: bar.commands.tools }
    }

    DarkMenu {
        title: qsTr("&Stop")

        CommandItems { model: bar.commands.editsIn("stop") }
    }

    DarkMenu {
        title: qsTr("&Road")

        CommandItems { model: bar.commands.editsIn("road") }
    }

    DarkMenu {
        id: fleetMenu

        title: qsTr("F&leet")

        CommandItem { command: bar.commands.play }
        CommandItem { command: bar.commands.step }
        CommandItem { command: bar.commands.restart }
        MenuSeparator {}
        CommandItem { command: bar.commands.faster }
        CommandItem { command: bar.commands.slower }
        MenuSeparator { id: fleetMarker }
        CommandItem { command: bar.commands.trails }
    }

    DarkMenu {
        title: qsTr("&Help")

        CommandItem { command: bar.commands.shortcuts }
    }

    ShortcutSheet {
        menus: bar
        command: bar.commands.shortcuts
    }
}
