// The figures and charts under the map in the Fares workspace.
import QtQuick
import QtQuick.Layouts
import Kerbside

RowLayout {
    id: pane

    required property FaresWorkspace workspace

    spacing: 1

    Panel {
        id: figures

        readonly property FareCharts charts: pane.workspace.charts

        Layout.preferredWidth: 256
        Layout.fillHeight: true
        title: charts.split > 0 ? qsTr("Mean and share") : pane.workspace.tariff.hasBaseline ? qsTr("Baseline → now") : qsTr("Spread")

        Choice {
            objectName: "splitBy"
            x: parent.width - width - Theme.margin
            y: 4 - Theme.headerHeight
            width: 104
            model: [qsTr("Together"), qsTr("By band"), qsTr("By zone"), qsTr("By class")]
            currentIndex: figures.charts.split
            Accessible.name: qsTr("Split the charts")
            onActivated: index => figures.charts.split = index
        }

        ScrollPage {
            anchors.fill: parent

            Facts {
                objectName: "spread"
                width: parent.width
                visible: figures.charts.split === 0
                rows: figures.charts.figures
            }

            Legend {
                objectName: "fareGroups"
                rows: figures.charts.groups
            }
        }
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
