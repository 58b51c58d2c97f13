// The figures and charts under the map in the Fares workspace.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property FaresWorkspace workspace

    spacing: 1

    FiguresPanel {
        objectName: "spread"
        Layout.preferredWidth: 256
        title: qsTr("Spread")
        note: pane.workspace.tariff.hasBaseline ? qsTr("baseline → now") : ""
        rows: pane.workspace.charts.figures
    }

    TariffHistogram {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 3
        workspace: pane.workspace
    }

    ChartFrame {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 2
        title: qsTr("Fare against distance")
        chart: pane.workspace.charts.scatter
        xTitle: pane.workspace.tariff.miles ? qsTr("Miles") : qsTr("Kilometres")
        yTitle: qsTr("Fare, %1").arg(pane.workspace.tariff.currency)
        emptyText: qsTr("There are no journeys to price")

        DrawingView {
            anchors.fill: parent
            drawing: pane.workspace.charts.dots
        }
    }
}
