// The Map workspace in the window.
import QtQuick
import QtQuick.Controls.Basic
import Kerbside

WorkspaceLayout {
    id: layout

    required property MapWorkspace workspace

    bottomName: ["problems", "addresses", "route", "signals", "vehicles"][workspace.bottomTab]
    // A list of problems needs less room than a table or a chart.
    usualBottomHeight: workspace.bottomTab === MapWorkspace.ProblemsTab ? 168 : 226
    mapEntries: () => mapCommands.fixEntries()
    // In a town that is being drawn, problems come and go, and the map must keep still meanwhile.
    bottomIsEmpty: workspace.bottomTab === MapWorkspace.ProblemsTab && !workspace.problems.any
                   && workspace.problems.ignored.count === 0 && editor.document.hasLevelFiles
    leftPane: MapSidePane {
        editor: layout.editor
        commands: mapCommands
    }
    bottomPane: MapBottomPane {
        editor: layout.editor
        commands: mapCommands
    }
    menuSections: [
        MenuSection {
            menu: "edit"

            MenuSeparator {}
            CommandItem { command: mapCommands.history }
            CommandItem { command: mapCommands.find }
        },
        MenuSection {
            menu: "view"

            MenuSeparator {}
            CommandItem { command: mapCommands.problems }
            CommandItem { command: mapCommands.addresses }
            CommandItem { command: mapCommands.layers }
            MenuSeparator {}
            CommandItem { command: mapCommands.nextColours }
            CommandItem { command: mapCommands.verdicts }
            CommandItem { command: mapCommands.lanes }
            CommandItem { command: mapCommands.turns }
            CommandItem { command: mapCommands.waypoints }
            CommandItem { command: mapCommands.controls }
            CommandItem { command: mapCommands.buses }
            MenuSeparator {}
            CommandItem { command: mapCommands.buildings }
            CommandItem { command: mapCommands.water }
            CommandItem { command: mapCommands.greens }
            CommandItem { command: mapCommands.railways }
            CommandItem { command: mapCommands.paths }
            CommandItem { command: mapCommands.barriers }
            MenuSeparator {}
            CommandItem { command: mapCommands.chooseUnderlay }
            CommandItem { command: mapCommands.placeUnderlay }
            CommandItem { command: mapCommands.removeUnderlay }
        }
    ]

    MapCommands {
        id: mapCommands

        editor: layout.editor
        workspace: layout.workspace
        shared: layout.commands
    }
}
