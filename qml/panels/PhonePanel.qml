// Booking as the player will meet it, on the live fleet.
pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kerbside

Item {
    id: panel

    required property Phone phone

    onVisibleChanged: phone?.setShownBy(panel, visible)

    Rectangle {
        id: body

        anchors.centerIn: parent
        width: Math.min(272, panel.width - Theme.margin)
        height: Math.min(560, panel.height - Theme.margin)
        radius: 26
        color: Theme.chrome
        border.color: Theme.line
        border.width: 4

        Caption {
            objectName: "phoneClock"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 6
            text: panel.phone.clock
        }

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 14
            anchors.topMargin: 22
            spacing: 6

            RowLayout {
                FlatButton {
                    objectName: "placePlayer"
                    Layout.fillWidth: true
                    horizontalPadding: 4
                    text: panel.phone.placing ? qsTr("Click the map") : panel.phone.placed ? qsTr("Move player") : qsTr("Place player")
                    tip: qsTr("Then click the map")
                    symbol: "door"
                    labelled: true
                    enabled: panel.phone.idle
                    current: panel.phone.placing
                    onClicked: panel.phone.placing = !current
                }

                ValueField {
                    objectName: "wallet"
                    Layout.preferredWidth: 108
                    value: panel.phone.wallet
                    unit: qsTr("wallet")
                    readOnly: !panel.phone.idle
                    Accessible.name: qsTr("Wallet")
                    onOffered: typed => panel.phone.setWallet(typed)
                }
            }

            Plate {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.max(body.height * 0.3, lines.height + Theme.gap)
                color: Theme.field

                DrawingView {
                    anchors.fill: parent
                    anchors.margins: 1
                    clip: true
                    opacity: panel.phone.lines.count > 0 ? 0.2 : 1
                    drawing: panel.phone.map
                }

                Column {
                    id: lines

                    anchors.centerIn: parent
                    width: parent.width - 2 * Theme.margin

                    Repeater {
                        model: panel.phone.lines

                        RowLayout {
                            id: line

                            required property string title
                            required property string value

                            width: lines.width

                            Caption {
                                Layout.fillWidth: true
                                text: line.title
                                color: Theme.text
                            }

                            Caption {
                                objectName: "quoteLine:" + line.title
                                text: line.value
                                color: Theme.text
                            }
                        }
                    }
                }
            }

            Choice {
                objectName: "cabClass"
                Layout.fillWidth: true
                visible: count > 1
                enabled: panel.phone.idle
                model: panel.phone.classes
                currentIndex: count > 0 ? panel.phone.cabClass : -1
                Accessible.name: qsTr("Class of cab")
                onActivated: index => panel.phone.cabClass = index
            }

            PlainText {
                objectName: "rideStatus"
                Layout.fillWidth: true
                text: panel.phone.status
                font.weight: Font.Medium
                horizontalAlignment: Text.AlignHCenter
            }

            JumpList {
                objectName: "destinations"
                Layout.fillWidth: true
                Layout.fillHeight: true
                rows: panel.phone.destinations
                chooseText: qsTr("Quote a ride there")
                enabled: panel.phone.idle && panel.phone.placed
                opacity: enabled ? 1 : 0.55
                Accessible.name: qsTr("Destinations")
            }

            RowLayout {
                AbstractButton {
                    id: button

                    objectName: "rideButton"
                    Layout.fillWidth: true
                    implicitHeight: 34
                    text: panel.phone.button
                    enabled: panel.phone.canPress
                    focusPolicy: Qt.TabFocus
                    Keys.onReturnPressed: clicked()
                    onClicked: panel.phone.press()
                    background: Rectangle {
                        radius: 17
                        color: button.enabled ? Theme.accent : Theme.raised
                        border.color: Theme.text
                        border.width: button.visualFocus ? 1 : 0
                    }
                    contentItem: PlainText {
                        text: button.text
                        color: button.enabled ? Theme.textOnAccent : Theme.dimText
                        font.weight: Font.Bold
                        horizontalAlignment: Text.AlignHCenter
                    }
                }

                FlatButton {
                    objectName: "rideBackSeat"
                    visible: panel.phone.hasCab
                    text: qsTr("Ride in the back seat")
                    symbol: "perspective"
                    onClicked: panel.phone.backSeatWanted()
                }

                FlatButton {
                    objectName: "cancelRide"
                    visible: panel.phone.canCancel
                    text: qsTr("Cancel the ride")
                    symbol: "close"
                    onClicked: panel.phone.cancel()
                }
            }
        }
    }
}
