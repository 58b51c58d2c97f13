// Each workspace's problems or charts.
import QtQuick
import QtQuick.Layouts
import Kerbside

StackLayout {
    id: pane

    required property Editor editor
    required property Commands commands
    required property TownModels town
    required property RunModels run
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

    RowLayout {
        spacing: 1

        FiguresPanel {
            objectName: "review"
            title: qsTr("Whole run")
            rows: pane.run.review
        }

        LaneErrorChart {
            Layout.fillWidth: true
            Layout.fillHeight: true
            chart: pane.run.laneError
        }
    }
}
