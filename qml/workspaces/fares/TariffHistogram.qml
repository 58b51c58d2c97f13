// The journeys' fares in bins, over the baseline's. A click on a bar draws its routes.
pragma ComponentBehavior: Bound
import QtQuick
import Kerbside

ChartFrame {
    id: histogram

    required property FaresWorkspace workspace
    /// Of the mean, the median and the target.
    readonly property var markerColours: [Theme.text, "#35b896", "#e08ac0"]

    component Bar: Rectangle {
        required property Item area
        required property real at
        required property real span
        required property real size

        x: Math.round(area.width * at)
        y: area.height - height
        width: Math.max(1, Math.round(area.width * (at + span)) - x - 1)
        height: Math.ceil(area.height * size)
    }

    title: qsTr("Fares")
    note: workspace.journeysText
    chart: workspace.charts.histogram
    xTitle: workspace.charts.floor.count > 0 ? qsTr("Fare (amber: at the minimum)") : qsTr("Fare")
    yTitle: qsTr("Journeys")
    emptyText: qsTr("There are no journeys to price")

    Item {
        id: plot

        anchors.fill: parent

        Repeater {
            model: histogram.workspace.charts.baseline

            Bar {
                area: plot
                color: Theme.faintText
            }
        }

        DrawingView {
            anchors.fill: parent
            drawing: histogram.workspace.charts.stacks
        }

        Repeater {
            model: histogram.chart.bars

            Bar {
                id: bar

                required property int index
                required property string label

                area: plot
                color: histogram.workspace.charts.split > 0 ? Qt.alpha(Theme.text, column.containsMouse ? 0.3 : 0)
                                                            : Qt.alpha(Theme.accent, column.containsMouse ? 1 : 0.65)

                MouseArea {
                    id: column

                    objectName: "fareBar" + bar.index
                    y: -bar.y
                    width: bar.width + 1
                    height: plot.height
                    hoverEnabled: true
                    cursorShape: Qt.PointingHandCursor
                    Accessible.role: Accessible.Button
                    Accessible.name: bar.label
                    onClicked: histogram.workspace.pickBar(bar.index)

                    Tip {
                        y: -height
                        delay: 0
                        text: bar.label
                        visible: column.containsMouse
                    }
                }
            }
        }

        Repeater {
            model: histogram.workspace.charts.floor

            Bar {
                objectName: "floorBar"
                area: plot
                color: Theme.secondSeries
            }
        }

        Repeater {
            model: histogram.chart.markers

            Rectangle {
                id: marker

                required property int index
                required property real at
                required property string label

                x: Math.round(plot.width * at)
                width: 1
                height: plot.height
                color: histogram.markerColours[index] ?? Theme.text

                // The names stand in a corner, as the three lines are often a penny apart.
                Caption {
                    objectName: "fareMarker" + marker.index
                    x: plot.width - marker.x - width
                    y: 2 + 15 * marker.index
                    text: marker.label
                    color: marker.color

                    Rectangle {
                        z: -1
                        anchors.fill: parent
                        anchors.leftMargin: -4
                        color: Theme.panel
                        opacity: 0.85
                    }
                }
            }
        }
    }
}
