// The right of the Fares workspace: the journeys, the matrix and the phone, as tabs.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kerbside

Rectangle {
    id: side

    required property FaresWorkspace workspace
    required property Phone phone

    color: Theme.panel

    Row {
        x: Theme.gap / 2
        y: 3
        spacing: 2

        Repeater {
            model: [["journeys", qsTr("Journeys"), "road"], ["matrix", qsTr("Matrix"), "matrix"], ["phone", qsTr("Phone"), "phone"]]

            FlatButton {
                required property int index
                required property var modelData

                objectName: modelData[0] + "Tab"
                text: modelData[1]
                tip: ""
                symbol: modelData[2]
                labelled: true
                current: tabs.currentIndex === index
                onClicked: tabs.currentIndex = index
            }
        }
    }

    StackLayout {
        id: tabs

        anchors.fill: parent
        anchors.topMargin: Theme.headerHeight

        ColumnLayout {
            spacing: 0

            RowLayout {
                Layout.margins: Theme.gap / 2
                Layout.leftMargin: Theme.margin

                Choice {
                    objectName: "journeySource"
                    Layout.fillWidth: true
                    model: [qsTr("Landmark pairs"), qsTr("All address pairs"), qsTr("Rides of the run")]
                    currentIndex: side.workspace.source
                    Accessible.name: qsTr("Journeys to price")
                    onActivated: index => side.workspace.source = index
                }

                FlatButton {
                    objectName: "colourByFare"
                    text: qsTr("Colour by fare")
                    tip: qsTr("Then click the place to start from")
                    symbol: "map"
                    labelled: true
                    current: side.workspace.asking
                    onClicked: side.workspace.asking = !current
                }
            }

            JourneyRows {
                Layout.fillWidth: true
                Layout.fillHeight: true
                workspace: side.workspace
            }
        }

        MatrixPanel {
            workspace: side.workspace
        }

        PhonePanel {
            phone: side.phone
        }
    }
}
