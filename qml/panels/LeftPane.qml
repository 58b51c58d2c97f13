// Each workspace's list.
import QtQuick
import QtQuick.Layouts
import Kerbside

StackLayout {
    id: pane

    required property Editor editor
    required property Commands commands

    function startSearch(): void {
        editor.workspace = Editor.Map;
        places.startSearch();
    }

    currentIndex: editor.workspace

    MapSidePane {
        id: places

        editor: pane.editor
        commands: pane.commands
    }

    TariffPanel {
        desk: pane.editor.fares
    }

    FleetPanel {
        editor: pane.editor
        commands: pane.commands
    }

    ReviewSide {
        commands: pane.commands.review
    }
}
