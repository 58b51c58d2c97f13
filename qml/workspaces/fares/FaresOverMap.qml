// The names of the zones, the keys to the routes and fare colours, and the click that the workspace asks for.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kerbside

Item {
    id: over

    required property FaresWorkspace workspace
    readonly property FareOverlay overlay: workspace.overlay
    readonly property bool asking: workspace.asking
    readonly property var zones: workspace.zoneLabels

    clip: true

    Repeater {
        model: over.zones.length

        MapNote {
            id: label

            required property int index
            readonly property var zone: over.zones[index] ?? {"text": "", "colour": "white", "x": 0, "y": 0}

            x: Math.round(zone.x - width / 2)
            y: Math.round(zone.y - height - 3)
            enabled: false

            Caption {
                objectName: "zoneLabel" + label.index
                text: label.zone.text
                color: label.zone.colour
            }
        }
    }

    MapNote {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: 32
        visible: over.asking || over.overlay.routesText !== "" || over.overlay.originText !== ""

        ColumnLayout {
            spacing: 0

            PlainText {
                visible: over.asking
                text: qsTr("Click the place to start from")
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
