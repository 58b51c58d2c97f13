// Each workspace's problems or charts.
import QtQuick
import QtQuick.Layouts
import Kerbside

StackLayout {
    id: pane

    required property Editor editor
    required property Commands commands
    required property FareDesk fares
    required property int workspace

    currentIndex: workspace

    MapBottomPane {
        editor: pane.editor
        commands: pane.commands.panels
    }

    FareChartsPane {
        desk: pane.fares
    }

    FleetCharts {
        editor: pane.editor
    }

    Timeline {
        commands: pane.commands
    }
}
