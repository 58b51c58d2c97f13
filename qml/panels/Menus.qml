// The menu bar.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Kerbside

MenuBar {
    id: bar

    required property Commands commands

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
        title: qsTr("&File")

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
        MenuSeparator {}
        CommandItem { command: bar.commands.review.open }
        CommandItem { command: bar.commands.review.compare }
        SaveRunMenu { commands: bar.commands.review }
        MenuSeparator {}
        CommandItem { command: bar.commands.bake }
        MenuSeparator {}
        CommandItem { command: bar.commands.quit }
    }

    DarkMenu {
        title: qsTr("&Edit")

        CommandItem { command: bar.commands.undo }
        CommandItem { command: bar.commands.redo }
        CommandItem { command: bar.commands.panels.history }
        MenuSeparator {}
        CommandItems { model: bar.commands.editsIn("edit") }
        MenuSeparator {}
        CommandItem { command: bar.commands.find }
        CommandItem { command: bar.commands.settings }
    }

    DarkMenu {
        title: qsTr("&View")

        CommandItem { command: bar.commands.showMap }
        CommandItem { command: bar.commands.showFares }
        CommandItem { command: bar.commands.showFleet }
        CommandItem { command: bar.commands.showReview }
        MenuSeparator {}
        CommandItem { command: bar.commands.panels.problems }
        CommandItem { command: bar.commands.panels.addresses }
        CommandItem { command: bar.commands.panels.layers }
        MenuSeparator {}
        CommandItem { command: bar.commands.panels.nextColours }
        CommandItem { command: bar.commands.panels.verdicts }
        CommandItem { command: bar.commands.panels.lanes }
        CommandItem { command: bar.commands.panels.turns }
        CommandItem { command: bar.commands.panels.waypoints }
        MenuSeparator {}
        CommandItem { command: bar.commands.panels.chooseUnderlay }
        CommandItem { command: bar.commands.panels.placeUnderlay }
        CommandItem { command: bar.commands.panels.removeUnderlay }
        MenuSeparator {}
        CommandItem { command: bar.commands.zoomIn }
        CommandItem { command: bar.commands.zoomOut }
        CommandItem { command: bar.commands.fit }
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
        title: qsTr("F&leet")

        CommandItem { command: bar.commands.play }
        CommandItem { command: bar.commands.step }
        CommandItem { command: bar.commands.restart }
        MenuSeparator {}
        CommandItem { command: bar.commands.faster }
        CommandItem { command: bar.commands.slower }
        MenuSeparator {}
        CommandItem { command: bar.commands.rideAlong }
        CommandItem { command: bar.commands.trails }
        MenuSeparator {}
        ReplayMenu { commands: bar.commands.review }
    }

    ExportMenu {
        dialogParent: bar.T.Overlay.overlay
        editor: bar.commands.editor
    }

    DarkMenu {
        title: qsTr("&Help")

        CommandItem { command: bar.commands.panels.shortcuts }
    }

    ShortcutSheet {
        menus: bar
        command: bar.commands.panels.shortcuts
    }
}
