// The figures and charts under the map in the Fares workspace.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property FareDesk desk

    spacing: 1

    FiguresPanel {
        objectName: "spread"
        Layout.preferredWidth: 256
        title: qsTr("Spread")
        note: pane.desk.tariff.hasBaseline ? qsTr("baseline → now") : ""
        rows: pane.desk.charts.figures
    }

    TariffHistogram {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 3
        desk: pane.desk
    }

    ChartFrame {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 2
        title: qsTr("Fare against distance")
        chart: pane.desk.charts.scatter
        xTitle: pane.desk.tariff.miles ? qsTr("Miles") : qsTr("Kilometres")
        yTitle: qsTr("Fare, %1").arg(pane.desk.tariff.currency)
        emptyText: qsTr("There are no journeys to price")

        DrawingView {
            anchors.fill: parent
            drawing: pane.desk.charts.dots
        }
    }
}
