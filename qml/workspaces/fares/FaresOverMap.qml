// The keys to the routes and fare colours on the map, and the click that the workspace asks for.
import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: over

    required property FaresWorkspace workspace
    readonly property FareOverlay overlay: workspace.overlay
    readonly property bool asking: workspace.asking !== FaresWorkspace.Nothing

    clip: true

    MapNote {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 32
        visible: over.asking || over.overlay.routesText !== "" || over.overlay.originText !== ""

        ColumnLayout {
            spacing: 0

            PlainText {
                visible: over.asking
                text: over.workspace.asking === FaresWorkspace.Player ? qsTr("Click where the player stands")
                                                           : qsTr("Click the place to start from")
                color: Theme.accent
            }

            RowLayout {
                visible: over.overlay.routesText !== ""

                PlainText {
                    objectName: "routesText"
                    Layout.fillWidth: true
                    Layout.maximumWidth: over.width - 100
                    text: over.overlay.routesText
                }

                FlatButton {
                    objectName: "clearRoutes"
                    text: qsTr("Clear the routes")
                    symbol: "close"
                    onClicked: over.overlay.clearRoutes()
                }
            }

            RowLayout {
                visible: over.overlay.originText !== ""

                PlainText {
                    objectName: "originText"
                    Layout.fillWidth: true
                    Layout.maximumWidth: over.width - 300
                    text: over.overlay.originText
                }

                Caption {
                    text: over.overlay.scaleEnds[0]
                }

                DrawingView {
                    Layout.preferredWidth: 100
                    Layout.preferredHeight: 8
                    clip: true
                    drawing: over.overlay.scale
                }

                Caption {
                    text: over.overlay.scaleEnds[1]
                }

                FlatButton {
                    objectName: "clearColours"
                    text: qsTr("Clear the colours")
                    symbol: "close"
                    onClicked: over.overlay.clearColours()
                }
            }
        }
    }
}
