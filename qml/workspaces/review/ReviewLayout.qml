// The Review workspace in the window.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

WorkspaceLayout {
    id: layout

    required property ReviewWorkspace workspace

    rightName: "review"
    leastRightWidth: 250
    bottomName: "timeline"
    usualBottomHeight: 272
    leftPane: ReviewSide {
        commands: reviewCommands
    }
    rightPane: ReviewInspector {
        id: inspector

        workspace: layout.workspace
    }
    bottomPane: Timeline {
        commands: reviewCommands
    }
    overMap: ReviewOverMap {
        workspace: layout.workspace
    }
    banners: ReviewBanners {
        workspace: layout.workspace
        onLogSettingsWanted: inspector.showLogSettings()
    }
    menuSections: [
        MenuSection {
            menu: "file"

            MenuSeparator {}
            CommandItem { command: reviewCommands.open }
            CommandItem { command: reviewCommands.compare }
            SaveRunMenu { commands: reviewCommands }
        },
        MenuSection {
            menu: "fleet"

            ReplayMenu { commands: reviewCommands }
        }
    ]

    ReviewCommands {
        id: reviewCommands

        shared: layout.commands
        workspace: layout.workspace
    }
}
