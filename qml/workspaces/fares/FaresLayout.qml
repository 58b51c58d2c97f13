// The Fares workspace in the window, with the Export menu.
import QtQuick
import QtQuick.Templates as T
import Kerbside

WorkspaceLayout {
    id: layout

    required property FaresWorkspace workspace

    rightName: "journeys"
    usualRightWidth: 380
    leastRightWidth: 300
    leftPane: FareRulesPane {
        workspace: layout.workspace
    }
    rightPane: FaresSide {
        phone: layout.editor.phone
        workspace: layout.workspace
    }
    bottomPane: FareChartsPane {
        workspace: layout.workspace
    }
    overMap: FaresOverMap {
        workspace: layout.workspace
    }
    overEveryMap: Item {
        ExportReport {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.gap
            width: Math.min(640, parent.width - 100)
            exporter: layout.workspace.exporter
        }
    }
    menuSections: MenuSection {
        menu: "bar"

        ExportMenu {
            dialogParent: layout.T.Overlay.overlay
            document: layout.editor.document
            exporter: layout.workspace.exporter
        }
    }
}
